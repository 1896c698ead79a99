"""Narrowing the encoder: the attention heads and inner units that matter least are cut out."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from verbwise.training.batches import Loss
from verbwise.training.examples import Example

_UNITS_A_BLOCK = 64  # the int8 kernels are fastest on whole blocks


def prune(loss: Loss, batches: Sequence[Sequence[Example]], heads: float, units: float) -> None:
    """Keeps a share of the heads and of the units, taken from whichever layers have the best."""
    layers = loss.network.encoder.encoder.layer
    size = layers[0].attention.self.attention_head_size
    after_heads = [layer.attention.output.dense for layer in layers]
    after_units = [layer.output.dense for layer in layers]
    worth = _worth(loss, batches, dict.fromkeys(after_heads, size) | dict.fromkeys(after_units, 1))
    kept_heads = _best([worth[one] for one in after_heads], heads, 1)
    kept_units = _best([worth[one] for one in after_units], units, _UNITS_A_BLOCK)
    for layer, own_heads, own_units in zip(layers, kept_heads, kept_units, strict=True):
        attention, output = layer.attention.self, layer.attention.output.dense
        columns = (own_heads[:, None] * size + torch.arange(size)).flatten()
        _narrow([attention.query, attention.key, attention.value], output, columns)
        _narrow([layer.intermediate.dense], layer.output.dense, own_units)


def _worth(
    loss: Loss, batches: Sequence[Sequence[Example]], group_sizes: Mapping[nn.Module, int]
) -> dict[nn.Module, Any]:
    """How far, to first order, the sentences' losses move without each group of inputs."""
    worth: dict[nn.Module, Any] = dict.fromkeys(group_sizes, 0)

    def watch(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        values = inputs[0].detach().float()

        def note(gradient: Tensor) -> None:
            by_sentence = (gradient * values).sum(dim=1).unflatten(1, (-1, group_sizes[layer]))
            worth[layer] += by_sentence.sum(dim=2).abs().sum(dim=0)

        inputs[0].register_hook(note)

    hooks = [layer.register_forward_pre_hook(watch) for layer in group_sizes]
    for batch in batches:
        torch.stack(list(loss(batch, random.Random(0)).values())).sum().backward()
    for hook in hooks:
        hook.remove()
    loss.network.zero_grad()
    return worth


def _best(worths: Sequence[Tensor], share: float, block: int) -> list[Tensor]:
    """Each layer's indexes among the top `share` of all, in whole blocks."""
    least = torch.cat(list(worths)).quantile(1 - share)
    counts = [max(round(int((worth >= least).sum()) / block), 1) * block for worth in worths]
    return [
        worth.argsort(descending=True)[:count].sort().values
        for worth, count in zip(worths, counts, strict=True)
    ]


def _narrow(sources: Sequence[nn.Linear], target: nn.Linear, kept: Tensor) -> None:
    for source in sources:
        source.weight = nn.Parameter(source.weight[kept])
        source.bias = nn.Parameter(source.bias[kept])
    target.weight = nn.Parameter(target.weight[:, kept].contiguous())
