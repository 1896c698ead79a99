import json
import shutil

import pytest

from verbwise import Analyzer, VerbwiseError
from verbwise.model.folder import DEFAULT, NETWORK, read_model


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DEFAULT, tmp_path / "model")


def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(VerbwiseError, match=f"{tmp_path.name}: not a model folder"):
        read_model(tmp_path)


def test_a_later_format_asks_for_an_upgrade(folder):
    settings = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(settings | {"format": 99}))
    with pytest.raises(VerbwiseError, match="format is 99: upgrade"):
        read_model(folder)


@pytest.mark.parametrize("name", [NETWORK, "classes.npz", "roles.json", "tokenizer.json"])
def test_a_damaged_file_gets_a_message(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(VerbwiseError, match="cannot"):
        Analyzer(folder)
