"""Searching a lexicon: by any form of a verb, by class, and by role, predicate or frame."""

import difflib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from verbwise.errors import VerbwiseError
from verbwise.lexicon.index import Lexicon
from verbwise.lexicon.values import Frame, VerbClass, lemma_key
from verbwise.text.lemmas import Lemmatizer
from verbwise.text.words import plain

MAX_QUERY = 200  # characters

_FRAME_WORD = re.compile(r"\{[^{}]*\}|[^\s{}]+")


@dataclass(frozen=True, slots=True)
class Match:
    """A class or subclass, with those of its frames that the search asked for.

    `lemma` is the verb that led to it, or None if it was not found by a verb.
    """

    verb_class: VerbClass
    lemma: str | None
    frames: tuple[Frame, ...]


def search(
    lexicon: Lexicon,
    query: str = "",
    *,
    roles: Collection[str] = (),
    predicates: Collection[str] = (),
    frame: str = "",
) -> list[Match]:
    """The classes of a verb in any form, or those that an id, name or number stands for.

    Without a query, every class. Each filter narrows the result, and letter case never counts.
    A verb gives the subclass that lists it, since that says which frames it can take.
    A query, role or predicate that the lexicon lacks is an error, with the nearest that it has.
    """
    if any(len(one) > MAX_QUERY for one in (query, frame, *roles, *predicates)):
        raise VerbwiseError(f"a search term may have at most {MAX_QUERY} characters")
    wanted_roles = _known(roles, role_names(lexicon), "role") if roles else set()
    wanted = _known(predicates, predicate_names(lexicon), "predicate") if predicates else set()
    words = _FRAME_WORD.findall(frame.lower())

    def narrowed(part: VerbClass, lemma: str | None, below: bool) -> list[Match]:
        frames = tuple(
            one for one in part.frames if wanted <= _predicates(one) and _has_shape(one, words)
        )
        if wanted_roles <= {role.name for role in part.roles} and (frames or not (wanted or words)):
            return [Match(part, lemma, frames)]
        # What a class has, its subclasses inherit, so only the highest that fits is given.
        parts = part.subclasses if below else ()
        return [match for one in parts for match in narrowed(one, lemma, below)]

    found = _named(lexicon, query) if query.strip() else [(top, None) for top in lexicon]
    return [match for part, lemma in found for match in narrowed(part, lemma, lemma is None)]


def lemmas_of(lexicon: Lexicon, form: str) -> list[str]:
    """The lexicon's verbs that this can be a form of: "gave up" gives give_up."""
    lemmatizer = Lemmatizer(lexicon.lemmas)
    words = lemma_key(plain(form)).split("_")
    if len(words) > 1 and words[0] == "to":
        del words[0]
    # The first word bends in "gave up", and the last in "stir-fried".
    candidates = [
        "_".join([*words[:place], lemmatizer.as_given(lemma), *words[place + 1 :]])
        for place in (0, len(words) - 1)
        for lemma in (words[place], *lemmatizer.lemmas(words[place]))
    ]
    return [lemma for lemma in dict.fromkeys(candidates) if lemma in lexicon.lemmas]


def role_names(lexicon: Lexicon) -> list[str]:
    """Every role of the lexicon, in alphabetical order."""
    return sorted({role.name for top in lexicon for part in top.walk() for role in part.roles})


def predicate_names(lexicon: Lexicon) -> list[str]:
    """Every predicate, readable or as VerbNet writes it, in alphabetical order."""
    frames = (frame for top in lexicon for part in top.walk() for frame in part.own_frames)
    return sorted({name for frame in frames for name in _predicates(frame)})


def _named(lexicon: Lexicon, query: str) -> list[tuple[VerbClass, str | None]]:
    found: list[tuple[VerbClass, str | None]] = [
        (lexicon.subclass(lemma, top.id), lemma)
        for lemma in lemmas_of(lexicon, query)
        for top in lexicon.classes(lemma)
    ]
    reached = {part.top_id for part, _ in found}
    found += [(part, None) for part in lexicon.find(query) if part.top_id not in reached]
    if not found:
        names = [*lexicon.lemmas, *(part.id for top in lexicon for part in top.walk())]
        raise _unknown(query, names, "verb or class")
    return found


def _known(asked: Iterable[str], names: Collection[str], kind: str) -> set[str]:
    by_key = {lemma_key(name): name for name in names}
    for name in asked:
        if lemma_key(name) not in by_key:
            raise _unknown(name, names, kind)
    return {by_key[lemma_key(name)] for name in asked}


def _unknown(asked: str, names: Iterable[str], kind: str) -> VerbwiseError:
    by_key = {lemma_key(name): name for name in names}
    close = [by_key[key] for key in difflib.get_close_matches(lemma_key(asked), by_key, 3, 0.7)]
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    return VerbwiseError(f'"{asked.strip()}" is no {kind} of this lexicon.{hint}')


def _predicates(frame: Frame) -> set[str]:
    return {one.name for one in frame.predicates + frame.semantics}


def _has_shape(frame: Frame, words: list[str]) -> bool:
    """Whether the words are the frame's description, or name its constituents one by one."""
    if not words or words == frame.description.lower().split():
        return True
    names: list[set[str]] = []
    for part in frame.syntax:
        category = "v" if part.category == "VERB" else part.category
        names.append({one.lower() for one in (category, str(part), part.role or "", *part.words)})
    # "PP" stands for a preposition and its noun phrase.
    asked = [one for word in words for one in (("prep", "np") if word == "pp" else (word,))]
    return len(asked) == len(names) and all(
        word in own or word.strip("{}") in own for word, own in zip(asked, names, strict=True)
    )
