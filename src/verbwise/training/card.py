"""The model card: what a model learnt from, how it scores, and where it fails."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from verbwise.analysis.analyzer import Analyzer
from verbwise.evaluation.comparison import Comparison, Outcome, argument_f1, compare, role_f1
from verbwise.evaluation.labelled import LabelledSentence
from verbwise.evaluation.measures import accuracy
from verbwise.files import write_text
from verbwise.lexicon import Lexicon
from verbwise.model.folder import CARD
from verbwise.training.recipe import Recipe

# The public sets, by the start of their file names.
_TERMS = {
    "ewt": "English Web Treebank text and trees (Universal Dependencies) and PropBank's arguments: "
    "CC BY-SA 4.0. Class labels by the University of Colorado's annotators: no terms stated",
    "propbank": "PropBank frame files: CC BY-SA 4.0. Mapped through SemLink: no terms stated",
    "semcor": "SemCor, Princeton University: WordNet licence",
    "wordnet": "WordNet 3.0, Princeton University: WordNet licence",
    "framenet": "FrameNet 1.7, ICSI: CC BY 3.0",
    "model-labelled": "Written and labelled by language models for verbwise: MIT",
}
_FREQUENCY_BANDS = ((500, "500 or more"), (50, "50 to 499"), (0, "under 50"))
_LIMITS = """\
- Spans are the weak point: a phrase is attached to the wrong verb or cut at the wrong word, most
  often in long sentences. A verb sees at most 84 words of its sentence, and no other sentence.
- A verb gets one of the lexicon's classes for it, or none. Where a common sense has no class and
  no label says so, as with many idioms, the nearest class is given, often with confidence.
- Class labels are one person's choice or a mapping's, and "no class" is used unevenly. Other
  conventions, such as those of news corpora, call for `verbwise train --from default`.
- English only. Text in another language gets events that mean nothing.
"""


def write_card(
    folder: Path,
    recipe: Recipe,
    training: Mapping[Path, Sequence[LabelledSentence]],
    held_out: Sequence[LabelledSentence],
    labels_lexicon: Lexicon,
) -> None:
    parts = [
        "# Model card",
        f"The first {recipe.student.layers} layers of `{recipe.student.encoder}`, with heads for "
        "verbs, PropBank arguments, VerbNet classes and roles, in int8. "
        "Written by `verbwise train`.",
        "## Data",
        _table(
            ("file", "sentences", "origin and terms"), (_source(*one) for one in training.items())
        ),
    ]
    if recipe.corpus_words:
        parts.append(
            f"A teacher, `{recipe.teacher.encoder}` fitted to the same labels, filled the gaps in "
            f"them and labelled about {recipe.corpus_words:,} words of plain text. This model was "
            f"pruned to {recipe.heads:.0%} of its attention heads and {recipe.units:.0%} of its "
            "inner units, and then learnt from all that. "
            "For the shipped model the text was Wikipedia (CC BY-SA 3.0), "
            "public-domain books and speeches, and the Open American National Corpus."
        )
    failures = ["## Where it fails", _LIMITS]
    if held_out:
        comparison = compare(Analyzer(folder), held_out, labels_lexicon)
        uses = Counter(verb.lemma for own in training.values() for one in own for verb in one.verbs)
        parts += [
            "## Figures",
            f"From the raw text of {len(held_out):,} held-out sentences. "
            "Counts of labels are in brackets.",
            _breakdown("genre", comparison, lambda one: one.sentence.doc.split("-")[0]),
            _breakdown(
                "uses of the verb in training", comparison, lambda one: _band(uses[one.verb.lemma])
            ),
        ]
        wrong = Counter(one.verb.lemma for one in comparison.human() if not one.class_is_right)
        worst = ", ".join(f"{lemma} ({count})" for lemma, count in wrong.most_common(10))
        failures.append(f"Most errors against the human class labels are on: {worst or 'none'}.")
    with write_text(folder / CARD) as file:
        print(*(part.strip() for part in parts + failures), sep="\n\n", file=file)


def _source(path: Path, sentences: Sequence[LabelledSentence]) -> tuple[str, ...]:
    terms = next(
        (text for start, text in _TERMS.items() if path.name.startswith(start)), "your own"
    )
    return f"`{path.name}`", f"{len(sentences):,}", terms


def _band(uses: int) -> str:
    return next(name for least, name in _FREQUENCY_BANDS if uses >= least)


def _breakdown(title: str, comparison: Comparison, group: Callable[[Outcome], str]) -> str:
    groups: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in comparison.outcomes:
        groups[group(outcome)].append(outcome)
    rows = []
    for name, outcomes in sorted(groups.items(), key=lambda item: -len(item[1]))[:10]:
        own = Comparison(outcomes, 0)
        classes = [[one.class_is_right for one in labels] for labels in (own.human(), own.mapped())]
        scores = [(accuracy(rights), len(rights)) for rights in classes]
        scores += [(f1.score, f1.wanted) for f1 in (argument_f1(outcomes), role_f1(outcomes))]
        rows.append((name, *(f"{score:.1f} ({size:,})" if size else "" for score, size in scores)))
    return _table((title, "human class", "mapped class", "argument F1", "role F1"), rows)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
