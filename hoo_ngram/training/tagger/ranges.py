"""How large each linear layer's inputs get, which sets the scales of 8-bit arithmetic."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from hoo_ngram.tagger.tags import INSERT
from hoo_ngram.training.tagger.linear import AdaptedLinear
from hoo_ngram.training.tagger.network import Inputs, Network


@torch.no_grad()
def inputs_seen(network: Network, sample: Sequence[Inputs]) -> dict[nn.Module, Tensor]:
    """For each linear layer, the least, the greatest and the mean square of each of its inputs."""
    seen: dict[nn.Module, list[Tensor]] = {}

    def record(module: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(0, -2)
        summary = torch.stack([rows.amin(0), rows.amax(0), rows.square().mean(0)])
        seen.setdefault(module, []).append(summary)

    linears = [m for m in network.modules() if isinstance(m, AdaptedLinear | nn.Linear)]
    hooks = [module.register_forward_pre_hook(record) for module in linears]
    for inputs in sample:
        tokens, gaps = network(inputs)
        network.token_head(tokens)
        network.gap_head(gaps)
        for name, head in network.word_heads.items():
            head(gaps if name == INSERT else tokens)
    for hook in hooks:
        hook.remove()
    stacks = {module: torch.stack(found, 1).cpu() for module, found in seen.items()}
    return {m: torch.stack([s[0].amin(0), s[1].amax(0), s[2].mean(0)]) for m, s in stacks.items()}


def use_integers(network: Network, sample: Sequence[Inputs]) -> None:
    """Multiply by the frozen weights in 8-bit integers from now on."""
    for module, seen in inputs_seen(network, sample).items():
        if isinstance(module, AdaptedLinear):
            module.use_integers(seen[:2].abs().amax(0))
