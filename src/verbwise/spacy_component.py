"""The spaCy component: `nlp.add_pipe("verbwise")` sets `doc._.events`.

Every spaCy pipeline imports this module for its entry point, so importing it loads nothing
heavy and claims no extension name.
"""

import json
import os
import shutil
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

import verbwise
from verbwise.errors import VerbwiseError, needs_extra
from verbwise.files import StrPath, open_text, write_text

with needs_extra("spacy"):
    import srsly
    from spacy.attrs import IDX, IS_SPACE, LENGTH
    from spacy.language import Language
    from spacy.tokens import Doc, Span

if TYPE_CHECKING:
    from verbwise.analysis.events import Sentence

FORMAT = 1

# spaCy's own form of key for a Doc's extension. `Span.as_doc` and `Doc.from_docs` leave such
# values behind, as they must: the offsets would be wrong in the new Doc.
_KEY: Any = ("._.", "events", None, None)
_COPIES = "copies.json"

# A saved event names its frame, so reading it back takes the lexicon that made it. A saved Doc
# picks among the components of this process, by their settings; it never opens a path.
_FINDERS: dict[str, "EventFinder"] = {}


@dataclass(frozen=True)
class DocEvent:
    """An `Event` whose spans are spaCy's. Its other attributes are those of `.event`."""

    doc: Doc
    event: "verbwise.Event"

    @property
    def verb(self) -> Span:
        return self._span(self.event.verb, self.event.class_id)

    @property
    def particle(self) -> Span | None:
        return self._span(self.event.particle) if self.event.particle else None

    @property
    def sentence(self) -> Span:
        return self._span(self.event.sentence)

    @property
    def arguments(self) -> tuple[Span, ...]:
        """Every argument, labelled as in PropBank."""
        return tuple(self._span(one, one.label) for one in self.event.arguments)

    @cached_property
    def roles(self) -> dict[str, Span]:
        return {role: self._span(one, role) for role, one in self.event.roles.items()}

    @cached_property
    def fillers(self) -> dict[str, Span]:
        """The roles less their prepositions."""
        return {role: self._span(one.filler, role) for role, one in self.event.roles.items()}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # copying looks for its hooks before there is an `event`
            raise AttributeError(name)
        return getattr(self.event, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *dir(self.event)})

    def __repr__(self) -> str:
        roles = "".join(f" {role}={one.text!r}" for role, one in self.event.roles.items())
        return f"<DocEvent {self.event.verb.text!r} {self.event.class_id}{roles}>"

    def _span(self, span: "verbwise.Span", label: str | None = None) -> Span:
        # A later component may have merged the tokens at either end.
        found = self.doc.char_span(span.start, span.end, label or "", alignment_mode="expand")
        return cast(Span, found)


