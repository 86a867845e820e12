"""Scores candidates of every type with one ranker over the tagger and all the other evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hoo_ngram.pipeline.batch import Batch
from hoo_ngram.pipeline.candidate import Candidate, Evidence, Scores
from hoo_ngram.pipeline.reading import usage_reading
from hoo_ngram.pipeline.score.full import features
from hoo_ngram.pipeline.score.oc.ratio import Ratio
from hoo_ngram.pipeline.score.ranked import RankedScorer
from hoo_ngram.pipeline.score.ranked.features import language_features, rule_features
from hoo_ngram.pipeline.score.ranker import Columns, Ranker, evidence_for
from hoo_ngram.pipeline.tagging import EnglishTagger
from hoo_ngram.rules import Rule, RuleTable
from hoo_ngram.tagger.tags import CAPITALISE
from hoo_ngram.text.tokens import phrase
from hoo_ngram.usage.model import Floats

LEXICON_FLOOR = 0.45
"""For a non-word that learners were seen to write for a word, and a name with no capital.

Most such corrections are right, but an encoder that has read the web finds some of these spellings
normal. The floor is low enough for a better fit to the sentence to win.
"""


class FeatureTable(NamedTuple):
    """A row for each candidate."""

    rules: list[list[Rule | None]]
    """Its rule in each window of context."""
    columns: Columns


@dataclass(frozen=True)
class FullFeatures:
    """Computes the ranker's features, in correcting and in training."""

    tagger: EnglishTagger
    rules: RuleTable
    ratio: Ratio
    """These two are trained on errors of every type."""
    ranked: RankedScorer

    def table(self, batch: Batch, candidates: Sequence[Candidate]) -> FeatureTable:
        """The features of candidates for the batch's English sentences."""
        taggings, usage = self.tagger.taggings(batch), self.tagger.usage
        folded = list(map(self._as_in_rules, candidates))
        rules = [self.rules.evidence(c.sentence.words, c.change) for c in folded]
        columns = (
            features.tagger_features(candidates, taggings, self.tagger.tagger)
            | features.passage_features(candidates, batch, taggings)
            | features.change_features(candidates, usage.vocabulary.ids)
            | features.spelling_features(candidates, batch.dialect)
            | features.usage_features(folded, usage_reading(usage, batch))
            | rule_features(rules)
            | language_features(folded, self.ratio)
        )
        by_ranked = np.maximum(self.ranked.score(batch, candidates).values, 0)
        columns["ranked.probability"] = by_ranked
        columns["ranked.with_tagger"] = np.sqrt(by_ranked * columns["tagger.estimate"])
        estimates = columns["tagger.estimate"], columns["rules.best_rate"]
        columns["rules.best_or_tagger"] = np.maximum(*estimates)
        return FeatureTable(rules, columns)

    @cached_property
    def _types(self) -> dict[tuple[str, str], str]:
        return {(rule.original, rule.correction): rule.type for rule in self.rules.context_free()}

    def _as_in_rules(self, candidate: Candidate) -> Candidate:
        """With folded words, and the one type under which the table has them."""
        words = phrase(candidate.change.correction)
        type_ = self._types.get((candidate.original, words), "")
        return candidate._replace(change=candidate.change._replace(correction=words, type=type_))


@dataclass(frozen=True)
class FullScorer:
    """The `full` method's scorer."""

    features: FullFeatures
    ranker: Ranker

    def score(self, batch: Batch, candidates: Sequence[Candidate]) -> Scores:
        """The probability that an annotator would make each change."""
        table = self.features.table(batch, candidates)
        return scores_of(candidates, table, self.probabilities(table.columns))

    def probabilities(self, columns: Columns) -> Floats:
        """The ranker's, with a floor for a well-known misspelling and for a name in lower case."""
        is_known_misspelling = (
            (columns["spelling.word_known"] == 0)
            & (columns["spelling.word_shape"] == 0)
            & (columns["spelling.word_times_misspelt"] > 0)
            & (columns["spelling.probability"] > 0.7)
        )
        is_name = (
            (columns["spelling.word_known"] == 2)
            & (columns["spelling.word_shape"] == 0)
            & (columns["spelling.word_capitalised"] >= 0.98)
            & (columns["tagger.operation"] == features.OPERATIONS[CAPITALISE])
            & (columns["tagger.probability"] >= 0.1)
        )
        floors = (is_known_misspelling | is_name) * np.float32(LEXICON_FLOOR)
        probabilities: Floats = np.maximum(self.ranker.probabilities(columns), floors)
        return probabilities


def scores_of(
    candidates: Sequence[Candidate], table: FeatureTable, probabilities: np.ndarray
) -> Scores:
    """The probabilities, with each candidate's most reliable rule and its main features."""

    def evidence(row: int) -> Evidence:
        scores = {
            "tagger": table.columns["tagger.estimate"][row],
            "oc_ratio": 10 ** float(table.columns["oc.ratio"][row]),
        }
        return evidence_for(candidates[row], table.rules[row], scores, probabilities[row])

    return Scores(probabilities, evidence)
