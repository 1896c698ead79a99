import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from verbwise import analyze
from verbwise.text.cleaning import spelling
from verbwise.text.sentences import sentence_spans, split_sentences


def sentences(text):
    return [text[start:end] for start, end in sentence_spans(text)]


def words(text):
    return [" ".join(sentence.words) for sentence in split_sentences(text)]


CLEAN = "The café's owner finally abandoned the well-known plan. She didn't tell Mary Smith."
LAYOUTS = {
    "wrapped": CLEAN.replace(" abandoned", "\nabandoned").replace(" Smith", "\nSmith"),
    "Windows": CLEAN.replace(" the", "\r\nthe").replace(" She", "\r\n\r\nShe") + "\r\n",
    "old Mac": CLEAN.replace(" the", "\rthe"),
    "a sentence a line": CLEAN.replace(". ", ".\n"),
    "byte-order mark": "\ufeff" + CLEAN,
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "tabs and runs of spaces": CLEAN.replace(" the ", "\tthe   "),
    "soft hyphens": CLEAN.replace("abandoned", "aban\u00addoned"),
    "soft hyphen at a line end": CLEAN.replace("abandoned", "aban\u00ad\ndoned"),
    "hyphenated": CLEAN.replace("abandoned", "aban-\ndoned").replace("well-", "well-\r\n  "),
    "no-break hyphen": CLEAN.replace("-", "\u2011"),
    "ligature": CLEAN.replace("fi", "ﬁ"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "curly": CLEAN.replace("'", "’"),
    "emphasis": CLEAN.replace("finally", "_finally_").replace("Mary Smith", "**Mary Smith**"),
    "link": CLEAN.replace("owner", "[owner](https://example.org/a_(b).html)"),
    "image and footnote": "![A chart](a.png) " + CLEAN.replace("plan.", "plan.[^1]"),
    "tags": CLEAN.replace("finally", "<em>finally</em>"),
    "quotation": "> " + CLEAN.replace(" the", "\n> the"),
    "list": "- " + CLEAN.replace(" the", "\n  the").replace(" She", "\n- [x] She"),
    "numbered list": "1. " + CLEAN.replace(" She", "\n2. She"),
    "code between": CLEAN.replace(" She", "\n```py\nprint('It left.')\n\nx = 1\n```\nShe"),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_gives_the_words_of_clean_text(text):
    assert words(text) == [
        "The café 's owner finally abandoned the well - known plan .",
        "She did n't tell Mary Smith .",
    ]
    for sentence in split_sentences(text):
        assert [spelling(text[a:b]) for a, b in sentence.offsets] == sentence.words


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_gives_the_events_of_clean_text(text):
    def events(found):
        return [(one.lemma, one.subclass_id, one.confidence, list(one.roles)) for one in found]

    found = analyze(text).events
    assert events(found) == events(analyze(CLEAN).events)
    assert found[-1].verb.start == text.index("tell")
    for span in (one for event in found for one in (event.verb, event.sentence, *event.arguments)):
        assert text[span.start : span.end] == span.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Ann left\nBob stayed", ["Ann left", "Bob stayed"]),
        ("Ann left\n========\nBob stayed", ["Ann left", "Bob stayed"]),
        ("Results\nAnn gave Bob the key.", ["Results", "Ann gave Bob the key."]),
        ("To do:\n* buy milk\n* call Ann", ["To do:", "buy milk", "call Ann"]),
        (
            "Ann sold the car\nBob bought it\nCy left",
            ["Ann sold the car", "Bob bought it", "Cy left"],
        ),
        ("ann left\n\nbob stayed", ["ann left", "bob stayed"]),
        ("| who | what |\n| --- | --- |\n| Ann | left |", ["who", "what", "Ann", "left"]),
        ("**Ann** left. Bob read [it.](a.md)", ["**Ann** left.", "Bob read [it.](a.md)"]),
        ('"Go!" she said. “Bob left. Cy came.”', ['"Go!" she said.', "“Bob left.", "Cy came.”"]),
        ('It is 6" wide. Ann said "no". "Go."', ['It is 6" wide.', 'Ann said "no".', '"Go."']),
        ("Ann left.She ran.", ["Ann left.", "She ran."]),
        ("```\nAnn left.", ["Ann left."]),
        ("```text\nAnn left.\n```\n```\nx = 1\n```\nBob came.", ["Ann left.", "Bob came."]),
        ("&quot;Ann left.&quot;", ["&quot;Ann left.&quot;"]),
        ("", []),
        (" \r\n\ufeff\n---\n", []),
    ],
)
def test_where_sentences_end(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        'Ann cried "No!"—and left.',
        "Dr. Smith met J. K. Rowling.",
        "Ann wrote it in ASP.NET for www.Example.The.org last year.",
        "The company decided to sell\nWachovia's banking business to a\nrival.",
        "The number of guests had risen to\n200. ",
        "Ann gave the key to her brother\n- the tall one - and left.",
        "Ann has read the first book of the\nLord of the Rings",
    ],
)
def test_one_sentence(text):
    assert sentences(text) == [text.strip()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It gave 2 * 3 of ~5.", "It gave 2 * 3 of ~ 5 ."),
        ("It has short-\nand long-term aims.", "It has short - and long - term aims ."),
        ("It ran from 1990-\n1995.", "It ran from 1990 - 1995 ."),
        ("It is Anglo-\nSaxon.", "It is Anglo - Saxon ."),
        ("AT&amp;T didn&#39;t&nbsp;go.", "AT & T did n't go ."),
        ("She re-ﬁlled it.", "She re-filled it ."),
    ],
)
def test_marks_that_mean_something_stay(text, expected):
    assert words(text) == [expected]


