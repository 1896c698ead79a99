import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbwise import VerbwiseError
from verbwise.lexicon import Lexicon, Member, VerbClass
from verbwise.lexicon.writer import write_classes


def test_the_built_in_lexicon_is_read_back_as_it_was_written(tmp_path):
    """The predicates are worked out afresh, so this also fails if the table is stale."""
    write_classes(tmp_path / "all.xml", Lexicon.default())
    assert list(Lexicon.load(tmp_path / "all.xml")) == list(Lexicon.default())


LEMMAS = st.text("aé<>&\"' -_\n😀", min_size=1).filter(lambda one: one == one.strip())


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(LEMMAS, max_size=4))
def test_members_stay_text(tmp_path_factory, lemmas):
    path = tmp_path_factory.getbasetemp() / "members.xml"
    write_classes(path, [VerbClass("zib-1", tuple(map(Member, lemmas)))])
    [found] = Lexicon.load(path)
    assert [member.lemma for member in found.members] == lemmas


def test_what_xml_cannot_store_leaves_the_file_as_it_was(xml):
    path = xml.file("before")
    with pytest.raises(VerbwiseError, match="XML cannot store"):
        write_classes(path, [VerbClass("zib-1", (Member("z\0"),))])
    assert path.read_text() == "before"
