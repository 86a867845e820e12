"""Writing a trained tagger as ONNX graphs whose matrix products are in 8-bit integers."""

import json
from collections.abc import Callable, Sequence
from itertools import product as combinations
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from hoo_ngram.tagger import model
from hoo_ngram.tagger.tags import INSERT, REPLACE
from hoo_ngram.training.tagger.linear import AdaptedLinear
from hoo_ngram.training.tagger.network import Inputs, Layer, Network, WordHead
from hoo_ngram.training.tagger.ranges import inputs_seen
from hoo_ngram.training.tagger.trainee import Vocabularies
from hoo_ngram.usage.graphs import graph, product

_EMBEDDING_LIMIT = 31
"""Six bits lose nothing that we can measure, and make the wheel smaller."""
_ZERO_POINTS = (128, 12)
"""The byte for 0.0: for inputs of either sign, and for those that follow a GELU."""


@torch.no_grad()
def export(
    network: Network, words: Vocabularies, sample: Sequence[Inputs], path_of: Callable[[str], Path]
) -> None:
    """Write the tagger's files, but for the tokenizer. Scales are fitted to the `sample`."""
    seen = inputs_seen(network, sample)
    path_of(model.ENCODER).write_bytes(_encoder_graph(network, _Writer(seen)))
    path_of(model.HEADS).write_bytes(_heads_graph(network, _Writer(seen)))
    embeddings = _array(network.embeddings)
    steps = np.maximum(np.abs(embeddings).max(axis=1), 1e-6) / _EMBEDDING_LIMIT
    integers = np.rint(embeddings / steps[:, None]).astype(np.int8)
    np.savez(path_of(model.EMBEDDINGS), integers=integers, steps=steps)
    choices = {head: list(words[head]) for head in (INSERT, REPLACE)}
    path_of(model.WORDS).write_text(json.dumps(choices))


class _Writer:
    """Collects a graph's lines and constants. Each method returns the name of its result."""

    def __init__(self, seen: dict[nn.Module, Tensor]) -> None:
        self._seen = seen
        self.lines: list[str] = []
        self.constants: dict[str, Any] = {}

    def node(self, operator: str, *inputs: str | Tensor, name: str = "") -> str:
        name = name or f"value{len(self.lines)}"
        tensors = {f"{name}_{n}": x for n, x in enumerate(inputs) if isinstance(x, Tensor)}
        self.constants |= {key: _array(tensor) for key, tensor in tensors.items()}
        arguments = (x if isinstance(x, str) else f"{name}_{n}" for n, x in enumerate(inputs))
        self.lines.append(f"{name} = {operator}({', '.join(arguments)})")
        return name

    def linear(self, module: Any, source: str) -> str:
        weight = (module.merged() if isinstance(module, AdaptedLinear) else module.weight).cpu()
        steps, zero = _input_steps(weight, *self._seen[module])
        scale = self.node("Mul", source, 1 / steps)
        self.constants |= {f"{scale}_scale": np.float32(1), f"{scale}_zero": np.uint8(zero)}
        integers = self.node("QuantizeLinear", scale, f"{scale}_scale", f"{scale}_zero")
        name = f"product{len(self.lines)}"
        matrix, bias = _array(weight * steps), _array(module.bias)
        self.lines.append(product(name, integers, scale, matrix, bias, self.constants))
        return name

    def norm(self, module: Any, source: str) -> str:
        operator = f"LayerNormalization<epsilon={module.eps:.12f}>"
        return self.node(operator, source, module.weight, module.bias)

    def gelu(self, source: str) -> str:
        return self.node("com.microsoft.Gelu", source)

    def layer(self, layer: Layer, states: str) -> str:
        qkv = self.linear(layer.qkv, states)
        parts = [f"{qkv}_{part}" for part in "qkv"]
        self.node("Split<axis=2, num_outputs=3>", qkv, name=", ".join(parts))
        heads = len(layer.qkv.bias) // 3 // layer.head_width
        attended = self.node(f"com.microsoft.MultiHeadAttention<num_heads={heads}>", *parts)
        states = self.norm(
            layer.mix_norm, self.node("Add", self.linear(layer.mix, attended), states)
        )
        inner = self.gelu(self.linear(layer.up, states))
        return self.norm(layer.down_norm, self.node("Add", self.linear(layer.down, inner), states))

    def query(self, head: WordHead, states: str) -> str:
        return self.norm(head.norm, self.gelu(self.linear(head.dense, states)))

    def graph(self, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
        return graph(", ".join(inputs), ", ".join(outputs), "\n".join(self.lines), self.constants)


def _input_steps(weight: Tensor, low: Tensor, high: Tensor, power: Tensor) -> tuple[Tensor, int]:
    """The step of each input channel, and the zero point, that add the least rounding noise.

    Fine steps for the small channels suit the inputs, but leave the weights of the few large
    channels to dwarf the rest of their rows.
    """
    options = []
    for zero, share, exponent in combinations(_ZERO_POINTS, (0.1, 0.5, 0.9, 0.99), (1, 0.75, 0.5)):
        least = torch.maximum(high / (255 - zero), -low / zero).clamp(min=1e-6)
        steps = least.clamp(min=least.quantile(share).item())
        steps = steps**exponent * steps.max() ** (1 - exponent)
        of_inputs = (steps.square() * weight.square().sum(0)).sum()
        of_weights = ((weight * steps).abs().amax(1) / 63).square().sum() * (power / steps**2).sum()
        options.append((float(of_inputs + of_weights), steps, zero))
    return min(options, key=lambda option: option[0])[1:]


def _encoder_graph(network: Network, writer: _Writer) -> bytes:
    length = writer.node("Shape<start=1, end=2>", "embedded")
    positions = writer.node("Slice", network.positions, torch.tensor([0]), length)
    states = writer.norm(network.norm, writer.node("Add", "embedded", positions))
    for layer in network.layers:
        assert isinstance(layer, Layer)
        states = writer.layer(layer, states)
    flat = writer.node("Flatten<axis=2>", states)
    names = Inputs._fields[2:]
    first, last, left, right = (writer.node("Gather", flat, name) for name in names)
    writer.node("Concat<axis=1>", left, right, name="gap_states")
    writer.node("Mul", writer.node("Add", first, last), torch.tensor(0.5), name="token_states")
    for name, head in (("gap", network.gap_head), ("token", network.token_head)):
        logits = writer.linear(head[2], writer.gelu(writer.linear(head[0], f"{name}_states")))
        writer.node("Softmax", logits, name=f"{name}s")
    return writer.graph(
        ["float[B,L,H] embedded", *(f"int64[?] {name}" for name in names)],
        [f"float[?,?] {name}" for name in ("gaps", "tokens", "gap_states", "token_states")],
    )


def _heads_graph(network: Network, writer: _Writer) -> bytes:
    for name, head in network.word_heads.items():
        assert isinstance(head, WordHead)
        query = writer.query(head, name)
        logits = writer.linear(head.choices, query)
        if name == "form":
            writer.node("Identity", query, name="queries")
            writer.node("ReduceLogSumExp<keepdims=0>", logits, torch.tensor([1]), name="totals")
        else:
            writer.node("Softmax", logits, name=f"{name}_words")
    return writer.graph(
        [f"float[?,?] {name}" for name in network.word_heads],
        [
            *(f"float[?,?] {n}" for n in ("insert_words", "replace_words", "queries")),
            "float[?] totals",
        ],
    )


def _array(tensor: Tensor) -> Any:
    return tensor.detach().cpu().numpy()
