"""The network: one pass of an encoder, and heads for verbs, arguments and classes."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from transformers import AutoModel

from verbwise.model.tags import ROLES, TAG_COUNT
from verbwise.training.examples import GIST

REACH = 24  # distances from the verb, in words, that are told apart
POOLS = 3  # attention heads with which the class looks at the arguments


@dataclass(frozen=True)
class Shape:
    """A pretrained encoder, how many of its layers are kept and frozen, and the heads' sizes."""

    encoder: str
    layers: int
    frozen: int = 0
    pair: int = 128
    hidden: int = 96
    dropout: float = 0.0


class Network(nn.Module):
    def __init__(self, shape: Shape, class_count: int, sense_count: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            shape.encoder,
            num_hidden_layers=shape.layers,
            add_pooling_layer=False,
            attn_implementation="eager",  # on sentences, the fused kernel is slower to train
            hidden_dropout_prob=shape.dropout,
            attention_probs_dropout_prob=0.0,
        )
        width = self.encoder.config.hidden_size
        self.capital = nn.Parameter(torch.zeros(width))  # an uncased encoder cannot see capitals
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        if shape.frozen:
            for part in (
                self.capital,
                self.encoder.embeddings,
                self.encoder.encoder.layer[: shape.frozen],
            ):
                part.requires_grad_(False)
        self.kind = nn.Linear(width, 3)
        self.word = nn.Linear(width, 3 * shape.pair)
        self.verb = nn.Linear(width, 2 * shape.pair)
        self.distance = nn.Embedding(2 * REACH + 1, shape.pair)
        self.lstm = nn.LSTM(shape.pair, shape.hidden, bidirectional=True)
        self.tags = nn.Linear(2 * shape.hidden, TAG_COUNT + POOLS)
        self.roles = nn.Linear(2 * shape.hidden, len(ROLES))
        self.mix = nn.Linear(width + POOLS * shape.pair, 256)
        self.unmix = nn.Linear(256, width)
        self.classes = nn.Linear(width, class_count)
        self.gist = nn.Linear(width, GIST)  # guesses a teacher's states, and is not exported
        # Each sense's prior everywhere, and what is added where senses come in natural proportion.
        self.priors = nn.Parameter(torch.zeros(sense_count, 2))
        nn.init.normal_(self.distance.weight, std=0.3)
        nn.init.normal_(self.classes.weight, std=0.005)
        nn.init.zeros_(self.unmix.weight)

    def encode(self, pieces: Tensor, capitals: Tensor, real: Tensor, firsts: Tensor) -> Tensor:
        """The state of each word, which is that of its first piece."""
        embedded = (
            self.encoder.embeddings.word_embeddings(pieces) + capitals[..., None] * self.capital
        )
        with _half_precision():
            states = self.encoder(inputs_embeds=embedded, attention_mask=real).last_hidden_state
        words = states.gather(1, firsts[..., None].expand(-1, -1, states.shape[2])).float()
        return nn.functional.dropout(words, 0.1, self.training)

    def read_verbs(
        self, states: Tensor, real: Tensor, rows: Tensor, at: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """For the verbs at `states[rows, at]`: each word's tags and roles, and class features."""
        verbs = states[rows, at]
        with _half_precision():
            words = self.word(states)
        word_sum, word_product, values = words.float()[rows].chunk(3, dim=2)
        verb_sum, verb_product = self.verb(verbs)[:, None].chunk(2, dim=2)
        distance = (torch.arange(states.shape[1]) - at[:, None]).clamp(-REACH, REACH) + REACH
        pairs = (word_sum + verb_sum + word_product * verb_product + self.distance(distance)).relu()
        with _half_precision():
            read = self.lstm((pairs * real[rows, :, None]).transpose(0, 1))[0].transpose(0, 1)
            scores, roles = self.tags(read), self.roles(read)
        tags, attention = scores.float().split([TAG_COUNT, POOLS], dim=2)
        weights = attention.masked_fill(~real[rows, :, None], -1e4).softmax(dim=1)
        pooled = (weights.transpose(1, 2) @ values).flatten(1)
        features = verbs + self.unmix(self.mix(torch.cat([verbs, pooled], dim=1)).relu())
        return tags, roles.float(), features


def _half_precision() -> torch.autocast:
    # PyTorch has no public test for a processor on which bfloat16 is fast.
    return torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported())
