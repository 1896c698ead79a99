"""The main job: text in, events out."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import accumulate

from verbwise.analysis.assertion import assertions, without_false_negation
from verbwise.analysis.events import EventBuilder, Sentence
from verbwise.analysis.values import Analysis, Event, Span
from verbwise.errors import VerbwiseError
from verbwise.files import StrPath
from verbwise.lexicon import Lexicon
from verbwise.model.folder import read_lexicon, read_model
from verbwise.model.tagger import Scored, TaggedVerb, Tagger, decode
from verbwise.text.sentences import split_sentences

# The network and the Python around it each run faster when they take turns less often.
_SENTENCES_A_TURN = 48


class Analyzer:
    """A model and a lexicon, ready to analyse. One may be shared between threads.

    `model` is a model folder. `lexicon` is a `Lexicon`, or a path as for `Lexicon.of`.
    Where a model was adapted under a lexicon of its own, that stands for the built-in one.
    `threads` is how many sentences are in the network at once; results do not depend on it.
    """

    def __init__(
        self,
        model: StrPath | None = None,
        lexicon: Lexicon | StrPath | None = None,
        threads: int | None = 1,
    ) -> None:
        if threads is not None and threads < 1:
            raise VerbwiseError(f"threads must be 1 or more, not {threads}")
        if lexicon is None or lexicon is Lexicon.default():
            lexicon = read_lexicon(model)
        elif not isinstance(lexicon, Lexicon):
            lexicon = read_lexicon(model, [lexicon])
        self.lexicon, self.model, self.threads = lexicon, read_model(model), threads or 1
        self.tagger = Tagger(self.model)
        self.builder = EventBuilder(self.model, lexicon)

    def analyze(self, text: str) -> Analysis:
        """The events of a text of any length."""
        return next(self.analyze_many([text]))

    def analyze_many(self, texts: Iterable[str]) -> Iterator[Analysis]:
        """An analysis for each text, in order. It reads a few dozen sentences ahead."""
        if isinstance(texts, str):
            raise TypeError("analyze_many takes many texts. For one, call analyze")
        return self.analyze_split((text, split(text)) for text in texts)

    def analyze_tokens(self, tokens: Sequence[str]) -> Analysis:
        """One sentence that was split elsewhere. Its text is the tokens joined by spaces."""
        if isinstance(tokens, str):
            raise TypeError("analyze_tokens takes a list of tokens. For a text, call analyze")
        text = " ".join(tokens)
        starts = accumulate((len(token) + 1 for token in tokens), initial=0)
        offsets = [
            (at, at + len(token))
            for at, token in zip(starts, tokens, strict=False)
            if token.strip()
        ]
        sentences = [Sentence.of(text, 0, len(text), offsets)] if offsets else []
        return next(self.analyze_split([(text, sentences)]))

    def analyze_split(self, texts: Iterable[tuple[str, Sequence[Sentence]]]) -> Iterator[Analysis]:
        """As `analyze_many`, for texts that come with their sentences and words."""
        waiting: list[tuple[str, Sequence[Sentence]]] = []
        count = 0
        for text, sentences in texts:
            waiting.append((text, sentences))
            count += len(sentences) or 1
            if count >= _SENTENCES_A_TURN:
                yield from self._analyses(waiting)
                waiting, count = [], 0
        yield from self._analyses(waiting)

    def tag(self, sentences: Sequence[Sentence]) -> Iterator[list[TaggedVerb]]:
        """What the network finds in each sentence, before the lexicon is asked."""
        for start in range(0, len(sentences), _SENTENCES_A_TURN):
            turn = sentences[start : start + _SENTENCES_A_TURN]
            if self.threads == 1 or len(turn) == 1:
                scores = list(map(self._score, turn))
            else:
                with ThreadPoolExecutor(self.threads) as pool:
                    scores = list(pool.map(self._score, turn))
            for sentence, windows in zip(turn, scores, strict=True):
                yield _verbs(sentence, windows)

    def event_as(self, sentence: Sentence, position: int, class_id: str) -> Event:
        """The event that word `position` makes if it is a verb of the given class or subclass."""
        windows = self.tagger.score(sentence.words, [position])
        verbs = {verb.position: verb for verb in _verbs(sentence, windows)}
        lowered = [word.lower() for word in sentence.words]
        asserted = assertions(lowered, list(verbs.values()))
        return self.builder.event(sentence, lowered, verbs[position], asserted, class_id)

    def _score(self, sentence: Sentence) -> list[Scored]:
        return list(self.tagger.score(sentence.words))

    def _analyses(self, texts: Sequence[tuple[str, Sequence[Sentence]]]) -> list[Analysis]:
        tagged = self.tag([sentence for _, sentences in texts for sentence in sentences])
        return [
            Analysis(
                text,
                tuple([sentence.span for sentence in sentences]),
                tuple(
                    [event for one in sentences for event in self.builder.events(one, next(tagged))]
                ),
            )
            for text, sentences in texts
        ]


def _verbs(sentence: Sentence, windows: Iterable[Scored]) -> list[TaggedVerb]:
    verbs = (verb for window in windows for verb in decode(window))
    return [without_false_negation(sentence.words, verb) for verb in verbs]


def split(text: str) -> list[Sentence]:
    """The sentences of a text, each with its words."""
    if not isinstance(text, str):
        raise TypeError(f"a text must be a str, not {type(text).__name__}")
    return [
        Sentence(text, Span(text[start:end], start, end), offsets, words)
        for start, end, offsets, words in split_sentences(text)
    ]


@cache
def default_analyzer() -> Analyzer:
    return Analyzer()


def analyze(text: str) -> Analysis:
    """The events of a text, by the shipped model and the built-in lexicon."""
    return default_analyzer().analyze(text)


def analyze_many(texts: Iterable[str]) -> Iterator[Analysis]:
    """An analysis for each text, lazily and in order: the fast way for many texts."""
    return default_analyzer().analyze_many(texts)
