import gzip
import io
import lzma
import sys
from pathlib import Path

import fsspec
import pytest

from verbwise.corpus import Corpus

PART = "part-000000-0123456789abcdef.txt"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)


def texts(corpus):
    return [(one.file, one.text) for one in corpus.passages()]


def test_a_folder_is_read_in_order_with_its_archives_and_without_the_rest():
    save({"d/b.TXT.gz": gzip.compress(b"B"), "d/a.md": b"A", "d/e/c.txt.xz": lzma.compress(b"C")})
    save({"d/x.png": b"\x89", "d/.hidden.txt": b"H", "d/.git/HEAD": b"G"})
    corpus = Corpus(["d"])
    assert texts(corpus) == [("d/a.md", "A"), ("d/b.TXT.gz", "B"), ("d/e/c.txt.xz", "C")]
    assert ([one.name for one in corpus.skipped], corpus.failures) == (["d/x.png"], [])


def test_a_glob_takes_any_suffix_and_no_file_is_read_twice():
    save({"d/a.log": b"A", "d/e/b.log": b"B", "c[1].txt": b"C"})
    corpus = Corpus(["d/**/*.log", "d/e/../a.log", "c[1].txt"])
    assert texts(corpus) == [("d/a.log", "A"), ("d/e/b.log", "B"), ("c[1].txt", "C")]


@pytest.mark.parametrize("path", ["", "/*.gz", "/a.txt.gz"])
def test_urls_go_through_fsspec(tmp_path, path):
    root = f"memory://{tmp_path.name}"
    with fsspec.open(f"{root}/a.txt.gz", "wb") as file:
        file.write(gzip.compress(b"A"))
    [(name, text)] = texts(Corpus([root + path]))
    assert (text, name.replace(":///", "://")) == ("A", f"{root}/a.txt.gz")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gone.txt", None, "gone.txt: No such file"),
        ("gone*", None, "gone*: no file matches"),
        ("nosuch://x", None, "nosuch://x: Protocol not known"),
        ("a.png", b"\x89PNG\r\n", "a.png: not utf-8 text (byte 0x89 in line 1): it is binary"),
        ("a.bin", b"ELF\0\0", "a.bin: not utf-8 text (byte 0x00 in line 1)"),
        ("a.txt", b"Hi.\nCaf\xe9.", "in line 2): it is binary or in another encoding. --encoding"),
        ("a.txt.gz", b"plain", "a.txt.gz: Not a gzipped file"),
        ("a.csv", b"id,text\n", "a.csv: it is a table: say with --column"),
    ],
)
def test_a_bad_file_is_reported_in_one_line_and_the_rest_are_read(name, content, message):
    save({"good.txt": b"G"} | ({name: content} if content else {}))
    corpus = Corpus([name, "good.txt"])
    assert texts(corpus) == [("good.txt", "G")]
    [failure] = corpus.failures
    assert message in failure and "\n" not in failure


def test_results_are_not_input_though_they_share_its_folder():
    save({"a.txt": b"A", "d/b.txt": b"B", PART: b"P"})
    assert texts(Corpus(["."], exclude=".")) == [("a.txt", "A"), ("d/b.txt", "B")]
    assert Corpus([PART], exclude=".").failures == [f"{PART}: not read, since the results go there"]


@pytest.mark.parametrize(
    ("content", "column", "text"),
    [
        (b"Ann left.", None, "Ann left."),
        (b"# c\n1\tGo" + b"\t_" * 8 + b"\n", None, "Go"),
        (b'{"text": "Go"}\n', "text", "Go"),
        (b"id;text\n1;Go\n", "text", "Go"),
    ],
)
def test_standard_input_is_known_by_its_content(monkeypatch, content, column, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(content))))
    assert texts(Corpus(["-"], column=column)) == [("-", text)]


def test_a_file_is_streamed_and_its_progress_adds_up():
    save({"a.txt": b"Ann left.\n\n" * 30_000})
    counts = []
    corpus = Corpus(["a.txt"], advance=counts.append)
    shards = corpus.shards()
    next(shards)
    assert sum(counts) < corpus.size / 4
    list(shards)
    assert sum(counts) == corpus.size == 330_000
