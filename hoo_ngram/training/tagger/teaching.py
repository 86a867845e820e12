"""Distillation: a larger network, too slow to ship, labels text for the tagger to learn from."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from hoo_ngram.support.files import write_text
from hoo_ngram.support.progress import Progress
from hoo_ngram.tagger.tags import Tag
from hoo_ngram.training.tagger.fitting import workers
from hoo_ngram.training.tagger.labels import Labelled
from hoo_ngram.training.tagger.trainee import Tokens, Trainee

SHARD_SENTENCES = 1000
"""Labels are stored this many at a time, so that a stopped run goes on."""


def labelled_by(
    teachers: Sequence[Trainee], sentences: Sequence[Tokens], folder: Path, progress: Progress
) -> Iterator[Labelled]:
    """Each sentence with the mean of the networks' probabilities."""
    for start in progress(range(0, len(sentences), SHARD_SENTENCES), "Labelling"):
        shard, stored = sentences[start : start + SHARD_SENTENCES], folder / f"labels-{start}.json"
        if not stored.exists():
            write_text(stored, json.dumps(_mean_tags(teachers, shard)))
        for tokens, tags in zip(shard, json.loads(stored.read_bytes()), strict=True):
            yield Labelled(tokens, {Tag(*tag): probability for tag, probability in tags})


def _mean_tags(
    teachers: Sequence[Trainee], sentences: Sequence[Tokens]
) -> list[list[tuple[Tag, float]]]:
    sums: dict[tuple[str, ...], Counter[Tag]] = {tuple(tokens): Counter() for tokens in sentences}
    for teacher in teachers:
        batches = teacher.batches(Labelled(tokens, {}) for tokens in sums)
        with workers(teacher.network) as pool:
            for batch in pool.map(teacher.predicted, batches):
                for tokens, tags in batch:
                    sums[tuple(tokens)].update(tags)
    return [
        [(tag, total / len(teachers)) for tag, total in sums[tuple(tokens)].items()]
        for tokens in sentences
    ]
