import re

import pytest

from verbwise.analysis.outcomes import DESTROYED, MADE, Outcome, outcomes
from verbwise.lexicon.values import Frame, Predicate, Term


def frame(text):
    """Predicates such as "not be(e1,Theme)"; a * before one makes it irrealis."""
    predicates = tuple(
        Predicate(
            name,
            (Term("event", time), *(Term("role", role) for role in roles.split(","))),
            bool(negated),
            bool(irrealis),
        )
        for irrealis, negated, name, time, roles in re.findall(
            r"(\*?)(not )?(\w+)\((.+?),([\w,-]+)\)", text
        )
    )
    return Frame("", (), predicates, predicates)


@pytest.mark.parametrize(
    ("outcome", "styles"),
    [
        (
            Outcome("possession", "Theme", ("Agent",), ("Recipient",)),
            [
                "has_possession(start(E),Agent,Theme) has_possession(end(E),Recipient,Theme)",
                "has_possession(e1,Agent,Theme) not has_possession(e1,Recipient,Theme) "
                "has_possession(e3,Recipient,Theme) not has_possession(e3,Agent,Theme)",
            ],
        ),
        (
            Outcome("location", "Theme", (), ("Destination",)),
            [
                "not Prep(start(E),Theme,Destination) Prep(end(E),Theme,Destination)",
                "has_location(end(E0),Theme,Destination)",
                "motion(ë2,Theme) has_location(e3,Theme,Destination)",
            ],
        ),
        (
            Outcome("location", "Theme", ("Source",)),
            [
                "location(start(E),Theme,Source) not location(end(E),Theme,Source)",
                "has_location(e1,Theme,Source) not has_location(ë3,Theme,Source)",
            ],
        ),
        (
            Outcome("existence", "Product", words=MADE),
            [
                "not exist(start(E),Product) exist(result(E),Product)",
                "not be(e1,Product) be(e3,Product)",
            ],
        ),
        (
            Outcome("existence", "Patient", words=DESTROYED),
            ["destroyed(result(E),Patient)", "not destroyed(e1,Patient) destroyed(e3,Patient)"],
        ),
        (
            Outcome("state", "Patient", (), ("Result",)),
            [
                "state(result(E),Result,Patient)",
                "has_state(result(E),Patient,Result)",
                "not has_state(e1,Patient,Result) has_state(e2,Patient,Result)",
            ],
        ),
    ],
)
def test_every_style_gives_the_same_outcome(outcome, styles):
    assert [outcomes(frame(style)) for style in styles] == [[outcome]] * len(styles)


@pytest.mark.parametrize(
    "text",
    [
        "has_possession(start(E),Agent,Theme) *has_possession(end(E),Goal,Theme)",
        "has_possession(e1,Agent,Theme) *has_possession(e3,Goal,Theme)",
        "has_possession(E,Pivot,Theme)",
        "has_location(e1,Theme,Location)",
        "be(e1,Theme) be(e3,Theme)",
    ],
)
def test_what_is_promised_or_stays_as_it_was_is_no_outcome(text):
    assert frame(text).predicates
    assert outcomes(frame(text)) == []
