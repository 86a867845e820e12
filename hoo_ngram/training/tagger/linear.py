"""A frozen linear layer with a trainable low-rank update (LoRA; Hu et al., 2022).

Because the large matrix never changes, an x86 processor can multiply by it in 8-bit integers,
forwards and backwards, which is twice as fast as in floats.
"""

from typing import Any

import torch
from torch import Tensor, nn

RANK = 32


class AdaptedLinear(nn.Module):
    """`x @ (weight + up @ down).T + bias`, of which `weight` is frozen."""

    weight: Tensor

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.register_buffer("weight", weight.detach().clone())
        self.bias = nn.Parameter(bias.detach().clone())
        self.down = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))
        self._products: tuple[_IntegerProduct, _IntegerProduct] | None = None

    def merged(self) -> Tensor:
        """The weights with their update."""
        return (self.weight + self.up @ self.down).detach()

    def use_integers(self, input_range: Tensor) -> None:
        """Speed up training, where the processor allows it, given each input's largest size."""
        if self.weight.is_cpu and torch.backends.cpu.get_cpu_capability().startswith("AVX"):
            # A few channels are far larger than the rest; the weights take on half of their scale
            # (SmoothQuant; Xiao et al., 2023).
            scale = input_range.clamp(min=input_range.median().item()).sqrt()
            self._products = _IntegerProduct(self.weight, scale), _IntegerProduct(self.weight.T)

    def forward(self, x: Tensor) -> Tensor:
        """The layer's output for inputs of any shape."""
        rows = x.reshape(-1, x.shape[-1])
        if self._products:
            y: Tensor = _FrozenProduct.apply(rows, self.bias, *self._products)  # type: ignore[no-untyped-call]
        else:
            y = nn.functional.linear(rows, self.weight, self.bias)
        if self.up.requires_grad:
            y = y.addmm_(rows @ self.down.T, self.up.T)
        return y.view(*x.shape[:-1], -1)


class _IntegerProduct:
    """`rows @ matrix.T`, with a scale for each row of either."""

    def __init__(self, matrix: Tensor, input_scale: Tensor | None = None) -> None:
        self._inverse = None if input_scale is None else 1 / input_scale
        matrix = matrix if input_scale is None else matrix * input_scale
        # Seven bits: with eight, sums overflow on processors that lack VNNI instructions.
        self._steps = matrix.abs().amax(1).clamp(min=1e-8) / 63
        integers = (matrix / self._steps[:, None]).round().to(torch.int8).contiguous()
        self._packed = torch.ops.onednn.qlinear_prepack(integers, None)
        self._zeros = torch.zeros(len(matrix), dtype=torch.long)

    def __call__(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The product in units of each row's step, and those steps."""
        rows = rows if self._inverse is None else rows * self._inverse
        steps = torch.maximum(rows.amax(1, True), -rows.amin(1, True)).clamp_(min=1e-20) / 127
        integers = (rows * (1 / steps)).add_(128.5).to(torch.uint8)
        product = torch.ops.onednn.qlinear_pointwise(
            *(integers, 1.0, 128, self._packed, self._steps, self._zeros, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        return product, steps


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, rows: Tensor, bias: Tensor, ahead: _IntegerProduct, back: _IntegerProduct
    ) -> Tensor:
        context.back = back
        product, steps = ahead(rows)
        return product.mul_(steps).add_(bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, None, None]:
        of_rows = Tensor.mul_(*context.back(gradient)) if context.needs_input_grad[0] else None
        return of_rows, gradient.sum(0), None, None
