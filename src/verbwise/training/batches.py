"""Examples as tensors, and the loss of the network on them."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoTokenizer

from verbwise.lexicon import Lexicon, VerbClass
from verbwise.model.pieces import Pieces
from verbwise.model.tags import NO_ROLE, ROLES, TAG_COUNT, role_column, tags_of
from verbwise.training.examples import ANY_VOICE, CERTAIN, Example, VerbExample
from verbwise.training.inventory import Inventory
from verbwise.training.network import Network

_CLASS_WEIGHT = 3.5  # against one word's tag
_OPEN_CHOICE_WEIGHT = 0.25
_HIDE_VERB = 0.05
_OTHER_CLASS = 10.0  # the handicap, in logits, of a role that the class lacks
_GIST_WEIGHT = 3.0


def batches_of(
    examples: Sequence[Example],
    words: int,
    seed: int,
    pieces: Callable[[Example], int] = lambda _: 0,
) -> list[list[Example]]:
    """Batches of about `words` words, in random order.

    A batch's sentences are alike in their counts of words and of `pieces`, to need little padding.
    """
    chance = random.Random(seed)
    batches: list[list[Example]] = [[]]
    for example in sorted(
        examples, key=lambda one: (len(one.words), pieces(one) + 2 * chance.random())
    ):
        if (len(batches[-1]) + 1) * (len(example.words) + 2) > words and batches[-1]:
            batches.append([])
        batches[-1].append(example)
    chance.shuffle(batches)
    return batches


class Loss:
    def __init__(self, network: Network, encoder: str, inventory: Inventory) -> None:
        self.tokenizer = tokenizer = AutoTokenizer.from_pretrained(encoder)
        self.special = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
        self._pieces = Pieces(tokenizer.backend_tokenizer, *self.special)
        self.network, self._senses = network, inventory.senses
        self._class_number = {name: number for number, name in enumerate(inventory.class_ids)}
        self._sense_number = {sense: number for number, sense in enumerate(inventory.all_senses)}
        self._class_roles = {top.id: _possible_roles(top) for top in Lexicon.default()}

    def __call__(self, batch: Sequence[Example], chance: random.Random) -> dict[str, Tensor]:
        """The summed losses, by head."""
        pieces, firsts, capitals = zip(*(self._encode(one, chance) for one in batch), strict=True)
        real_pieces = _padded([[True] * len(row) for row in pieces], False)
        states = self.network.encode(
            _padded(pieces, self.tokenizer.pad_token_id),
            _padded(capitals, 0.0),
            real_pieces,
            _padded(firsts, 0),
        )
        kinds = _padded([one.kinds for one in batch], -1)
        scores = self.network.kind(states).log_softmax(dim=2)
        scores = torch.cat([scores, scores[..., 1:].logsumexp(dim=2, keepdim=True)], dim=2)
        losses = {
            "verbs": -scores.gather(2, kinds.clamp(0, ANY_VOICE)[..., None])[kinds >= 0].sum()
        }
        if read := {row: one.gists for row, one in enumerate(batch) if one.gists is not None}:
            guesses = self.network.gist(torch.cat([states[n, : len(read[n])] for n in read]))
            misses = guesses - torch.from_numpy(np.concatenate(list(read.values())))
            losses["gists"] = _GIST_WEIGHT * misses.square().mean(dim=1).sum()
        verbs = [
            (row, verb)
            for row, one in enumerate(batch)
            for verb in one.verbs
            if verb.spans is not None or verb.right or verb.soft
        ]
        if not verbs:
            return losses
        rows, at = torch.tensor([(row, verb.index) for row, verb in verbs]).T
        tags, roles, features = self.network.read_verbs(states, _padded(firsts, 0) > 0, rows, at)
        wanted = _wanted_tags([(verb, len(batch[row].words)) for row, verb in verbs], tags.shape[1])
        losses["arguments"] = -torch.sum(wanted * tags.log_softmax(dim=2))
        losses["roles"] = self._role_loss(roles, [verb for _, verb in verbs])
        if classed := [n for n, (_, verb) in enumerate(verbs) if verb.right or verb.soft]:
            natural = torch.tensor([batch[verbs[n][0]].natural for n in classed])
            losses["classes"] = self._class_loss(
                features[classed], [verbs[n][1] for n in classed], natural
            )
        return losses

    def piece_count(self, example: Example) -> int:
        return len(self._pieces.encode(example.words)[0])

    def _encode(
        self, example: Example, chance: random.Random
    ) -> tuple[list[int], list[int], list[float]]:
        style = chance.random()
        words = example.words
        if style < 0.05:  # as in headlines and chat
            words = [word.upper() if style < 0.01 else word.lower() for word in words]
        pieces, firsts, capitals = self._pieces.encode(words)
        if example.verbs and example.source != "treebank" and chance.random() < _HIDE_VERB:
            # With the verb hidden, its context must tell the class, as for a verb never seen.
            index = chance.choice(example.verbs).index
            for position in range(firsts[index], [*firsts, len(pieces) - 1][index + 1]):
                pieces[position] = self.tokenizer.mask_token_id
        return pieces, firsts, [float(position in capitals) for position in range(len(pieces))]

    def _role_loss(self, scores: Tensor, verbs: Sequence[VerbExample]) -> Tensor:
        """Each known role, against the other roles of its class."""
        known = [
            (row, start, role_column(role), self._class_roles[verb.class_id])
            for row, verb in enumerate(verbs)
            if verb.class_id in self._class_roles
            for role, start, _ in verb.roles
            if role
        ]
        if not known:
            return torch.zeros(())
        rows, starts, right, possible = map(torch.tensor, zip(*known, strict=True))
        rivals = scores[rows, starts] - _OTHER_CLASS * ~possible
        return functional.cross_entropy(rivals, right, reduction="sum")

    def _class_loss(
        self, features: Tensor, verbs: Sequence[VerbExample], natural: Tensor
    ) -> Tensor:
        options = [self._senses.of(verb.readings) for verb in verbs]
        classes = _padded(
            [[self._class_number[sense[1]] for sense, _ in row] for row in options], 0
        )
        senses = _padded(
            [[self._sense_number.get(sense, -1) for sense, _ in row] for row in options], -1
        )
        head_starts = _padded([[head_start for _, head_start in row] for row in options], -1e4)
        everywhere, in_nature = (self.network.priors[senses] * (senses >= 0)[..., None]).unbind(2)
        scores = self.network.classes(features)
        logits = scores.gather(1, classes) + head_starts + everywhere + in_nature * natural[:, None]
        # Where several classes are right, the network's own odds among them are the target.
        right = _padded([verb.right or [False] * len(verb.soft) for verb in verbs], False)
        soft = _padded([verb.soft or [0.0] * len(verb.right) for verb in verbs], 0.0)
        target = torch.where(
            soft.sum(dim=1, keepdim=True) > 0,
            soft,
            logits.detach().masked_fill(~right, -1e5).softmax(dim=1),
        )
        target = target * torch.tensor([verb.weight for verb in verbs])[:, None]
        # The choice among all classes lets a verb with one class teach what that class looks like.
        open_choice = scores[:, 1:].log_softmax(dim=1).gather(1, (classes - 1).clamp(min=0))
        chosen = logits.log_softmax(dim=1) + _OPEN_CHOICE_WEIGHT * open_choice * (classes > 0)
        return -_CLASS_WEIGHT * torch.sum(target * chosen)


def _wanted_tags(verbs: Sequence[tuple[VerbExample, int]], width: int) -> Tensor:
    """For verbs and their sentences' lengths, the probability of each tag, or none if unknown."""
    wanted = np.zeros((len(verbs), width, TAG_COUNT), np.float32)
    for own, (verb, length) in zip(wanted, verbs, strict=True):
        if verb.tag_odds is not None:
            own[:length] = verb.tag_odds
        elif verb.spans is not None:
            own[range(length), tags_of(verb.spans, length)] = CERTAIN
    return torch.from_numpy(wanted) / CERTAIN


def _possible_roles(top: VerbClass) -> list[bool]:
    names = [NO_ROLE, *(role.name for part in top.walk() for role in part.roles)]
    columns = set(map(role_column, names))
    return [column in columns for column in range(len(ROLES))]


def _padded(rows: Sequence[Sequence[float]], filler: float) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])
