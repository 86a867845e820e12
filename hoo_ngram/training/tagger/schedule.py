"""What the tagger and its teacher read in each epoch."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import TypeVar

from hoo_ngram.training.tagger.drills import drills
from hoo_ngram.training.tagger.labels import Annotated, Labelled, labelled
from hoo_ngram.training.tagger.synthetic import Noise

LEARNER_NOISE, TEACHER_NOISE, SYNTHETIC_NOISE, FINAL_NOISE = 0.4, 0.6, 1.8, 0.5
"""How many errors are added, as a multiple of the learners' own rates."""
SYNTHETIC_SHARE = 0.35
"""Synthetic sentences in an early epoch, for each sentence of the corpora."""
FINAL_OTHERS, FINAL_CORRECT = 0.25, 0.25
"""In the last epoch: the share of the other corpora, and correct sentences for each final one."""
MAX_LABELLED = 36_000
"""How many sentences the teacher labels. It reads them far more slowly than the tagger."""
DISTILLING_SYNTHETIC = ((0.55, 1.2), (0.3, 0.7))
"""For each epoch of distilling: synthetic sentences for each of the teacher's, and their noise."""
GRAMMAR_NOISE = 2.2
"""How many times more often those get errors in function words."""
REPLAYED_SHARE = 0.18
"""Annotated sentences for each of the teacher's. Few, since the tagger knows them by heart."""
DRILLS = 3500
"""The most sentences for each kind of error that is drilled."""

Epoch = Callable[[], Iterable[Labelled]]
T = TypeVar("T")


@dataclass(frozen=True)
class Schedule:
    """Early epochs are dense with errors. The last shows them as they really occur."""

    final: Sequence[Annotated]
    """The annotated sentences whose style of correction the tagger is to follow."""
    others: Sequence[Annotated]
    correct: Sequence[Annotated]
    unlabelled: Sequence[Annotated] = ()

    @cached_property
    def annotated(self) -> list[Annotated]:
        """All the learners' sentences."""
        return [*self.others, *self.final]

    def sample(self, count: int) -> list[list[str]]:
        """Some sentences, of which a third are correct text."""
        random = Random(0)
        correct = _sample(self.correct, count / 3, random)
        return [s.tokens for s in correct + _sample(self.annotated, count - len(correct), random)]

    def to_be_labelled(self) -> list[list[str]]:
        """The sentences for the teacher."""
        return [sentence.tokens for sentence in _sample(self.unlabelled, MAX_LABELLED, Random(0))]

    def tagger_epochs(self, count: int) -> list[Epoch]:
        """So many passes over the corpora."""
        return [*(partial(self._early_epoch, n) for n in range(count - 1)), self._last_epoch]

    def teacher_epochs(self) -> list[Epoch]:
        """One pass: the other corpora's sentences with errors, and then all the final ones."""

        def with_errors() -> Iterator[Labelled]:
            wrong = (sentence for sentence in self.others or self.final if sentence.corrections)
            return self._noisy(wrong, Random(0), TEACHER_NOISE)

        return [with_errors, lambda: map(labelled, self.final)]

    def distilling_epochs(self, taught: Sequence[Labelled]) -> list[Epoch]:
        """Passes over the teacher's sentences, among synthetic ones and a few annotated ones."""

        def epoch(seed: int, synthetic_share: float, strength: float) -> Iterator[Labelled]:
            random = Random(seed)
            annotated = _sample(self.annotated, REPLAYED_SHARE * len(taught), random)
            correct = _sample(self.correct, synthetic_share * len(taught), random)
            yield from taught
            yield from self._noisy(annotated, random, LEARNER_NOISE)
            yield from self._noisy(correct, random, strength, GRAMMAR_NOISE)

        return [partial(epoch, -2 - n, *mix) for n, mix in enumerate(DISTILLING_SYNTHETIC)]

    def drilling_epochs(self) -> list[Epoch]:
        """One epoch of drills, among as much of the last epoch's text."""

        def epoch() -> list[Labelled]:
            random = Random(-4)
            drilled = list(map(labelled, drills(self.correct, DRILLS, random)))
            return drilled + _sample(list(self._last_epoch()), len(drilled), random)

        return [epoch]

    def _early_epoch(self, number: int) -> Iterator[Labelled]:
        """Learners' sentences with errors, and correct ones. Both get synthetic errors."""
        random = Random(number)
        for sentence in self.annotated:
            noisy = self._noise.added(sentence, LEARNER_NOISE, random)
            if sentence.corrections or noisy.corrections:
                yield labelled(noisy)
        correct = _sample(self.correct, SYNTHETIC_SHARE * len(self.annotated), random)
        yield from self._noisy(correct, random, SYNTHETIC_NOISE)

    def _last_epoch(self) -> Iterator[Labelled]:
        """Learners' sentences as written, and correct ones with a few synthetic errors."""
        random = Random(-1)
        yield from map(labelled, self.final)
        yield from map(labelled, _sample(self.others, FINAL_OTHERS * len(self.others), random))
        correct = _sample(self.correct, FINAL_CORRECT * len(self.final), random)
        yield from self._noisy(correct, random, FINAL_NOISE)

    def _noisy(
        self, sentences: Iterable[Annotated], random: Random, strength: float, of_grammar: float = 1
    ) -> Iterator[Labelled]:
        return (labelled(self._noise.added(s, strength, random, of_grammar)) for s in sentences)

    @cached_property
    def _noise(self) -> Noise:
        return Noise(self.annotated)


def _sample(items: Sequence[T], count: float, random: Random) -> list[T]:
    return random.sample(items, min(int(count), len(items)))
