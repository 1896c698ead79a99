"""Splitting into sentences and words: how well under each layout, and how fast.

Usage: python benchmarks/text.py SENTENCES.txt[.xz] [--sentences 5000] [--megabytes 10]

The file has one clean sentence a line. They are laid out in paragraphs of five.
"""

import argparse
import re
import textwrap
import time
import unicodedata
from itertools import islice

from verbwise.files import open_text
from verbwise.text.sentences import split_sentences


def wrapped(paragraph, width=72):
    return textwrap.fill(paragraph, width, break_long_words=False, break_on_hyphens=False)


def hyphenated(paragraph, width=60):
    """As a typesetter would: a line may end at a compound's hyphen, or between two syllables."""
    pieces = re.sub(
        r"(?<=[a-z]{2}[aeiou][^aeiou\W])(?=[^aeiouh\W][aeiou][a-z]{2})", "\0", paragraph
    )
    lines = [""]
    for piece in re.split(r"(?<=[ \0])|(?<=[a-z]-)(?=[a-z])", pieces):
        if len(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(re.sub("\0$", "-", line).replace("\0", "").rstrip() for line in lines)


def marked_up(paragraph):
    bold = re.sub(r"(?<= )(w[a-z]{3,})(?= )", r"**\1**", paragraph)
    linked = re.sub(r"(?<= )(c[a-z]{5,})(?= )", r"[\1](https://example.org/\1)", bold)
    return textwrap.indent(wrapped(linked), "> ")


def typeset(paragraph):
    soft = re.sub(r"(?<=[a-z]{3})(?=ing|tion)", "\u00ad", paragraph)
    return unicodedata.normalize("NFD", soft.replace("fi", "ﬁ").replace(" a ", " a\u00a0"))


PARAGRAPHS = {
    "wrapped at 72 columns": wrapped,
    "wrapped at 40, Windows line ends": lambda text: wrapped(text, 40).replace("\n", "\r\n"),
    "wrapped at 60 and hyphenated": hyphenated,
    "Markdown: quoted, bold, links": marked_up,
    "soft hyphens, ligatures, NFD, no-break spaces": typeset,
}
LINES = {
    "one sentence a line": lambda text: text,
    "list items with no full stops": lambda text: "- " + text.removesuffix("."),
    "headings with no full stops": lambda text: "## " + text.removesuffix("."),
}


def words(text):
    return [tuple(sentence.words) for sentence in split_sentences(text)]


def share(expected, found):
    """The percentage of sentences with the same words, a last full stop aside."""
    known = {one[:-1] if one[-1] == "." else one for one in found}
    same = sum((one[:-1] if one[-1] == "." else one) in known for one in expected)
    return f"{100 * same / len(expected):.1f}%"


def microseconds(texts):
    start = time.process_time()
    count = sum(len(one.words) for text in texts for one in split_sentences(text))
    return f"{(time.process_time() - start) / count * 1e6:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path")
    parser.add_argument("--sentences", type=int, default=5000)
    parser.add_argument("--megabytes", type=float, default=10)
    options = parser.parse_args()
    with open_text(options.path) as file:
        lines = [line.strip() for line in islice(file, options.sentences)]
    groups = [lines[at : at + 5] for at in range(0, len(lines), 5)]
    paragraphs = [" ".join(group) for group in groups]

    print("| layout | sentences with the words that clean text gives |\n| --- | ---: |")
    expected = words("\n\n".join(paragraphs))
    for name, layout in PARAGRAPHS.items():
        print("|", name, "|", share(expected, words("\n\n".join(map(layout, paragraphs)))), "|")
    expected = words("\n\n".join(lines))
    for name, layout in LINES.items():
        print("|", name, "|", share(expected, words("\n".join(map(layout, lines)))), "|")

    print("\n| text | microseconds a word |\n| --- | ---: |")
    print("| one sentence a call |", microseconds(lines), "|")
    prose = "\n\n".join(map(wrapped, paragraphs)) + "\n\n"
    endless = re.sub(r"[\s.!?]+", " ", prose)
    for name, text in (("wrapped prose", prose), ("no line break or full stop", endless)):
        for megabytes in (options.megabytes / 10, options.megabytes):
            size = int(megabytes * 1e6)
            whole = (text * (size // len(text) + 1))[:size]
            print(f"| {name}, {megabytes:g} MB |", microseconds([whole]), "|")


if __name__ == "__main__":
    main()
