"""From a pretrained encoder to an exported tagger: prune, fine-tune, distil, drill, quantise."""

from collections.abc import Sequence
from pathlib import Path

import torch

from hoo_ngram.support.files import atomic_write
from hoo_ngram.support.progress import Progress
from hoo_ngram.tagger.model import TOKENIZER
from hoo_ngram.training.tagger.encoders import untrained
from hoo_ngram.training.tagger.export import export
from hoo_ngram.training.tagger.fitting import Stage, fit
from hoo_ngram.training.tagger.labels import Labelled, labelled
from hoo_ngram.training.tagger.network import Inputs, Network
from hoo_ngram.training.tagger.pruning import Shape, prune, restore
from hoo_ngram.training.tagger.ranges import use_integers
from hoo_ngram.training.tagger.schedule import Schedule
from hoo_ngram.training.tagger.teaching import labelled_by
from hoo_ngram.training.tagger.trainee import Trainee, vocabularies

SHAPE = Shape(layers=9, heads=8, neurons=1920)
"""Half the arithmetic of a base-sized encoder."""
TEACHER_LAYERS = 20
TAGGER = Stage("tagger", 6e-4, warm_up_steps=60, batches_per_step=6, frozen_layers=2)
TEACHER = Stage("teacher", 4e-4, warm_up_steps=40, batches_per_step=4, frozen_layers=10)
DISTILLING = TAGGER._replace(name="distilling", learning_rate=5e-4)
DRILLING = TAGGER._replace(name="drilling", learning_rate=4e-4, warm_up_steps=30)
SAMPLE_SENTENCES, TEACHER_SAMPLE_SENTENCES = 1500, 50
"""How many sentences pruning and the scales of 8-bit arithmetic are fitted to."""


def train_tagger(
    schedule: Schedule,
    encoder: str,
    epochs: int,
    teacher: str | None,
    folder: Path,
    progress: Progress,
) -> None:
    """Write the tagger's files into the folder, going on from any checkpoints in it."""
    words = vocabularies(tag for each in schedule.annotated for tag in labelled(each).tags)
    tagger, sample = untrained(encoder, words), schedule.sample(SAMPLE_SENTENCES)
    _prune_once(tagger.network, tagger.unpadded(sample), folder / "pruned.pt", progress)
    _make_fast(tagger, sample)
    fit(tagger, TAGGER, schedule.tagger_epochs(epochs), folder, progress)
    if teacher:
        taught = _taught(tagger, untrained(teacher, words), schedule, folder, progress)
        fit(tagger, DISTILLING, schedule.distilling_epochs(taught), folder, progress)
    if schedule.correct:
        _drill(tagger, schedule, folder, progress)
    export(tagger.network.cpu(), words, tagger.unpadded(sample), folder.joinpath)
    (folder / TOKENIZER).write_text(tagger.subwords.tokenizer.to_str(), "utf-8")


def _taught(
    tagger: Trainee, teacher: Trainee, schedule: Schedule, folder: Path, progress: Progress
) -> list[Labelled]:
    """Fine-tune the teacher, and label text with both networks, which is better than either."""
    del teacher.network.layers[TEACHER_LAYERS:]
    _make_fast(teacher, schedule.sample(TEACHER_SAMPLE_SENTENCES))
    fit(teacher, TEACHER, schedule.teacher_epochs(), folder, progress)
    return list(labelled_by([teacher, tagger], schedule.to_be_labelled(), folder, progress))


def _drill(tagger: Trainee, schedule: Schedule, folder: Path, progress: Progress) -> None:
    """Go only halfway to the drilled weights, which are too sure of themselves on essays."""
    parameters = list(tagger.network.parameters())
    before = [parameter.detach().clone() for parameter in parameters]
    fit(tagger, DRILLING, schedule.drilling_epochs(), folder, progress)
    for parameter, earlier in zip(parameters, before, strict=True):
        parameter.data.lerp_(earlier, 0.5)


def _make_fast(trainee: Trainee, sample: Sequence[Sequence[str]]) -> None:
    if torch.cuda.is_available():
        trainee.network.cuda()
    else:
        use_integers(trainee.network, trainee.unpadded(sample))


def _prune_once(
    network: Network, sample: Sequence[Inputs], stored: Path, progress: Progress
) -> None:
    """A checkpoint fits only the very neurons that were kept, so the pruned network is stored."""
    if stored.exists():
        restore(network, SHAPE, torch.load(stored, weights_only=True))
    else:
        prune(network, SHAPE, [inputs.ids for inputs in sample], progress)
        with atomic_write(stored) as file:
            torch.save(network.state_dict(), file)
