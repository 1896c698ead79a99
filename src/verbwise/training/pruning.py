"""Narrowing the encoder: the attention heads and inner units that matter least are cut out."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from verbwise.training.batches import Loss
from verbwise.training.examples import Example
from verbwise.training.network import Network

_UNITS_A_BLOCK = 64  # the int8 kernels are fastest on whole blocks
_RIDGE = 1e-3


def prune(
    network: Network, loss: Loss, batches: Sequence[Sequence[Example]], heads: float, units: float
) -> None:
    """Keeps a share of the heads and of the units, taken from whichever layers have the best."""
    layers = network.encoder.encoder.layer
    size = layers[0].attention.self.attention_head_size
    after_heads = [layer.attention.output.dense for layer in layers]
    after_units = [layer.output.dense for layer in layers]
    harm, products = _measure(
        loss, batches, {**dict.fromkeys(after_heads, size), **dict.fromkeys(after_units, 1)}
    )
    network.zero_grad()
    kept_heads = _best([harm[one] for one in after_heads], heads, 1)
    kept_units = _best([harm[one] for one in after_units], units, _UNITS_A_BLOCK)
    for layer, own_heads, own_units in zip(layers, kept_heads, kept_units, strict=True):
        attention, output = layer.attention.self, layer.attention.output.dense
        columns = (own_heads[:, None] * size + torch.arange(size)).flatten()
        _narrow([attention.query, attention.key, attention.value], output, columns, products)
        _narrow([layer.intermediate.dense], layer.output.dense, own_units, products)


def _measure(
    loss: Loss, batches: Sequence[Sequence[Example]], groups: dict[nn.Module, int]
) -> tuple[dict[nn.Module, Any], dict[nn.Module, Any]]:
    """For each layer: how much the loss hangs on each group of inputs, and the inputs' products."""
    harm: dict[nn.Module, Any] = dict.fromkeys(groups, 0)
    products: dict[nn.Module, Any] = dict.fromkeys(groups, 0)

    def watch(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        values = inputs[0].detach().float()
        products[layer] += values.flatten(0, 1).T @ values.flatten(0, 1)

        def note(gradient: Tensor) -> None:
            by_sentence = (gradient * values).sum(dim=1).unflatten(1, (-1, groups[layer]))
            harm[layer] += by_sentence.sum(dim=2).abs().sum(dim=0)

        inputs[0].register_hook(note)

    hooks = [layer.register_forward_pre_hook(watch) for layer in groups]
    for batch in batches:
        torch.autograd.backward(
            list(one for one in loss(batch, random.Random(0)).values() if one.requires_grad)
        )
    for hook in hooks:
        hook.remove()
    return harm, products


def _best(harms: Sequence[Tensor], share: float, block: int) -> list[Tensor]:
    """Each layer's indexes among the top `share` of all, in whole blocks."""
    # Each layer is measured against its own mean, or the first ones would take everything.
    relative = [harm / harm.mean() for harm in harms]
    least = torch.cat(relative).quantile(1 - share)
    counts = [max(round(int((one >= least).sum()) / block), 1) * block for one in relative]
    return [
        harm.argsort(descending=True)[:count].sort().values
        for harm, count in zip(harms, counts, strict=True)
    ]


def _narrow(
    sources: Sequence[nn.Linear], target: nn.Linear, kept: Tensor, products: dict[nn.Module, Tensor]
) -> None:
    for source in sources:
        source.weight = nn.Parameter(source.weight[kept])
        source.bias = nn.Parameter(source.bias[kept])
    # By least squares, the inputs that stay take over what they can of the others' work.
    rows, weight = products[target][kept].double(), target.weight.detach().double()
    ridge = _RIDGE * rows[:, kept].diagonal().mean()
    square = rows[:, kept] + ridge * torch.eye(len(kept))
    solved = torch.linalg.solve(square, rows @ weight.T + ridge * weight.T[kept])
    target.weight = nn.Parameter(solved.T.float().contiguous())
