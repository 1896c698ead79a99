"""The trained network as an ONNX graph, written out by hand so that it uses the fused kernels."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from verbwise.model.tags import TAG_COUNT, Scores
from verbwise.training.network import POOLS, REACH, Network

# Without VNNI, two products of a byte and a weight are added in 16 bits: 2 * 255 * 64 just fits.
WEIGHT_LIMIT = 64
_LOUD_UNITS = 16
_CONTRIBUTED = {"Attention", "QAttention", "DynamicQuantizeMatMul", "DynamicQuantizeLSTM"}


def export_graph(
    network: Network, peaks: Mapping[nn.Module, Scores] | None, with_states: bool
) -> onnx.ModelProto:
    """In float, or in int8 given the largest value of each input of each linear layer."""
    graph = _Graph(peaks)
    states = _encoder(graph, network)
    odds, verbs, kinds = _find_verbs(graph, network, states)
    tags, roles, features = _read_verbs(graph, network, states, verbs)
    outputs = {
        "odds": odds,
        "verbs": verbs,
        "kinds": kinds,
        "tags": tags,
        "roles": roles,
        "features": features,
        **({"states": states} if with_states else {}),
    }
    graph.nodes += [
        helper.make_node("Identity", [value], [name]) for name, value in outputs.items()
    ]

    def declare(name: str, shape: list[str | int] | None) -> onnx.ValueInfoProto:
        whole = name in ("pieces", "firsts", "verbs")
        return helper.make_tensor_value_info(
            name, TensorProto.INT64 if whole else TensorProto.FLOAT, shape
        )

    inputs = [
        declare("pieces", ["p"]),
        declare("capitals", ["p", 1]),
        declare("firsts", ["w"]),
        declare("bias", ["w"]),
    ]
    return helper.make_model(
        helper.make_graph(
            graph.nodes,
            "verbwise",
            inputs,
            [declare(name, None) for name in outputs],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )


class _Graph:
    def __init__(self, peaks: Mapping[nn.Module, Scores] | None) -> None:
        self.peaks = peaks
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> Any:
        """Adds a node and names its outputs. An input that is no name becomes a constant."""
        names = [f"{kind}{len(self.nodes)}.{number}" for number in range(outputs)]
        domain = "com.microsoft" if kind in _CONTRIBUTED else ""
        sources = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        self.nodes.append(helper.make_node(kind, sources, names, domain=domain, **attributes))
        return names if outputs > 1 else names[0]

    def linear(self, x: str, weight: Any, bias: Any, *, peaks: Scores | None = None) -> str:
        """In int8 unless the whole graph is in float. Given its inputs' peaks, it is smoothed."""
        if self.peaks is None:
            return self.exact(x, weight, bias)
        weights = _array(weight.T)
        if peaks is not None:
            x, weights = self.smoothed(x, weights, peaks)
        return str(self.op("DynamicQuantizeMatMul", x, *_quantised(weights, 0), "", bias))

    def exact(self, x: str, weight: Any, bias: Any) -> str:
        return str(self.op("Add", self.op("MatMul", x, weight.T), bias))

    def smoothed(self, x: str, weights: Scores, peaks: Scores) -> tuple[str, Scores]:
        """A few inputs are far larger than the rest: their weights take over some of the size."""
        shift = np.sqrt(np.maximum(peaks, 1e-2) / np.maximum(np.abs(weights).max(axis=1), 1e-2))
        return self.op("Mul", x, 1 / shift), weights * shift[:, None]

    def normalised(self, x: str, residual: str, norm: Any) -> str:
        total = self.op("Add", x, residual)
        return str(self.op("LayerNormalization", total, norm.weight, norm.bias, epsilon=norm.eps))

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(_array(value), name))
        return name


def _array(value: Any) -> Any:
    return value.detach().numpy() if isinstance(value, torch.Tensor) else np.asarray(value)


def _quantised(values: Scores, axis: int, limit: int = WEIGHT_LIMIT) -> tuple[Any, Scores]:
    scales = np.maximum(np.abs(values).max(axis=axis, keepdims=True), 1e-8) / np.float32(limit)
    return np.rint(values / scales).astype(np.int8), scales.squeeze(axis)


def _encoder(graph: _Graph, network: Network) -> str:
    op, embeddings = graph.op, network.encoder.embeddings
    table = _array(embeddings.word_embeddings.weight)
    if graph.peaks is None:
        x = op("Gather", table, "pieces")
    else:
        rows, scales = _quantised(table, 1, 127)
        x = op("Cast", op("Gather", rows, "pieces"), to=TensorProto.FLOAT)
        x = op("Mul", x, op("Gather", scales[:, None], "pieces"))
    x = op("Add", x, op("Mul", "capitals", network.capital))
    first = getattr(embeddings, "padding_idx", -1) + 1  # RoBERTa counts from there
    places = (
        embeddings.position_embeddings.weight[first:] + embeddings.token_type_embeddings.weight[0]
    )
    x = graph.normalised(x, op("Slice", places, [0], op("Shape", "pieces")), embeddings.LayerNorm)
    layers = network.encoder.encoder.layer
    for layer in layers:
        attended = _attention(graph, x, layer.attention.self)
        if layer is layers[-1]:  # from here on, only a word's first piece is read
            attended, x = (op("Gather", one, "firsts") for one in (attended, x))
        output = layer.attention.output
        x = graph.normalised(
            graph.linear(attended, *output.dense.parameters()), x, output.LayerNorm
        )
        x = _feed_forward(graph, x, layer)
    return str(x)


