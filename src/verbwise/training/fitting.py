"""The training loop, with checkpoints from which it resumes."""

import logging
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from verbwise.files import replacing
from verbwise.training.batches import Loss
from verbwise.training.examples import Example

log = logging.getLogger(__name__)

_CHECKPOINT_SECONDS = 300
_WARM_UP = 0.04
_HEAD_RATE, _PRIOR_RATE = 2e-3, 1e-2


def fit(loss: Loss, batches: Sequence[Sequence[Example]], rate: float, checkpoint: Path) -> None:
    """Trains the loss's network on the batches, going on from `checkpoint` if it exists."""
    network = loss.network
    trained = {name: one for name, one in network.named_parameters() if one.requires_grad}
    encoder = [one for name, one in trained.items() if name.startswith("encoder.")]
    heads = [one for name, one in trained.items() if not name.startswith(("encoder.", "priors"))]
    rates = (rate, _HEAD_RATE, _PRIOR_RATE)
    groups = [{"params": group} for group in (encoder, heads, [network.priors])]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    done = _restore(checkpoint, trained, optimizer) if checkpoint.exists() else 0
    network.train()
    torch.set_flush_denormal(True)
    totals: dict[str, float] = defaultdict(float)
    saved = time.monotonic()
    for step in range(done, len(batches)):
        progress = (step + 0.5) / len(batches)
        for group, peak in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = peak * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
        losses = loss(batches[step], random.Random(step))
        words = sum(len(example.words) for example in batches[step])
        torch.autograd.backward(torch.stack(list(losses.values())).sum() / words)
        torch.nn.utils.clip_grad_norm_(trained.values(), 2.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        totals["words"] += words
        for name, value in losses.items():
            totals[name] += value.item()
        if (step + 1) % 100 == 0:
            count = totals.pop("words")
            shown = ", ".join(f"{name} {value / count:.3f}" for name, value in totals.items())
            log.info("step %d of %d, loss a word: %s", step + 1, len(batches), shown)
            totals.clear()
        if time.monotonic() - saved > _CHECKPOINT_SECONDS or step + 1 == len(batches):
            _save(checkpoint, trained, optimizer, step + 1)
            saved = time.monotonic()
    network.eval()


def _save(
    path: Path, trained: dict[str, torch.nn.Parameter], optimizer: torch.optim.Optimizer, done: int
) -> None:
    tensors = {"done": torch.tensor(done)}
    for name, parameter in trained.items():
        tensors[name] = parameter.data
        tensors.update({f"{name}/{key}": one for key, one in optimizer.state[parameter].items()})
    with replacing(path) as temporary:
        save_file(tensors, temporary)


def _restore(
    path: Path, trained: dict[str, torch.nn.Parameter], optimizer: torch.optim.Optimizer
) -> int:
    tensors = load_file(path)
    done = int(tensors.pop("done"))
    for key, tensor in tensors.items():
        name, _, state = key.partition("/")
        if state:
            optimizer.state[trained[name]][state] = tensor.clone()
        else:
            trained[name].data.copy_(tensor)
    return done
