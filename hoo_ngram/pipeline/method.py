"""The one pipeline. A method is its choice of proposers and of a scorer."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from hoo_ngram.document import Edit, Reason
from hoo_ngram.pipeline.batch import Batch
from hoo_ngram.pipeline.candidate import Candidate, Evidence, Scores, merged
from hoo_ngram.pipeline.explain import explain
from hoo_ngram.pipeline.select import runners_up, select
from hoo_ngram.pipeline.vetoes import is_silenced, spoils_a_or_an
from hoo_ngram.pipeline.write import Writer
from hoo_ngram.text.editing import overlap
from hoo_ngram.text.error_types import TYPES, Types
from hoo_ngram.text.sentences import Passage


class Proposer(Protocol):
    """Finds changes that may be needed."""

    @property
    def names(self) -> Collection[str]:
        """Every source that its candidates can have."""

    def propose(self, batch: Batch) -> Iterable[Candidate]:
        """The candidates for the batch's sentences."""


class Scorer(Protocol):
    """Says how likely changes are to be right."""

    def score(self, batch: Batch, candidates: Sequence[Candidate]) -> Scores:
        """A score for each candidate, whatever other passages are in the batch."""


Veto = Callable[[Candidate, Edit], bool]
"""Whether to drop an edit. It applies after selection, so no worse edit takes the place."""


@dataclass(frozen=True)
class Method:
    """A way of correcting. `hoo_ngram.methods` lists them."""

    proposers: Sequence[Proposer]
    scorer: Scorer
    thresholds: Mapping[str, float]
    """The thresholds that training chose, by name: `f0.5` and `f1`."""
    types: frozenset[str] = frozenset(TYPES)
    """The codes of the errors that it looks for."""
    guard: Callable[[Candidate], bool] = lambda _: False
    """Whether to keep a candidate from the scorer."""
    vetoes: Sequence[Veto] = (is_silenced, spoils_a_or_an)
    dialect: str | None = None
    recases_next: bool = False
    """See `Writer`."""

    def with_proposer(self, proposer: Proposer, types: Iterable[str]) -> "Method":
        """The method with one more proposer, which wins ties and finds errors of these types."""
        return replace(self, proposers=[proposer, *self.proposers], types=self.types.union(types))

    def correct(
        self, passages: Sequence[Passage], threshold: float, types: Types
    ) -> list[list[Edit]]:
        """Each passage's edits, in order and not overlapping, whatever else is in the batch."""
        if not passages:
            return []
        batch = Batch(passages, threshold, types, self.dialect)
        candidates = self.propose(batch)
        scores = self.score(batch, candidates)
        chosen = select(candidates, scores.values, threshold, scores.together)
        rivals = runners_up(candidates, scores.values, chosen)

        def edit_at(index: int) -> Edit | None:
            return self._edit(batch, candidates[index], scores.evidence(index))

        edits: list[list[Edit]] = [[] for _ in passages]
        for index in chosen:
            earlier = edits[batch.passage_of[candidates[index].sentence]]
            # Changes to different tokens can still claim the same space or capital.
            if (edit := edit_at(index)) and not any(_share_text(edit, e) for e in earlier):
                others = tuple(filter(None, map(edit_at, rivals[index])))
                earlier.append(replace(edit, runners_up=others) if others else edit)
        return [sorted(found, key=lambda edit: (edit.start, edit.end)) for found in edits]

    def propose(self, batch: Batch) -> list[Candidate]:
        """Every proposer's candidates, with those for the same change merged."""
        proposed = (found for proposer in self.proposers for found in proposer.propose(batch))
        # A verdict overrules the scorer, so one that is vetoed must go before it does.
        found = merged(
            c for c in proposed if not c.verdict or self._edit(batch, c, c.verdict.evidence)
        )
        return [candidate for candidate in found if candidate.verdict or not self.guard(candidate)]

    def score(self, batch: Batch, candidates: Sequence[Candidate]) -> Scores:
        """Each candidate's own verdict where it has one, and else the scorer's."""
        undecided = [n for n, candidate in enumerate(candidates) if not candidate.verdict]
        scores = self.scorer.score(batch, [candidates[n] for n in undecided])
        if len(undecided) == len(candidates):
            return scores
        values = np.array([c.verdict.score if c.verdict else -math.inf for c in candidates])
        values[undecided] = scores.values
        rows = {index: row for row, index in enumerate(undecided)}

        def evidence(index: int) -> Evidence:
            verdict = candidates[index].verdict
            return verdict.evidence if verdict else scores.evidence(rows[index])

        together = scores.together and [undecided[row] for row in scores.together]
        return Scores(values, evidence, together)

    def _edit(self, batch: Batch, candidate: Candidate, evidence: Evidence) -> Edit | None:
        """The candidate written and explained; None if it cannot be written, or is vetoed."""
        sentence, change = candidate.sentence, candidate.change
        if batch.types is not None and change.type not in batch.types:
            return None
        passage = batch.passages[batch.passage_of[sentence]]
        written = Writer(passage, self.recases_next).write(sentence, change)
        if not written:
            return None
        start, end, correction, tokens = written
        kind, title, message = explain(
            sentence.tokens, change.start, change.end, " ".join(tokens), change.type
        )
        rule, seen, corrected, scores, confidence, own_message = evidence
        edit = Edit(
            start,
            end,
            sentence.part.text[start:end],
            (correction,),
            change.type,
            sentence.part.id,
            confidence=confidence,
            reason=Reason(own_message or message, rule, seen, corrected, scores or {}, kind, title),
        )
        return None if any(veto(candidate, edit) for veto in self.vetoes) else edit


def _share_text(first: Edit, second: Edit) -> bool:
    return overlap((first.start, first.end), (second.start, second.end))
