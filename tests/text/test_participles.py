import pytest

from verbwise.text.participles import participle


@pytest.mark.parametrize(
    ("lemma", "form", "expected"),
    [
        ("break", "broke", "broken"),
        ("cut", "cuts", "cut"),
        ("refreeze", "refroze", "refrozen"),
        ("melt", "melts", "melted"),
        ("open", "opening", "opened"),
        ("chop", "chops", "chopped"),
        ("unwrap", "unwraps", "unwrapped"),
        ("dispel", "dispels", "dispelled"),
        ("dry", "dries", "dried"),
        ("bake", "bake", "baked"),
        ("shred", "shred", "shredded"),
        ("level", "levelled", "levelled"),
        ("stir-fry", "stir-fries", "stir-fried"),
    ],
)
def test_participle(lemma, form, expected):
    assert participle(lemma, form) == expected
