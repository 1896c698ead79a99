import pytest

from verbwise.text.words import plain, word_spans


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She can't go, he won’t.", "She ca n't go , he wo n't ."),
        ("Ann's dog's gone", "Ann 's dog 's gone"),
        ("I cannot, im gonna go", "I can not , i m gon na go"),
        ("thats what youre doing, dont you", "that s what you re doing , do nt you"),
        ("its a dog and its tail", "it s a dog and its tail"),
        ("Lets go, but she lets go", "Let s go , but she lets go"),
        ("Mr. Li paid $1,200.50 in the U.S. today", "Mr. Li paid $ 1,200.50 in the U.S. today"),
        ("re-enter the well-known e-mail", "re-enter the well - known e-mail"),
        ("(see https://a.org/x?y=1).", "( see https://a.org/x?y=1 ) ."),
        ("write to ann.li@a.org, please", "write to ann.li@a.org , please"),
        ("“Wait…”—he left?!", '" Wait ... " -- he left ?!'),
        ("Она ушла 😀", "Она ушла 😀"),
    ],
)
def test_words_are_split_as_in_treebanks(text, expected):
    assert " ".join(plain(text[a:b]) for a, b in word_spans(text, 0, len(text))) == expected


def test_offsets_count_from_the_start_of_the_text():
    assert word_spans("Go. Ann left. Go.", 4, 13) == [(4, 7), (8, 12), (12, 13)]


def test_a_lone_surrogate_is_spelt_so_that_it_can_be_encoded():
    assert plain("\ud800") == "?"