def test_a_long_paragraph_is_split_as_short_ones_are():
    each = [f"Dr. Smith sold {'very ' * (count % 9)}old cars." for count in range(1500)]
    each[700] = "She went " + "on and " * 3000 + "on."
    assert sentences(" ".join(each)) == each


PIECES = [
    *("Ann", "left", "n't", "é", "e\u0301", "ﬁ", "😀", "語。", "\ud800", "1.", "a)", "Mr."),
    *" .?\"'-*_`#>|[]()\\\n\r\t\0\u00ad\u00a0\u200b\u2028\u2029\ufeff\x0c",
    *(
        " ",
        "\n",
        "\n\n",
        "-\n",
        "```",
        "](a)",
        "<b>",
        "<br>",
        "&quot;",
        "&nbsp;",
        "[1]",
        "---",
        "- ",
    ),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
@example("*Ann left.**She left.*")
def test_offsets_are_in_order_and_inside_their_sentence(text):
    reached = 0
    for start, end, offsets, found in split_sentences(text):
        assert (start, end) in sentence_spans(text)
        assert reached <= start
        reached = start
        for (a, b), word in zip(offsets, found, strict=True):
            assert reached <= a < b <= end <= len(text)
            assert text[a:b] == text[a:b].strip()
            if text[a:b].isascii() and text[a:b].isalnum():
                assert word == text[a:b]
            reached = b
        reached = end


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('"Why?" Ann asked.', 1),
        ("“Stop!” Mr. Hale shouted at him.", 1),
        ('"Why?" Ann left.', 2),
        ('"Why?" Ann said, "No reason."', 2),
    ],
)
def test_a_quotation_keeps_its_speaker(text, count):
    assert len(sentence_spans(text)) == count


def test_tildes_between_scenes_open_no_code_block():
    text = "Ann left.\n\n~~~\n\nBob came.\n\n~~~\n\nSue laughed."
    assert sentences(text) == ["Ann left.", "Bob came.", "Sue laughed."]


def test_a_long_link_does_not_make_the_lines_round_it_look_short():
    text = f"The board finally sold\nAcme to a rival, as we\n[said](https://a.org/{'b' * 80})."
    assert len(sentences(text)) == 1


def test_an_acute_accent_is_an_apostrophe():
    assert words("Ann didn´t go.") == ["Ann did n't go ."]
