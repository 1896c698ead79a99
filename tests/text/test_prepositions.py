from verbwise.text.prepositions import kinds_of, leading_preposition


def test_the_longest_preposition_is_taken():
    assert leading_preposition(["out", "of", "the", "box"], 0, 4) == 2


def test_a_preposition_needs_an_object():
    assert leading_preposition(["out", "today"], 0, 1) == 0


def test_from_is_a_source_and_no_destination():
    assert "src" in kinds_of("from")
    assert "dest" not in kinds_of("from")
