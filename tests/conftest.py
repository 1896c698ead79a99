import sys
from pathlib import Path

import pytest

from verbwise.cli import main


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data, which holds `labelled/`, `verbnet/`, `corpus/` and others."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the outside data in ../shared")
    return folder


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Runs `verbwise` in this process, in an empty folder: its exit status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["verbwise", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capfd.readouterr()
        code = ending.value.code
        return (1, out, f"{err}{code}\n") if isinstance(code, str) else (code or 0, out, err)

    return run
