"""A verb's outcomes in a frame: those of the predicates, mended where they are silent or wrong."""

from collections.abc import Sequence
from functools import lru_cache

from verbwise.analysis.outcomes import DESTROYED, KILLED, MADE, Outcome, outcomes
from verbwise.lexicon.values import Frame, split_id

_THEME_MADE = Outcome("existence", "Theme", words=MADE)
_UNDERGOERS = ("Patient", "Theme")  # one role, as different versions name it

# What the predicates of one version or more leave out, by the name of the class.
_UNSTATED = {
    **dict.fromkeys(("eat", "devour", "gobble"), Outcome("existence", "Patient", words=DESTROYED)),
    "amuse": Outcome("state", "Experiencer"),
    "deprive": Outcome("possession", "Theme", before=("Source",)),
    "fire": Outcome("state", "Theme"),
    "substance_emission": Outcome("location", "Theme", before=("Source",)),
}
# Who photographs a bridge or sings a song does not make it, though the predicates say so.
_MAKING_NOTHING = frozenset({"illustrate", "performance", "transcribe"})

# Members whose outcomes are not those of their class.
_ODD_MEMBERS: Sequence[tuple[str, str, Sequence[Outcome]]] = (
    ("amalgamate", "alternate associate coincide compare confuse contrast correlate oppose", []),
    ("appear", "arise coalesce develop evolve form materialize take_shape", [_THEME_MADE]),
    ("create", "compute rearrange reorganize", []),
    (
        "destroy",
        "blight damage decimate desecrate devastate disfigure maim mutilate ravage ruin",
        [Outcome("state", "Patient")],
    ),
    ("disappearance", "die perish", [Outcome("state", role, words=KILLED) for role in _UNDERGOERS]),
    (
        "disappearance",
        "disappear vanish",
        [
            *(Outcome("location", role) for role in _UNDERGOERS),
            *(Outcome("existence", role, words=DESTROYED) for role in _UNDERGOERS),
        ],
    ),
    ("escape", "approach", []),
    (
        "establish",
        "constitute devise establish found institute originate",
        [Outcome("existence", role, words=MADE) for role in _UNDERGOERS],
    ),
    ("get", "book call choose order phone reach reserve", []),
    ("obtain", "select", []),
    ("performance", "choreograph compose draw paint produce write", [_THEME_MADE]),
    (
        "preparing",
        "barbecue boil broil clean clear fix fry grill iron light poach roast toast wash",
        [Outcome("state", role) for role in ("Product", "Patient")],
    ),
    ("send", "hand", [Outcome("possession", "Theme", ("Agent",), ("Destination",))]),
)
_EXCEPTIONS = {
    (name, lemma): tuple(own) for name, members, own in _ODD_MEMBERS for lemma in members.split()
}


@lru_cache(4096)
def plan(frame: Frame, class_id: str, lemma: str) -> tuple[Outcome, ...]:
    name = split_id(class_id)[0]
    if (name, lemma) in _EXCEPTIONS:
        return _EXCEPTIONS[name, lemma]
    found = outcomes(frame)
    if name in _MAKING_NOTHING:
        found = [one for one in found if one.kind != "existence"]
    if added := _UNSTATED.get(name):
        found = [added, *(one for one in found if one.role != added.role)]
    # "Gave a sigh" has no receiver, and who takes a coat from a hook stays put.
    return tuple(
        one._replace(
            needs_after=lemma in ("give", "provide") or (one.role == "Agent" and len(found) > 1)
        )
        for one in found
    )
