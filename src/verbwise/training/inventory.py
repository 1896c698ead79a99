"""The classes that a model learns, named as the built-in lexicon names them."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from verbwise.errors import VerbwiseError
from verbwise.lexicon import Lexicon
from verbwise.model.senses import Sense, Senses


class Inventory:
    """Joins the built-in lexicon with the version in which the labels are written."""

    def __init__(self, labels_lexicon: Lexicon, withheld: Collection[str] = ()) -> None:
        built_in = Lexicon.default()
        self.withheld = frozenset(withheld)
        self._names = {
            one.id: labels_lexicon.translate(one.id, built_in) or one.id for one in labels_lexicon
        }
        self._roles = {
            one.id: labels_lexicon.translate_roles(one.id, built_in) for one in labels_lexicon
        }
        self._twins = {label: {name} for label, name in self._names.items()}
        for one in built_in:
            if label := built_in.translate(one.id, labels_lexicon):
                self._twins[label].add(one.id)
        classes: dict[str, set[str]] = defaultdict(set)
        for lemma in built_in.lemmas:
            classes[lemma].update(one.id for one in built_in.classes(lemma))
        for lemma in labels_lexicon.lemmas:
            classes[lemma].update(self._names[one.id] for one in labels_lexicon.classes(lemma))
        self.senses = Senses({lemma: sorted(ids) for lemma, ids in classes.items()})
        self.class_ids: list[str | None] = [None, *sorted(set().union(*classes.values()))]
        self.all_senses: list[Sense] = [
            sense for lemma in sorted(classes) for sense, _ in self.senses.of(((lemma, 0.0),))
        ]

    def classes(self, labels: Iterable[str]) -> set[str]:
        """The classes that count as any of the labels."""
        try:
            return set().union(*(self._twins[label] for label in labels))
        except KeyError as error:
            raise VerbwiseError(f"{error} is no top-level class of the labels' VerbNet") from error

    def role(self, label: str, role: str) -> str | None:
        """The built-in name for a role of the class `label`."""
        return self._roles[label].get(role)
