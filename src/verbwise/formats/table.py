"""The table, for people to read: each sentence, and under it each verb with its roles."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from verbwise.analysis.picture import class_caption, doubt, label_name, role_group
from verbwise.analysis.records import brief_predicates, frame_pattern
from verbwise.analysis.values import Event
from verbwise.formats.passage import Finding, Weighed

# Rich takes longer to lay out an event than the model takes to find it.
_COLOURS = {
    "doer": "34",
    "undergoer": "32",
    "end": "35",
    "place": "31",
    "other": "36",
    "plain": "2",
    "verb": "1;33",
    "bold": "1",
}
_LABEL = 12  # columns, at least
# A terminal would obey these.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")

Line = tuple[str, str, str]  # a label, its colour, and what stands beside it


class Terminal(NamedTuple):
    """Where the table is shown. A pipe or a file has no width, and gets no colour."""

    width: int | None = None
    colour: bool = False

    def paint(self, text: str, colour: str) -> str:
        return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if self.colour and text else text

    def fold(self, text: str, indent: int) -> str:
        """The text on one line, or on several with all but the first indented."""
        if not text.isprintable():
            text = _CONTROLS.sub("\ufffd", " ".join(text.split()))
        if not self.width or indent + len(text) <= self.width:
            return text
        lines = textwrap.wrap(text, max(20, self.width - indent), break_on_hyphens=False)
        return f"\n{' ' * indent}".join(lines)


def table_text(findings: Iterable[Finding], terminal: Terminal) -> str:
    lines = []
    passage, line = None, 0
    for finding in findings:
        if (finding.passage is not passage or finding.line != line) and finding.caption:
            lines.append(terminal.paint(terminal.fold(finding.caption, 0), "plain"))
        passage, line = finding.passage, finding.line
        lines.append(terminal.paint(terminal.fold(finding.sentence.text, 0), "bold"))
        lines += [""] if finding.events else [terminal.paint("  no verb", "plain"), ""]
        for index, event in enumerate(finding.events):
            lines += _event(event, terminal)
            if finding.explanations:
                lines += _explanation(finding.explanations[index], terminal)
            lines.append("")
    return "\n".join([*lines, ""]) if lines else ""


def _event(event: Event, terminal: Terminal) -> list[str]:
    verb = f"{event.verb.text} {event.particle.text}" if event.particle else event.verb.text
    reason = doubt(event)
    notes = " · ".join(filter(None, [class_caption(event), "passive" * event.passive, reason]))
    rows: list[Line] = [
        (one.role or label_name(one.label), role_group(one.role), one.text)
        for one in event.arguments
    ]
    if pattern := frame_pattern(event):
        rows.append(("frame", "plain", pattern))
    rows += _under("would mean" if reason else "means", brief_predicates(event))
    rows += _under("changes", map(str, event.changes))
    painted = terminal.paint(terminal.fold(verb, 2), "verb")
    return [f"  {painted}  {terminal.fold(notes, len(verb) + 4)}", *_aligned(rows, 4, terminal)]


def _under(label: str, texts: Iterable[str]) -> list[Line]:
    return [("" if index else label, "plain", text) for index, text in enumerate(texts)]


def _aligned(rows: Sequence[Line], indent: int, terminal: Terminal) -> list[str]:
    width = max([_LABEL, *[len(row[0]) + 2 for row in rows]])
    margin, fold = " " * indent, terminal.fold
    if terminal.colour:
        return [
            f"{margin}{terminal.paint(label.ljust(width), colour)}{fold(text, indent + width)}"
            for label, colour, text in rows
        ]
    return [f"{margin}{label.ljust(width)}{fold(text, indent + width)}" for label, _, text in rows]


def _explanation(classes: Sequence[Weighed], terminal: Terminal) -> list[str]:
    guessed = any(one.guess for one in classes)
    heading = "guesses, from the sentence alone" if guessed else "classes weighed"
    lines = ["", terminal.paint(f"    {heading}", "plain")]
    for one in classes:
        name = terminal.paint(one.class_id or "no class", "bold")
        lines.append(f"    {one.probability:6.1%}  {name}{' (guess)' * one.guess}")
        if one.event:
            roles = [f"{role}: {argument.text}" for role, argument in one.event.roles.items()]
            roles += [f"{role}: ?" for role in one.unfilled]
            texts = {
                "like": ", ".join(one.members),
                "roles": " · ".join(roles),
                "frame": frame_pattern(one.event) or "none fits",
            }
            rows = [(label, "plain", text) for label, text in texts.items() if text]
            lines += _aligned(rows, 12, terminal)
    return lines
