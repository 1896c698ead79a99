import gzip
import lzma

import pytest

from verbwise import VerbwiseError
from verbwise.files import open_text, write_text

TEXT = "“Café,” she said.\r\nThen she left.\n"


def read(path, encoding="utf-8"):
    with open_text(path, encoding) as file:
        return file.read()


def read_lines(path, encoding="utf-8"):
    with open_text(path, encoding) as file:
        return "".join(file)


@pytest.mark.parametrize("name", ["a.txt", "a.txt.gz", "a.TXT.XZ"])
def test_what_is_written_reads_back_with_its_line_ends(tmp_path, name):
    with write_text(tmp_path / name) as file:
        file.write(TEXT)
    assert read(tmp_path / name) == read_lines(tmp_path / name) == TEXT


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError), write_text(path) as file:
        file.write("new")
        raise ZeroDivisionError
    assert [(one, one.read_text()) for one in tmp_path.iterdir()] == [(path, "old")]


@pytest.mark.parametrize(
    ("saved", "named"),
    [("utf-8-sig", "UTF8"), ("cp1252", "cp1252"), ("utf-16", "utf-16"), ("utf-16-le", "utf-16-le")],
)
def test_a_named_encoding_gives_the_text(tmp_path, saved, named):
    (tmp_path / "a").write_bytes(TEXT.encode(saved))
    assert read(tmp_path / "a", named) == read_lines(tmp_path / "a", named) == TEXT


@pytest.mark.parametrize("reader", [read, read_lines])
@pytest.mark.parametrize(
    ("saved", "named", "message"),
    [
        ("cp1252", "utf-8", r"a: not utf-8 text \(byte 0x93 in line 3\)"),
        ("cp1252", "latin-1", r"a: not latin-1 text \(byte 0x93 in line 3\)"),
        ("utf-16", "utf-8", r"byte 0xff in line 1"),
        ("utf-16-le", "utf-8", r"byte 0x00 in line 1"),
        ("utf-16", "cp1252", r"byte 0x00 in line 1"),
        ("utf-8", "cp1252", "it is UTF-8, which cp1252 would garble"),
        ("utf-8-sig", "latin-1", "it is UTF-8"),
        ("utf-8", "utf-16-le", "it is UTF-8"),
        ("utf-8", "utf-16", "a: .*BOM"),
        ("utf-8", "klingon", '"klingon" is no encoding'),
    ],
)
def test_a_wrong_encoding_gets_a_message(tmp_path, reader, saved, named, message):
    (tmp_path / "a").write_bytes(f"One.\r\nTwo.\n{TEXT}".encode(saved))
    with pytest.raises(VerbwiseError, match=message):
        reader(tmp_path / "a", named)


def test_a_line_end_that_two_reads_share_counts_once(tmp_path):
    (tmp_path / "a").write_bytes(b"a\r\nb\r\n\xff")
    with pytest.raises(VerbwiseError, match="line 3"), open_text(tmp_path / "a") as file:
        while file.read(2):
            pass


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.gz", b"not gzip"),
        ("a.gz", gzip.compress(b"Ann left. " * 99)[:-12]),
        ("a.xz", b"not xz, by any means"),
        ("a.xz", lzma.compress(b"Ann left. " * 99)[:-30]),
    ],
)
def test_a_damaged_archive_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(VerbwiseError, match=f"{name}: "):
        read(tmp_path / name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(VerbwiseError, match=r"gone\.txt: No such file"):
        read(tmp_path / "gone.txt")