class EventFinder:
    """The pipeline component. The model loads at the first Doc, once in each process."""

    def __init__(self, model: str | None, lexicon: Sequence[str]) -> None:
        self._model, self._lexicon_paths = model, tuple(lexicon)
        self._settings = json.dumps({"model": model, "lexicon": self._lexicon_paths})
        self._copies: dict[str, Path] = {}
        # A session cannot be used across a fork, so a child leaves its parent's alone.
        self._analyzers: dict[int, verbwise.Analyzer] = {}
        self._lexicon: verbwise.Lexicon | None = None
        self._register()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_analyzers": {}, "_lexicon": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = state
        self._register()

    @property
    def lexicon(self) -> "verbwise.Lexicon":
        if self._lexicon is None:
            from verbwise.model.folder import read_lexicon

            self._lexicon = read_lexicon(self._folder(), map(self._path, self._lexicon_paths))
        return self._lexicon

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        """Batches by sentences, as `analyze_many` does, so `batch_size` has no effect."""
        waiting: deque[Doc] = deque()

        def split() -> Iterator[tuple[str, list["Sentence"]]]:
            for doc in docs:
                waiting.append(doc)
                text = doc.text
                yield text, _sentences(doc, text)

        settings = None if self.lexicon is verbwise.Lexicon.default() else self._settings
        for analysis in self._analyzer().analyze_split(split()):
            doc = waiting.popleft()
            doc.user_data[_KEY] = _Kept(analysis, settings)
            yield doc

    def to_disk(self, path: StrPath, exclude: Iterable[str] = ()) -> None:
        """Copies a user's model and lexicon into the pipeline, so that it can be moved."""
        names = {}
        for number, given in enumerate(filter(None, (self._model, *self._lexicon_paths))):
            source = self._path(given)
            names[given] = f"{number}-{source.name.removeprefix(f'{number}-')}"
            target = Path(path, names[given])
            if target.resolve() != source.resolve():
                target.parent.mkdir(parents=True, exist_ok=True)
                if target.is_dir():
                    shutil.rmtree(target)
                (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
        with write_text(Path(path, _COPIES)) as file:
            json.dump({"format": FORMAT, "copies": names}, file)

    def from_disk(self, path: StrPath, exclude: Iterable[str] = ()) -> Self:
        with open_text(Path(path, _COPIES)) as file:
            saved = json.load(file)
        _check_format(saved, str(path))
        folder = Path(path).resolve()
        self._copies = {given: folder / name for given, name in saved["copies"].items()}
        self._analyzers, self._lexicon = {}, None
        return self

    def _register(self) -> None:
        if not Doc.has_extension("events"):
            Doc.set_extension("events", getter=_events)
        elif Doc.get_extension("events")[2] is not _events:
            raise VerbwiseError(
                'other code has taken doc._.events. To free it, call Doc.remove_extension("events")'
            )
        if self._model or self._lexicon_paths:
            _FINDERS[self._settings] = self

    def _folder(self) -> Path | None:
        return self._path(self._model) if self._model else None

    def _path(self, given: str) -> Path:
        return self._copies.get(given, Path(given))

    def _analyzer(self) -> "verbwise.Analyzer":
        process = os.getpid()
        if process not in self._analyzers:
            self._analyzers[process] = verbwise.Analyzer(self._folder(), self.lexicon)
        return self._analyzers[process]


@Language.factory(
    "verbwise", default_config={"model": None, "lexicon": []}, assigns=["doc._.events"]
)
def make_component(
    nlp: Language, name: str, model: str | None, lexicon: str | list[str]
) -> EventFinder:
    from spacy.lang.en import English

    if not isinstance(nlp, English) and nlp.lang not in (None, "en", "xx"):
        raise VerbwiseError(f'verbwise reads English, and this pipeline is for "{nlp.lang}"')
    return EventFinder(
        None if model == "default" else model, [lexicon] if isinstance(lexicon, str) else lexicon
    )


def _sentences(doc: Doc, text: str) -> list["Sentence"]:
    """The Doc's tokens, less white space, in its sentences or, if it has none, in verbwise's."""
    from verbwise.analysis.events import Sentence
    from verbwise.text.sentences import sentence_spans

    tokens = doc.to_array([IDX, LENGTH, IS_SPACE]).tolist()
    words = [(start, start + length) for start, length, space in tokens if not space]
    if doc.has_annotation("SENT_START"):
        starts = [sentence.start_char for sentence in doc.sents]
    else:
        starts = [start for start, _ in sentence_spans(text)]
    cuts = [0, *[bisect_left(words, (start,)) for start in starts[1:]], len(words)]
    return [
        Sentence.of(text, words[first][0], words[after - 1][1], words[first:after])
        for first, after in pairwise(cuts)
        if first < after
    ]


@dataclass(frozen=True)
class _Kept:
    """An analysis in a Doc's user data. It becomes plain data only when the Doc is saved."""

    analysis: "verbwise.Analysis"
    settings: str | None  # the component's, unless its lexicon is the built-in one


def _encode(value: Any, chain: Callable[[Any], Any] | None = None) -> Any:
    if isinstance(value, _Kept):
        record = json.dumps(value.analysis.to_dict(), separators=(",", ":"))
        return {"format": FORMAT, "settings": value.settings, "analysis": record}
    return chain(value) if chain else value


srsly.msgpack_encoders.register("verbwise", func=_encode)


def _decode(saved: dict[str, Any]) -> _Kept:
    _check_format(saved, "this Doc")
    settings = saved["settings"]
    if settings and settings not in _FINDERS:
        raise VerbwiseError(
            "this Doc was analysed with another lexicon. Load its pipeline, or call "
            f'nlp.add_pipe("verbwise", config={json.loads(settings)})'
        )
    lexicon = _FINDERS[settings].lexicon if settings else None
    return _Kept(verbwise.Analysis.from_dict(json.loads(saved["analysis"]), lexicon), settings)


def _events(doc: Doc) -> list[DocEvent]:
    kept = doc.user_data.get(_KEY)
    if kept is None:
        raise VerbwiseError(
            "this Doc has not been through the verbwise component, "
            "or comes from a DocBin made without store_user_data=True"
        )
    if not isinstance(kept, _Kept):
        kept = doc.user_data[_KEY] = _decode(kept)
    return [DocEvent(doc, event) for event in kept.analysis.events]


def _check_format(saved: dict[str, Any], place: str) -> None:
    if saved["format"] != FORMAT:
        raise VerbwiseError(f"{place}: saved in format {saved['format']}: upgrade verbwise")
