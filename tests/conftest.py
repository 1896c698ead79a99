from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data, which holds `labelled/`, `verbnet/`, `corpus/` and others."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the outside data in ../shared")
    return folder