def _attention(graph: _Graph, x: str, layer: Any) -> Any:
    op, heads = graph.op, len(layer.query.weight) // layer.attention_head_size
    parts = (layer.query, layer.key, layer.value)
    weights = _array(torch.cat([part.weight for part in parts]).T)
    bias = torch.cat([part.bias for part in parts])
    x = op("Unsqueeze", x, [0])
    if graph.peaks is None:
        return op("Squeeze", op("Attention", x, weights, bias, num_heads=heads), [0])
    x, weights = graph.smoothed(x, weights, graph.peaks[layer.query])
    weights, scales = _quantised(weights, 0)
    x, scale, zero = op("DynamicQuantizeLinear", x, outputs=3)
    attended = op("QAttention", x, weights, bias, scale, scales, "", zero, num_heads=heads)
    return op("Squeeze", attended, [0])


def _feed_forward(graph: _Graph, x: str, layer: Any) -> str:
    """A few units are a hundred times as loud as the rest, and would leave those no precision.

    They run in float, on a path of their own.
    """
    op, first, second = graph.op, layer.intermediate.dense, layer.output.dense
    residual, quiet, peaks = x, np.arange(len(first.weight)), None
    if graph.peaks is not None:
        peaks = graph.peaks[first]
        loudness = graph.peaks[second] * np.abs(_array(second.weight)).max(axis=0)
        quiet, loud = np.split(np.argsort(loudness), [-_LOUD_UNITS])
        inner = op("Gelu", op("Gemm", x, first.weight[loud].T, first.bias[loud]))
        residual = op("Gemm", inner, second.weight[:, loud].T, x)
    inner = op("Gelu", graph.linear(x, first.weight[quiet], first.bias[quiet], peaks=peaks))
    outer = graph.linear(inner, second.weight[:, quiet], second.bias)
    return graph.normalised(outer, residual, layer.output.LayerNorm)


def _find_verbs(graph: _Graph, network: Network, states: str) -> tuple[str, str, str]:
    op = graph.op
    kinds = graph.exact(states, *network.kind.parameters())
    none, some = op("Split", kinds, [1, 2], axis=1, outputs=2)
    odds = op("Sub", op("ReduceLogSumExp", some, [1]), none)
    odds = op("Add", op("Squeeze", odds, [1]), "bias")
    best = op("ReduceMax", odds, keepdims=0)
    chosen = op("GreaterOrEqual", odds, op("Min", best, np.float32(0)))
    verbs = op("Squeeze", op("NonZero", chosen), [0])
    return best, verbs, op("Gather", kinds, verbs)


def _read_verbs(graph: _Graph, network: Network, states: str, verbs: str) -> tuple[str, str, str]:
    """As `Network.read_verbs`, with words first and verbs second, as the LSTM wants them."""
    op = graph.op
    own = op("Gather", states, verbs)
    words = op("Unsqueeze", graph.linear(states, *network.word.parameters()), [1])
    word_sum, word_product, values = op("Split", words, axis=2, num_outputs=3, outputs=3)
    verb_sum, verb_product = op(
        "Split", graph.linear(own, *network.verb.parameters()), axis=1, num_outputs=2, outputs=2
    )
    places = op("Slice", np.arange(512)[:, None], [0], op("Shape", "firsts"))
    distance = op("Clip", op("Sub", op("Add", places, REACH), verbs), 0, 2 * REACH)
    pairs = op(
        "Add",
        op("Mul", word_product, verb_product),
        op("Gather", network.distance.weight, distance),
    )
    pairs = op("Relu", op("Add", op("Add", pairs, word_sum), verb_sum))
    read = op("Transpose", _lstm(graph, pairs, network.lstm), perm=[2, 0, 1, 3])
    read = op("Reshape", read, [0, 0, -1])
    scores = graph.exact(read, *network.tags.parameters())
    tags, attention = op("Split", scores, [TAG_COUNT, POOLS], axis=2, outputs=2)
    weights = op("Softmax", op("Transpose", attention, perm=[0, 2, 1]))
    pooled = op("Flatten", op("MatMul", weights, op("Squeeze", values, [1])))
    mixed = op("Relu", graph.linear(op("Concat", own, pooled, axis=1), *network.mix.parameters()))
    roles = graph.exact(read, *network.roles.parameters())
    return tags, roles, op("Add", own, graph.linear(mixed, *network.unmix.parameters()))


def _lstm(graph: _Graph, x: str, lstm: nn.LSTM) -> Any:
    def both_ways(name: str) -> Any:
        ways = [getattr(lstm, name + way).chunk(4) for way in ("_l0", "_l0_reverse")]
        # PyTorch's gates are input, forget, cell, output; ONNX wants input, output, forget, cell.
        return _array(torch.stack([torch.cat([i, o, f, c]) for i, f, c, o in ways]))

    inputs, recurrent = both_ways("weight_ih"), both_ways("weight_hh")
    biases = np.concatenate([both_ways("bias_ih"), both_ways("bias_hh")], axis=1)
    settings: dict[str, Any] = {"hidden_size": lstm.hidden_size, "direction": "bidirectional"}
    if graph.peaks is None:
        return graph.op("LSTM", x, inputs, recurrent, biases, **settings)
    inputs, input_scales = _quantised(inputs.transpose(0, 2, 1), 1)
    recurrent, recurrent_scales = _quantised(recurrent.transpose(0, 2, 1), 1)
    zeros = np.zeros(input_scales.shape, np.int8)
    quantisation = (input_scales, zeros, recurrent_scales, zeros)
    return graph.op(
        "DynamicQuantizeLSTM", x, inputs, recurrent, biases, *[""] * 4, *quantisation, **settings
    )
