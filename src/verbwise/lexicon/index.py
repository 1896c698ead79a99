"""A whole lexicon: its classes, found by verb, id, name or number."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Iterator, KeysView
from dataclasses import replace
from functools import cache

from verbwise.errors import VerbwiseError
from verbwise.files import StrPath
from verbwise.lexicon.semantics import readable
from verbwise.lexicon.table import BUILT_IN, read_table
from verbwise.lexicon.values import Member, VerbClass, lemma_key
from verbwise.lexicon.versions import align_roles, counterpart

EXISTENTIAL = "exist-47.1"


class Lexicon:
    """One version of VerbNet. Iterating gives its top-level classes."""

    def __init__(self, classes: Iterable[VerbClass]) -> None:
        self._tops = {
            one.id: _with_predicates(one, _declared(one)).under(None)
            for one in sorted(classes, key=lambda one: one.id)
        }
        self._by_id = {part.id: part for top in self for part in top.walk()}
        # For each verb and top-level class, the deepest subclass that lists the verb.
        self._homes: dict[str, dict[str, VerbClass]] = defaultdict(dict)
        for part in self._by_id.values():
            for member in part.own_members:
                self._homes[lemma_key(member.lemma)][part.top_id] = part
        if EXISTENTIAL in self._tops:  # only 3.4 lists the "be" of "there is"
            self._homes["be"].setdefault(EXISTENTIAL, self._tops[EXISTENTIAL])

    @staticmethod
    @cache
    def default() -> "Lexicon":
        """The built-in lexicon: VerbNet 3.3, without its example sentences."""
        return Lexicon(read_table(BUILT_IN))

    @staticmethod
    def load(path: StrPath) -> "Lexicon":
        """VerbNet 3.2, 3.3 or 3.4, from a folder of XML or a zip or tar archive of one."""
        from verbwise.lexicon.reader import read_classes

        classes: dict[str, VerbClass] = {}
        for one in read_classes(path):
            if classes.setdefault(one.id, one) != one:
                raise VerbwiseError(
                    f"{path}: {one.id} is defined twice. Load one version at a time"
                )
        return Lexicon(classes.values())

    @staticmethod
    def of(paths: Iterable[StrPath], base: "Lexicon | None" = None) -> "Lexicon":
        """The built-in lexicon, or `base`, extended by each .xml file.

        A folder or an archive replaces it.
        """
        lexicon = base or Lexicon.default()
        for path in sorted(paths, key=_is_extension):
            lexicon = lexicon.extend(path) if _is_extension(path) else Lexicon.load(path)
        return lexicon

    def extend(self, path: StrPath) -> "Lexicon":
        """A new lexicon with the XML at `path` added: to the class of the same id, or as new."""
        from verbwise.lexicon.reader import read_classes

        tops = dict(self._tops)
        top_ids = {part.id: part.top_id for part in self._by_id.values()}
        for addition in read_classes(path):
            if top_id := top_ids.get(addition.id):
                tops[top_id] = _merged(tops[top_id], addition)
            elif _declared(addition) or addition.own_frames:
                tops[addition.id] = addition
                top_ids[addition.id] = addition.id
            else:
                raise VerbwiseError(
                    f"{path}: {self._unknown(addition.id)} A new class needs roles."
                )
        return Lexicon(tops.values())

    def __iter__(self) -> Iterator[VerbClass]:
        return iter(self._tops.values())

    def __len__(self) -> int:
        return len(self._tops)

    def __contains__(self, class_id: object) -> bool:
        return class_id in self._by_id

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self)} classes and {len(self.lemmas)} verbs>"

    @property
    def lemmas(self) -> KeysView[str]:
        """Every verb, in lower case, with "_" between its words."""
        return self._homes.keys()

    def classes(self, lemma: str) -> tuple[VerbClass, ...]:
        """The top-level classes of a verb: none if the lexicon lacks it."""
        return tuple(self._tops[top_id] for top_id in self._homes.get(lemma_key(lemma), ()))

    def subclass(self, lemma: str, class_id: str) -> VerbClass:
        """The part of a top-level class that lists the verb, or else the class itself."""
        return self._homes.get(lemma_key(lemma), {}).get(class_id) or self.verb_class(class_id)

    def member(self, lemma: str, class_id: str) -> Member | None:
        """The verb's entry in a top-level class."""
        listed = self.subclass(lemma, class_id).own_members
        return next((one for one in listed if lemma_key(one.lemma) == lemma_key(lemma)), None)

    def find(self, query: str) -> tuple[VerbClass, ...]:
        """The classes with this id, name or number, in any letter case."""
        query = query.strip().lower()
        exact = [one for one in self._by_id.values() if query in (one.id.lower(), one.number)]
        return tuple(exact or (top for top in self if lemma_key(top.name) == lemma_key(query)))

    def verb_class(self, class_id: str) -> VerbClass:
        """A class or subclass by its id, or by a name or number that only it has."""
        if class_id in self._by_id:
            return self._by_id[class_id]
        found = self.find(class_id)
        if len(found) > 1:
            raise VerbwiseError(f'"{class_id}" may be {" or ".join(one.id for one in found)}.')
        if not found:
            raise VerbwiseError(self._unknown(class_id))
        return found[0]

    def translate(self, class_id: str, to: "Lexicon") -> str | None:
        """The id of a class in another version, or None if it has no counterpart there."""
        own = self.verb_class(class_id)
        if own.id in to:
            return own.id
        twin = to._tops.get(own.top_id) or counterpart(self._tops[own.top_id], to._tops.values())
        if twin and own.ancestors:
            twin = counterpart(own, list(twin.walk())[::-1]) or twin
        return twin.id if twin else None

    def translate_roles(self, class_id: str, to: "Lexicon") -> dict[str, str]:
        """The names that another version gives to the roles of a class."""
        top = self._tops[self.verb_class(class_id).top_id]
        twin = self.translate(top.id, to)
        return align_roles(top, to.verb_class(twin)) if twin else {}

    def _unknown(self, class_id: str) -> str:
        if own := self.classes(class_id):
            ids = ", ".join(one.id for one in own)
            return f'"{class_id}" is no class of this lexicon. It is a verb of {ids}.'
        names = [*self._by_id, *{top.name for top in self}]
        close = difflib.get_close_matches(class_id, names, 3)
        hint = f" Did you mean {' or '.join(close)}?" if close else ""
        return f'"{class_id}" is no class of this lexicon.{hint}'


