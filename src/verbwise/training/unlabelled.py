"""Sentences without labels, for the teacher to label."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from verbwise.analysis.analyzer import split
from verbwise.model.tagger import WINDOW
from verbwise.text.lemmas import Lemmatizer
from verbwise.training.examples import Example
from verbwise.training.inventory import Inventory

CORPUS, REWORDED = "corpus", "reworded"

_PERSONAL = {"I", "you", "You", "we", "We"}
_SPOKEN_WORDS = 26
_ONE_IN = 12  # sentences is taken whatever it holds
_CARELESS, _RUN_ON, _SLIP, _SWAP = 0.12, 0.3, 0.06, 0.4


def corpus_examples(lines: Iterable[str], inventory: Inventory, words: int) -> Iterator[Example]:
    """About `words` words of the corpus, some of them as a careless writer would type them."""
    chance = random.Random(0)
    before: Sequence[str] = ()
    for sentence in _chosen(lines, inventory, enough=words / 30_000):
        if words <= 0:
            return
        typed = sentence
        if chance.random() < _CARELESS:
            run_on = len(before) + len(sentence) < WINDOW // 2 and chance.random() < _RUN_ON
            typed = carelessly([*before, *sentence] if run_on else sentence, chance)
        yield Example(CORPUS, True, typed, (), ())
        before, words = sentence, words - len(typed)


def carelessly(words: Sequence[str], chance: random.Random) -> Sequence[str]:
    """With little punctuation, few capitals, and now and then a letter left out."""
    typed = []
    for word in words:
        if word.isalpha() and len(word) > 3 and chance.random() < _SLIP:
            lost = chance.randrange(1, len(word))
            word = word[:lost] + word[lost + 1 :]
        if any(map(str.isalnum, word)) or chance.random() < 0.2:
            typed.append(word.lower() if chance.random() < 0.6 else word)
    return typed or words


def reworded(examples: Sequence[Example], times: int) -> Iterator[Example]:
    """The treebank's sentences, with words swapped for others seen between the same neighbours.

    The corpus is edited prose: these show the teacher's reading of mail, reviews and forums.
    """
    chance = random.Random(0)
    fillers: dict[tuple[str, str], list[str]] = defaultdict(list)
    for words in (example.words for example in examples):
        for left, word, right in zip(words, words[1:], words[2:], strict=False):
            fillers[left, right].append(word)
    originals = [one.words for one in examples if one.source == "treebank" and one.verbs]
    for original in originals * times:
        new = list(original)
        for index in range(1, len(new) - 1):
            if chance.random() < _SWAP:
                new[index] = chance.choice(
                    fillers.get((new[index - 1], new[index + 1]), [new[index]])
                )
        if new != list(original) and len(new) <= WINDOW // 2:
            yield Example(REWORDED, True, new, (), ())


def _chosen(lines: Iterable[str], inventory: Inventory, enough: float) -> Iterator[Sequence[str]]:
    """Sentences with an ambiguous verb not yet seen `enough` times, short speech, and a sample."""
    lemmatizer = Lemmatizer()
    senses = Counter(lemma for lemma, _ in inventory.all_senses)
    ambiguous = {lemma for lemma, count in senses.items() if count > 2}
    seen: Counter[str] = Counter()
    for number, line in enumerate(lines):
        for words in (one.words for one in split(line) if len(one.words) <= WINDOW // 2):
            verbs = ambiguous.intersection(
                lemmatizer.lemmas(word)[0]
                for word in words
                if word.islower() and (word.endswith(("ed", "ing")) or not lemmatizer.knows(word))
            )
            spoken = len(words) <= _SPOKEN_WORDS and not _PERSONAL.isdisjoint(words)
            if spoken or number % _ONE_IN == 0 or any(seen[verb] < enough for verb in verbs):
                seen.update(verbs)
                yield words
