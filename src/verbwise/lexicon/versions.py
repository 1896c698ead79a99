"""Finding a class, and its roles, again in another version of VerbNet."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from verbwise.lexicon.values import VerbClass

Roles = tuple[str, ...]


def counterpart(verb_class: VerbClass, others: Collection[VerbClass]) -> VerbClass | None:
    """The class that continues this one.

    Names and numbers both get reused (85 is defend in 3.2 and cognize later), so short of an
    equal id, the members decide: a few in common if name or number agrees, else most.
    """

    def kinship(other: VerbClass) -> float:
        shared = len(verb_class.lemmas & other.lemmas)
        namesake = other.name == verb_class.name or other.number == verb_class.number
        return shared / max(len(verb_class.lemmas), 1) + 0.5 * bool(namesake and shared)

    best = max(others, key=kinship, default=None)
    return best if best and kinship(best) >= 0.5 else None


def align_roles(source: VerbClass, target: VerbClass) -> dict[str, str]:
    """Each role's name in `target`: roles that hold the same place in a shared frame are one."""
    ours, theirs = _role_names(source), _role_names(target)
    twins = [list(zip(one, other, strict=True)) for one, other in _twin_frames(source, target)]
    votes = Counter(pair for pairs in twins for pair in pairs)
    if "Agent" in ours and "Agent" in theirs:
        # One frame alone that seems to rename the Agent is an alternation, and has no twin.
        lone = {pair for pair, count in votes.items() if count == pair.count("Agent") == 1}
        votes = Counter(pair for pairs in twins if lone.isdisjoint(pairs) for pair in pairs)
    # A name that stays in its place is twice the evidence of one that changes.
    votes.update({pair: count for pair, count in votes.items() if pair[0] == pair[1]})
    voted = sorted(votes, key=lambda pair: (-votes[pair], pair[0] != pair[1], pair))
    aligned: dict[str, str] = {}
    for ours_name, theirs_name in voted + [(name, name) for name in ours if name in theirs]:
        if ours_name not in aligned and theirs_name not in aligned.values():
            aligned[ours_name] = theirs_name
    # Two roles may have been merged into one.
    return dict(reversed(voted)) | aligned


def _twin_frames(source: VerbClass, target: VerbClass) -> Iterator[tuple[Roles, Roles]]:
    """The roles of frames with the same syntax: those that agree, then the rest in order."""
    their_frames = _frames_by_shape(target)
    for shape, ours in _frames_by_shape(source).items():
        theirs = their_frames[shape]
        yield from ((roles, roles) for roles in ours if roles in theirs)
        yield from zip(
            (roles for roles in ours if roles not in theirs),
            (roles for roles in theirs if roles not in ours),
            strict=False,
        )


def _role_names(verb_class: VerbClass) -> list[str]:
    return list(dict.fromkeys(role.name for part in verb_class.walk() for role in part.roles))


def _frames_by_shape(verb_class: VerbClass) -> dict[object, list[Roles]]:
    frames: dict[object, list[Roles]] = defaultdict(list)
    for part in verb_class.walk():
        for frame in part.own_frames:
            shape = tuple(
                (
                    one.category,
                    bool(one.role),
                    one.words[:1],
                    tuple(f for f in one.forms if "+" in f),
                )
                for one in frame.syntax
            )
            frames[shape].append(frame.roles)
    return frames
