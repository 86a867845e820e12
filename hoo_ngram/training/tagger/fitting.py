"""The training loop, which resumes from its checkpoint."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from hoo_ngram.support.files import atomic_write
from hoo_ngram.support.progress import Progress
from hoo_ngram.training.tagger.labels import Labelled
from hoo_ngram.training.tagger.network import Network
from hoo_ngram.training.tagger.schedule import Epoch
from hoo_ngram.training.tagger.trainee import Trainee

DECAY_EPOCHS = 2
CHECKPOINT_SECONDS = 120


class Stage(NamedTuple):
    """The settings of one run of training."""

    name: str
    """For its progress bars and its checkpoint."""
    learning_rate: float
    warm_up_steps: int
    batches_per_step: int
    frozen_layers: int


def fit(
    trainee: Trainee,
    stage: Stage,
    epochs: Sequence[Epoch],
    folder: Path,
    progress: Progress,
) -> None:
    """Train on each epoch's sentences. The learning rate falls to 0 over the last two epochs."""
    network, checkpoint, count = trainee.network, folder / f"{stage.name}.pt", len(epochs)
    _freeze(network, stage.frozen_layers)
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    parameters = list(trained.values())
    optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    done = (0, 0)
    if checkpoint.exists():
        state = torch.load(checkpoint, network.positions.device, weights_only=True)
        network.load_state_dict(state["parameters"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]

    def save(done: tuple[int, int]) -> None:
        with atomic_write(checkpoint) as file:
            torch.save(
                {"parameters": trained, "optimiser": optimiser.state_dict(), "done": done}, file
            )

    def gradients(batch: list[Labelled]) -> tuple[Tensor | None, ...]:
        return torch.autograd.grad(trainee.loss(batch), parameters, allow_unused=True)

    saved = time.monotonic()
    with workers(network) as pool:
        for epoch in range(done[0], count):
            batches = _shuffled_batches(trainee, list(epochs[epoch]()), Random(epoch))
            steps = -(-len(batches) // stage.batches_per_step)
            remaining = range(done[1] if epoch == done[0] else 0, steps)
            for step in progress(remaining, f"{stage.name.title()}, epoch {epoch + 1} of {count}"):
                rate = min((step + 1) / stage.warm_up_steps, 1) if epoch == 0 else 1
                rate *= min((count - epoch - step / steps) / min(count, DECAY_EPOCHS), 1)
                optimiser.param_groups[0]["lr"] = stage.learning_rate * rate
                _set_gradients(parameters, list(pool.map(gradients, batches[step::steps])))
                optimiser.step()
                if time.monotonic() > saved + CHECKPOINT_SECONDS:
                    save((epoch, step + 1))
                    saved = time.monotonic()
            save((epoch + 1, 0))


@contextmanager
def workers(network: Network) -> Iterator[ThreadPoolExecutor]:
    """Small batches keep several cores busier with one batch each than with all on one."""
    cores = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with ThreadPoolExecutor(cores if network.positions.is_cpu else 1) as pool:
            yield pool
    finally:
        torch.set_num_threads(cores)


def _shuffled_batches(
    trainee: Trainee, sentences: list[Labelled], random: Random
) -> list[list[Labelled]]:
    random.shuffle(sentences)
    batches = trainee.batches(sentences)
    random.shuffle(batches)
    return batches


def _freeze(network: Network, layers: int) -> None:
    network.norm.requires_grad_(False)
    network.layers[: min(layers, len(network.layers) - 1)].requires_grad_(False)
    # Words that training never saw must be scored as the others are: by their embeddings alone.
    network.get_submodule("word_heads.form.choices").requires_grad_(False)


def _set_gradients(parameters: Sequence[Tensor], found: list[tuple[Tensor | None, ...]]) -> None:
    for parameter, gradients in zip(parameters, zip(*found, strict=True), strict=True):
        total = None
        for gradient in gradients:
            if gradient is not None:
                total = gradient if total is None else total.add_(gradient)
        parameter.grad = total
    torch.nn.utils.clip_grad_norm_(parameters, 1.0)
