from verbwise.lexicon import Lexicon
from verbwise.lexicon.table import BUILT_IN, read_table, write_table


def test_the_built_in_table_is_written_back_as_it_was_read(tmp_path):
    write_table(tmp_path / "table.jsonl", Lexicon.default())
    assert (tmp_path / "table.jsonl").read_bytes() == BUILT_IN.read_bytes()


def test_a_table_holds_the_facts_and_no_examples(tmp_path, verbnet):
    write_table(tmp_path / "table.jsonl", verbnet("3.4"))
    lexicon = Lexicon(read_table(tmp_path / "table.jsonl"))
    assert list(lexicon) == list(verbnet("3.4"))
    assert verbnet("3.4").verb_class("give-13.1").frames[0].examples
    assert not lexicon.verb_class("give-13.1").frames[0].examples