def _is_extension(path: StrPath) -> bool:
    return str(path).lower().endswith(".xml")


def _declared(top: VerbClass) -> set[str]:
    return {role.name for part in top.walk() for role in part.own_roles}


def _with_predicates(part: VerbClass, declared: set[str]) -> VerbClass:
    frames = tuple(
        frame
        if frame.predicates
        else replace(frame, predicates=readable(frame, part.name, declared))
        for frame in part.own_frames
    )
    subclasses = tuple(_with_predicates(one, declared) for one in part.subclasses)
    return replace(part, own_frames=frames, subclasses=subclasses)


def _merged(part: VerbClass, addition: VerbClass) -> VerbClass:
    """`part`, with the addition put into the class or subclass that has its id."""
    if part.id != addition.id:
        return replace(part, subclasses=tuple(_merged(one, addition) for one in part.subclasses))
    listed = {member.lemma for member in part.own_members}
    patterns = {frame.pattern for frame in addition.own_frames}
    merged = replace(
        part,
        own_members=part.own_members
        + tuple(m for m in addition.own_members if m.lemma not in listed),
        own_roles=tuple({one.name: one for one in part.own_roles + addition.own_roles}.values()),
        own_frames=tuple(f for f in part.own_frames if f.pattern not in patterns)
        + addition.own_frames,
    )
    for subclass in addition.subclasses:
        if any(one.id == subclass.id for one in merged.walk()):
            merged = _merged(merged, subclass)
        else:
            merged = replace(merged, subclasses=(*merged.subclasses, subclass))
    return merged
