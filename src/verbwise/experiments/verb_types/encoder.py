"""A verb as the mean state of its word pieces in its contexts, under a pretrained encoder."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
import transformers

from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types.contexts import Context
from verbwise.induction.neighbours import Matrix

LAYERS = 4
"""Higher layers cost more, and say more about the sentence but no more about the verb."""

_BATCH = 64
_MOST_PIECES = 128


class Encoder:
    """The first layers of a Hugging Face encoder, as published: nothing here trains them."""

    def __init__(self, name: str) -> None:
        self.name = name
        transformers.logging.set_verbosity_error()  # It would list the layers that are left out.
        transformers.logging.disable_progress_bar()
        dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        try:
            config = transformers.AutoConfig.from_pretrained(name)
            config.num_hidden_layers = min(config.num_hidden_layers, LAYERS)
            self._model = transformers.AutoModel.from_pretrained(name, config=config, dtype=dtype)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, add_prefix_space=True
            )
        except (OSError, ValueError) as error:
            raise VerbwiseError(f"{name}: cannot be loaded as an encoder: {error}") from error
        # A folder's model can be trained further under the same name, which changes its biases.
        biases = torch.cat([one.detach() for one in self._model.parameters() if one.ndim == 1])
        self.identity = name, LAYERS, hashlib.sha256(biases.float().numpy().data).hexdigest()

    @torch.inference_mode()
    def states(self, verbs: Sequence[Sequence[Context]]) -> Matrix:
        """A row for each verb's contexts."""
        owners = torch.tensor([row for row, some in enumerate(verbs) for _ in some])
        contexts = [context for some in verbs for context in some]
        encoded = self._tokenizer(
            [context.words for context in contexts],
            is_split_into_words=True,
            truncation=True,
            max_length=_MOST_PIECES,
        )
        by_length: dict[int, list[int]] = defaultdict(list)  # so that nothing is padded
        for at, pieces in enumerate(encoded["input_ids"]):
            by_length[len(pieces)].append(at)
        total = torch.zeros(len(verbs), self._model.config.hidden_size)
        for alike in by_length.values():
            for start in range(0, len(alike), _BATCH):
                batch = alike[start : start + _BATCH]
                ids = torch.tensor([encoded["input_ids"][at] for at in batch])
                states = self._model(input_ids=ids).last_hidden_state.float()
                own = torch.tensor(
                    [[word == contexts[at].verb for word in encoded.word_ids(at)] for at in batch]
                )
                shares = own / own.sum(1, keepdim=True).clamp(min=1)
                total.index_add_(0, owners[batch], (shares[..., None] * states).sum(1))
        return np.asarray(total.numpy() / [[len(some)] for some in verbs], np.float32)
