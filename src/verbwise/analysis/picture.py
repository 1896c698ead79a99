"""An analysis drawn as HTML: each verb with its roles marked in the text. No scripts."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

from verbwise.analysis.records import by_sentence, predicate_texts
from verbwise.analysis.values import Analysis, Event, Span

# A notebook that held the picture of a whole book could hardly be opened.
NOTEBOOK_SENTENCES = 100

_GROUPS = {
    "doer": "Agent Co-Agent Causer Experiencer Pivot",
    "undergoer": "Theme Co-Theme Patient Co-Patient Topic Stimulus",
    "end": "Recipient Beneficiary Goal Destination Result Product",
    "place": "Source Location Initial_Location Initial_State Material Trajectory Path",
}
_GROUP_OF = {role: group for group, roles in _GROUPS.items() for role in roles.split()}

# Tints are translucent and the text inherits its colour, so it suits light and dark pages alike.
STYLE = """
.vw-sentence{margin:0 0 1.4em;font-family:system-ui,sans-serif;overflow-wrap:anywhere}
.vw-caption{font-size:.78em;opacity:.7}
.vw-text{margin:0 0 .4em;font-size:1.08em;line-height:1.5}
.vw-event{margin:.5em 0;padding:0 0 0 .9em;border-left:3px solid #8885}
.vw-clause{line-height:2.1}
.vw-clause mark{padding:.22em .35em;border-radius:.35em;color:inherit;background:#8883;
-webkit-box-decoration-break:clone;box-decoration-break:clone}
.vw-clause small{margin-left:.35em;font-size:.7em;font-weight:700;white-space:nowrap}
.vw-clause .vw-verb{background:#f5b30066;font-weight:600}
.vw-clause .vw-doer{background:#3b82f644}
.vw-clause .vw-undergoer{background:#22a55e44}
.vw-clause .vw-end{background:#c05be044}
.vw-clause .vw-place{background:#f2683c44}
.vw-clause .vw-other{background:#14b8c444}
.vw-meaning{font:.82em/1.6 ui-monospace,monospace;opacity:.8}
"""


def role_group(role: str | None) -> str:
    """Like roles share a colour: "doer", "undergoer", "end", "place", "other" or "plain"."""
    return _GROUP_OF.get(role, "other") if role else "plain"


@lru_cache(256)
def label_name(label: str) -> str:
    """What to call an argument that has no role: "time" for ARGM-TMP."""
    if label.startswith("R-"):
        return "relative"
    return _MODIFIERS.get(label.rpartition("ARGM-")[2], label)


_MODIFIERS = {
    "ADJ": "adjective",
    "ADV": "adverbial",
    "CAU": "cause",
    "COM": "company",
    "DIR": "direction",
    "DIS": "discourse",
    "EXT": "extent",
    "GOL": "goal",
    "LOC": "place",
    "MNR": "manner",
    "MOD": "modal",
    "NEG": "negation",
    "PRD": "description",
    "PRP": "purpose",
    "TMP": "time",
}


def class_caption(event: Event) -> str:
    """The class and its confidence. A guess is never shown as if it were the class."""
    if event.class_id:
        return f"{event.class_id} {event.confidence:.0%}"
    guess = next((one for one in event.alternatives if one.guess), None)
    return f"not in the lexicon; guess: {guess.class_id}" if guess else "no class"


def doubt(event: Event) -> str:
    """Why the event is no plain fact, or "" if it is one."""
    qualifier = event.qualifier
    return "negated" if qualifier == "not" else qualifier or ""


def analysis_html(analysis: Analysis) -> str:
    """A fragment with its own style, as a notebook wants it."""
    sentences = by_sentence(analysis)
    drawn = "".join(sentence_html(*one) for one in sentences[:NOTEBOOK_SENTENCES])
    left = len(sentences) - NOTEBOOK_SENTENCES
    more = f"<p>… and {left:,} more sentences</p>" if left > 0 else ""
    return f"<div><style>{STYLE}</style>{drawn}{more}</div>"


def sentence_html(sentence: Span, events: Sequence[Event], caption: str = "") -> str:
    """The sentence, and under it each of its events. It needs STYLE."""
    heading = f'<div class="vw-caption">{_escape(caption)}</div>' if caption else ""
    # The two classes keep a notebook's MathJax from reading "$5 or $6" as a formula.
    return (
        f'<div class="vw-sentence tex2jax_ignore mathjax_ignore">{heading}'
        f'<p class="vw-text">{_escape(sentence.text)}</p>{"".join(map(event_html, events))}</div>\n'
    )


def event_html(event: Event) -> str:
    """The stretch of the sentence that the event covers, with its predicates and changes."""
    reason = doubt(event)
    caption = class_caption(event) + (f" · {reason}" if reason else "")
    marks = [(event.verb, "verb", caption)]
    if event.particle:
        marks.append((event.particle, "verb", ""))
    marks += [
        (one, role_group(one.role), one.role or label_name(one.label)) for one in event.arguments
    ]
    marks.sort(key=lambda mark: mark[0].start)
    text, origin = event.sentence.text, event.sentence.start
    parts, at = [], marks[0][0].start
    for span, group, name in marks:
        between = text[at - origin : span.start - origin]
        own = span.text[max(0, at - span.start) :]
        small = f" <small>{_escape(name)}</small>" if name else ""
        parts.append(f'{_escape(between)}<mark class="vw-{group}">{_escape(own)}{small}</mark>')
        at = max(at, span.end)
    lines = [*predicate_texts(event), *map(str, event.changes)]
    meaning = _escape("\n".join(lines)).replace("\n", "<br>")
    return (
        f'<div class="vw-event"><div class="vw-clause">{"".join(parts)}</div>'
        f'<div class="vw-meaning">{meaning}</div></div>'
    )


def _escape(text: str) -> str:
    return escape(text, quote=False)
