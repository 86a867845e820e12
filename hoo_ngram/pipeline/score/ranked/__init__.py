"""Scores confusions with a ranker over the rules' counts, the OC ratio and the usage model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hoo_ngram.pipeline.batch import Batch, once_per_batch
from hoo_ngram.pipeline.candidate import Candidate, Evidence, Scores
from hoo_ngram.pipeline.propose.confusions import Confusions
from hoo_ngram.pipeline.reading import SlotChanges
from hoo_ngram.pipeline.score.oc.ratio import Ratio
from hoo_ngram.pipeline.score.ranked import features
from hoo_ngram.pipeline.score.ranker import Columns, Ranker, evidence_for
from hoo_ngram.rules import Rule, RuleTable


class FeatureTable(NamedTuple):
    """A row for each of `changes.candidates`; `changes.rows_of` finds a candidate's."""

    changes: SlotChanges
    rules: list[list[Rule | None]]
    """For each change, its rule in each window of context."""
    columns: Columns


@dataclass(frozen=True)
class RankedFeatures:
    """Computes the ranker's features, in correcting and in training."""

    confusions: Confusions
    rules: RuleTable
    ratio: Ratio

    @once_per_batch
    def table(self, batch: Batch) -> FeatureTable:
        """The features of every candidate that `confusions` proposes for the batch."""
        shortlist, kept, changes = self.confusions.shortlisted(batch)
        # These look at each change's neighbours too, including those that were not kept.
        cheap = features.change_features(shortlist) | features.usage_features(shortlist)
        rules = [self.rules.evidence(c.sentence.words, c.change) for c in changes.candidates]
        columns = (
            {name: column[kept] for name, column in cheap.items()}
            | features.context_features(changes)
            | features.rule_features(rules)
            | features.language_features(changes.candidates, self.ratio)
        )
        return FeatureTable(changes, rules, columns)


@dataclass(frozen=True)
class RankedScorer:
    """The `ranked` method's scorer."""

    features: RankedFeatures
    ranker: Ranker

    def score(self, batch: Batch, candidates: Sequence[Candidate]) -> Scores:
        """The probability that each is right. A candidate from another proposer is ruled out."""
        changes, rules, columns = self.features.table(batch)
        probabilities = self.ranker.probabilities(columns)
        rows = changes.rows_of(candidates)

        def evidence(index: int) -> Evidence:
            row = rows[index]
            scores = {
                "oc_ratio": 10 ** float(columns["oc.ratio"][row]),
                "usage_margin": changes.margins[row],
            }
            return evidence_for(candidates[index], rules[row], scores, probabilities[row])

        return Scores(np.append(probabilities, np.float32(-np.inf))[rows], evidence)
