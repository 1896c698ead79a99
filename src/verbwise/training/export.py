"""From a trained network to a model folder."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import nn

from verbwise.files import replacing
from verbwise.model.folder import NETWORK, TOKENIZER, Model, write_heads
from verbwise.model.tags import Scores
from verbwise.training.batches import Loss
from verbwise.training.examples import Example
from verbwise.training.graph import export_graph
from verbwise.training.inventory import Inventory


def export(
    loss: Loss,
    inventory: Inventory,
    sample: Sequence[Sequence[Example]] | None,
    folder: Path,
    with_states: bool = False,
) -> Model:
    """Writes the loss's network in int8, ranged on `sample`, or in float if there is none."""
    network = loss.network
    peaks = _peaks(loss, sample) if sample else None
    with replacing(folder / NETWORK) as temporary:
        onnx.save(export_graph(network, peaks, with_states), temporary)
    with replacing(folder / TOKENIZER) as temporary:
        loss.tokenizer.backend_tokenizer.save(str(temporary), pretty=False)
    model = Model(
        folder,
        loss.special,
        tuple(inventory.class_ids),
        network.classes.weight.detach().numpy(),
        network.classes.bias.detach().numpy(),
        dict(zip(inventory.all_senses, network.priors.sum(dim=1).tolist(), strict=True)),
        role_weights={},
    )
    write_heads(model)
    return model


def _peaks(loss: Loss, sample: Sequence[Sequence[Example]]) -> dict[nn.Module, Scores]:
    peaks: dict[nn.Module, Scores] = {}

    def note(layer: nn.Module, inputs: tuple[torch.Tensor]) -> None:
        seen = inputs[0].abs().flatten(0, -2).amax(dim=0).float().numpy()
        peaks[layer] = np.maximum(peaks.get(layer, 0), seen)

    hooks = [
        one.register_forward_pre_hook(note)
        for one in loss.network.modules()
        if isinstance(one, nn.Linear)
    ]
    with torch.no_grad():
        for batch in sample:
            loss(batch, random.Random(0))
    for hook in hooks:
        hook.remove()
    return peaks
