"""Making an encoder cheaper before it is fine-tuned.

The top layers go, and so do the attention heads and the neurons that the others can best stand in
for. What remains is refitted by least squares to give the whole encoder's states on the training
text (structured Optimal Brain Surgeon, as in ZipLM; Kurtic, Frantar and Alistarh, 2023).
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

from hoo_ngram.support.progress import Progress
from hoo_ngram.training.tagger.linear import AdaptedLinear
from hoo_ngram.training.tagger.network import Layer, Network

_ROUNDS = 4
_DAMPING = 0.01


class Shape(NamedTuple):
    """The most layers that an encoder keeps, and the most heads and neurons in each."""

    layers: int
    heads: int
    neurons: int


@torch.no_grad()
def prune(network: Network, shape: Shape, batches: Sequence[Tensor], progress: Progress) -> None:
    """Cut the network down to `shape`. `batches` hold the ids of sentences, with no padding."""
    del network.layers[shape.layers :]
    whole = pruned = [network.embedded(ids) for ids in batches]
    for layer in progress(network.layers, "Pruning the encoder"):
        assert isinstance(layer, Layer)
        sums = [states + layer.mix(layer.attended(states, None)) for states in whole]
        inner = [layer.attended(states, None) for states in pruned]
        kept, layer.mix = _refit(layer.mix, inner, pruned, sums, shape.heads, layer.head_width)
        width = len(layer.qkv.bias) // 3
        layer.qkv = _outputs(layer.qkv, torch.cat([kept + n * width for n in range(3)]))
        whole = [layer.mix_norm(states) for states in sums]
        pruned = _finished(layer.mix, layer.mix_norm, inner, kept, pruned)

        sums = [states + layer.down(gelu(layer.up(states))) for states in whole]
        inner = [gelu(layer.up(states)) for states in pruned]
        kept, layer.down = _refit(layer.down, inner, pruned, sums, shape.neurons, 1)
        layer.up = _outputs(layer.up, kept)
        whole = [layer.down_norm(states) for states in sums]
        pruned = _finished(layer.down, layer.down_norm, inner, kept, pruned)


def restore(network: Network, shape: Shape, state: dict[str, Tensor]) -> None:
    """Make the network the pruned one whose `state_dict` is given."""
    del network.layers[shape.layers :]
    for name, module in list(network.named_modules()):
        if isinstance(module, AdaptedLinear):
            network.set_submodule(
                name, AdaptedLinear(state[f"{name}.weight"], state[f"{name}.bias"])
            )
    network.load_state_dict(state)


def _finished(
    output: nn.Module, norm: nn.Module, inner: list[Tensor], kept: Tensor, states: list[Tensor]
) -> list[Tensor]:
    return [norm(s + output(some[..., kept])) for some, s in zip(inner, states, strict=True)]


def _rows(batches: Sequence[Tensor]) -> Tensor:
    return torch.cat([batch.flatten(0, 1) for batch in batches])


def _outputs(linear: AdaptedLinear, kept: Tensor) -> AdaptedLinear:
    return AdaptedLinear(linear.weight[kept], linear.bias[kept])


def _refit(
    linear: AdaptedLinear,
    inputs: Sequence[Tensor],
    residuals: Sequence[Tensor],
    wanted: Sequence[Tensor],
    groups: int,
    group_size: int,
) -> tuple[Tensor, AdaptedLinear]:
    """The input columns to keep, and a layer over them whose sum with `residuals` is `wanted`."""
    x, y = _rows(inputs), _rows(wanted) - _rows(residuals)
    x_mean, y_mean = x.mean(0), y.mean(0)
    x -= x_mean
    hessian = x.T @ x
    # Damping pulls towards the pretrained weights, for what the sample text does not show.
    damping = _DAMPING * hessian.diagonal().median() + 1e-6
    hessian.diagonal().add_(damping)
    cross = x.T @ (y - y_mean) + damping * linear.weight.T
    kept = torch.arange(x.shape[1])
    count = len(kept) // group_size
    for size in torch.linspace(count, min(groups, count), _ROUNDS + 1)[1:].round().int().tolist():
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(hessian[kept][:, kept]))
        weights = (inverse @ cross[kept]).reshape(len(kept) // group_size, group_size, -1)
        blocks = inverse.reshape(len(weights), group_size, -1, group_size).diagonal(0, 0, 2)
        loss = (weights * torch.linalg.solve(blocks.permute(2, 0, 1), weights)).sum((1, 2))
        kept = kept.view(-1, group_size)[loss.topk(size).indices.sort().values].flatten()
    weight = torch.linalg.solve(hessian[kept][:, kept], cross[kept]).T.contiguous()
    return kept, AdaptedLinear(weight, y_mean - weight @ x_mean[kept])
