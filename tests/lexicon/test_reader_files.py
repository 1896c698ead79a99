"""Files as people save them, archives, and files that must be refused."""

import contextlib
import io
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbwise import VerbwiseError
from verbwise.lexicon import Lexicon, reader

CLASS = """<VNCLASS ID="zib-1">
  <MEMBERS><MEMBER name="sauté"/></MEMBERS>
  <THEMROLES><THEMROLE type="Agent"/></THEMROLES>
</VNCLASS>"""


def declared(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{CLASS}'.encode(encoding)


def tar_of(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return path


def zip_of(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    "data",
    [
        CLASS.encode("utf-8-sig"),
        CLASS.replace("\n", "\r\n").encode(),
        declared("utf-16"),
        declared("windows-1252"),
        CLASS.lower().encode(),
        CLASS.replace("<VNCLASS", '<VNCLASS xmlns="urn:verbnet"').encode(),
        f'<!DOCTYPE VNCLASS SYSTEM "vn_class-3.dtd">{CLASS}'.encode(),
        CLASS.replace("é", "&#233; ").encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "cp1252", "lower case", "namespace", "doctype", "reference"],
)
def test_a_file_saved_another_way_is_the_same_lexicon(tmp_path, xml, data):
    (tmp_path / "ZIB.XML").write_bytes(data)
    assert list(Lexicon.load(tmp_path / "ZIB.XML")) == list(xml.load(CLASS))


@pytest.mark.parametrize("pack", [tar_of, zip_of])
def test_an_archive_is_read_and_never_unpacked(tmp_path, monkeypatch, pack):
    inner = tmp_path / "inner"
    inner.mkdir()
    monkeypatch.chdir(inner)
    files = {"../zib.xml": CLASS.encode(), "__MACOSX/._zib.xml": b"\0", "README": b"Hello"}
    archive = pack(inner / "verbnet", files)
    assert [one.id for one in Lexicon.load(archive)] == ["zib-1"]
    assert sorted(tmp_path.rglob("*")) == [inner, archive]


def test_a_link_in_an_archive_is_not_followed(tmp_path, xml):
    link = tarfile.TarInfo("zib.xml")
    link.type, link.linkname = tarfile.SYMTYPE, str(xml.file(CLASS))
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        archive.addfile(link)
    with pytest.raises(VerbwiseError, match="holds no VerbNet class"):
        Lexicon.load(tmp_path / "a.tar")


def test_a_damaged_archive_is_named(tmp_path):
    zipped = zip_of(tmp_path / "a.zip", {"zib.xml": CLASS})
    zipped.write_bytes(zipped.read_bytes().replace(b"Agent", b"Theme"))
    tarred = tar_of(tmp_path / "a.tgz", {"zib.xml": CLASS.encode() * 500})
    tarred.write_bytes(tarred.read_bytes()[:-150])
    for path in (zipped, tarred):
        with pytest.raises(VerbwiseError, match=path.name):
            Lexicon.load(path)


def test_an_archive_with_a_password_is_named(tmp_path):
    path = zip_of(tmp_path / "a.zip", {"zib.xml": CLASS})
    data = bytearray(path.read_bytes())
    data[data.index(b"PK\1\2") + 8] |= 1  # the flag for encryption
    path.write_bytes(data)
    with pytest.raises(VerbwiseError, match=r"a\.zip: .*password"):
        Lexicon.load(path)


def test_entities_are_never_expanded(xml):
    outside = xml.file("zab", "outside.txt").as_uri()
    for entity in ('"zab"', f'SYSTEM "{outside}"'):
        path = xml.file(f"<!DOCTYPE a [<!ENTITY verb {entity}>]><a>&verb;{CLASS}</a>")
        with pytest.raises(VerbwiseError, match="XML entities are not allowed"):
            Lexicon.load(path)


def test_an_outside_dtd_is_never_read(xml):
    dtd = xml.file('<!ENTITY verb "zab">', "outside.dtd").as_uri()
    path = xml.file(f'<!DOCTYPE a SYSTEM "{dtd}"><a>&verb;{CLASS}</a>')
    with pytest.raises(VerbwiseError, match="undefined entity"):
        Lexicon.load(path)


EITHER = '<SELRESTRS logic="or"><SELRESTR type="a"/><SELRESTR type="b"/></SELRESTRS>'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not XML"),
        (CLASS.encode("cp1252"), "not in the encoding it names.* line 2"),
        (CLASS.replace("</MEMBERS>", ""), "mismatched tag: line 4"),
        (CLASS.replace("name=", "lemma="), "class zib-1: a MEMBER element has no name"),
        (CLASS.replace("<MEMBER ", "<VERB "), "class zib-1: MEMBERS may hold only"),
        (CLASS.replace('<MEMBER name="sauté"/>', "zab"), "MEMBERS may hold only"),
        ("<html/>", "holds no VerbNet class"),
        (f'<LEXICON format="2">{CLASS}</LEXICON>', "format 2 needs a newer verbwise"),
        (f"<a>{CLASS}{CLASS.replace('Agent', 'Theme')}</a>", "zib-1 is defined twice"),
        ("<a>" * 5000 + "</a>" * 5000, "nested more than 40 deep"),
        (CLASS.replace('"Agent"/>', f'"Agent">{EITHER * 40}</THEMROLE>'), "1000 alternatives"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_its_name_and_the_cause(tmp_path, data, message):
    (tmp_path / "bad.xml").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(VerbwiseError, match=rf"bad\.xml: .*{message}"):
        Lexicon.load(tmp_path / "bad.xml")


def test_a_path_that_is_no_lexicon(tmp_path, xml):
    with pytest.raises(VerbwiseError, match="nowhere: No such file"):
        Lexicon.load(tmp_path / "nowhere")
    with pytest.raises(VerbwiseError, match=r"verbs\.csv: not a folder"):
        Lexicon.load(xml.file("zib,run-51.3.2\n", "verbs.csv"))


def test_sizes_are_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 1_000_000)
    monkeypatch.setattr(reader, "MAX_TAR_BYTES", 1_000_000)
    half = CLASS.encode() + b" " * 600_000
    with pytest.raises(VerbwiseError, match="more than 1 MB of XML"):
        Lexicon.load(zip_of(tmp_path / "a.zip", {"a.xml": half, "b.xml": half}))
    with pytest.raises(VerbwiseError, match="unpacks to more than 1 MB"):
        Lexicon.load(tar_of(tmp_path / "a.tgz", {"a.bin": half * 2}))


TAGS = "VNSUBCLASS MEMBER THEMROLE FRAME SYNTAX NP VERB PREP PRED ARGS ARG SELRESTR"
VALUES = st.sampled_from(["", "?", "Agent", "Event", "ThemRole", "e1", "path_rel", "equals", "1"])


def element(inside):
    def written(tag, kind, value, children):
        named = f'ID="{value}" name="{value}" value="{value}" type="{kind}"'
        return f"<{tag} {named}>{''.join(children)}</{tag}>"

    tags = st.sampled_from(TAGS.split())
    return st.builds(written, tags, VALUES, VALUES, st.lists(inside, max_size=3))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.recursive(st.just(""), element, max_leaves=12))
def test_any_arrangement_is_read_or_refused_with_a_message(tmp_path_factory, inside):
    path = tmp_path_factory.getbasetemp() / "any.xml"
    path.write_text(f'<VNCLASS ID="zib-1"><FRAME>{inside}</FRAME>{inside}</VNCLASS>')
    with contextlib.suppress(VerbwiseError):
        assert [one.id for one in Lexicon.load(path)] == ["zib-1"]
