"""Proposals as text for people to read."""

from collections.abc import Iterator, Sequence

from verbwise.formats.table import Terminal
from verbwise.induction.proposals import FEWEST_USES, Proposal, Status

_NAMED = 20  # of the verbs with too little evidence


def report(proposals: Sequence[Proposal], terminal: Terminal, asked: bool) -> Iterator[str]:
    """A paragraph a verb. Unless they were `asked` for, the rare ones share one at the end."""
    rare = [one for one in proposals if one.status is Status.TOO_LITTLE and not asked]
    for proposal in proposals:
        if asked or proposal.status is not Status.TOO_LITTLE:
            yield "\n".join(_lines(proposal, terminal))
    if rare:
        names = ", ".join(f"{one.lemma} ({one.uses})" for one in rare[:_NAMED])
        more = f" and {len(rare) - _NAMED:,} more" if len(rare) > _NAMED else ""
        yield terminal.fold(f"{Status.TOO_LITTLE}, under {FEWEST_USES} uses: {names}{more}", 2)


def _lines(proposal: Proposal, terminal: Terminal) -> Iterator[str]:
    listed = ", ".join(proposal.listed)
    verdict = {
        Status.NEW: f"not in the lexicon; ranked by {' and '.join(proposal.evidence)}",
        Status.FITS: f"listed in {listed}",
        Status.MISFIT: f"{Status.MISFIT} ({listed})",
        Status.TOO_LITTLE: f"{Status.TOO_LITTLE}: it takes {FEWEST_USES}, in different sentences",
    }[proposal.status]
    yield f"{proposal.lemma}: {proposal.uses:,} use{'s' * (proposal.uses != 1)}, {verdict}"
    width = max((len(one.class_id) for one in proposal.classes), default=0)
    for class_id, confidence, members in proposal.classes:
        like = f"like {', '.join(members)}" if members else ""
        yield f"  {confidence:4.0%}  {terminal.fold(class_id, 0):{width}}  {like}".rstrip()
    if proposal.nearest:
        yield f"  nearest: {', '.join(proposal.nearest)}"
    for text, file, line in proposal.examples:
        yield "  " + terminal.fold(f"{file}:{line}  {text}", 4)
