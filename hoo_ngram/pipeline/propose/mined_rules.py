"""Proposes the changes of context rules that were mined from errors of every type."""

from collections.abc import Iterator

from hoo_ngram.pipeline.batch import Batch
from hoo_ngram.pipeline.candidate import Candidate
from hoo_ngram.pipeline.tagging import EnglishTagger, typed_candidate
from hoo_ngram.rules import RuleTable

MIN_RATE = 0.25


class MinedRules:
    """Matches the rules whose context annotators often corrected."""

    names = ("mined-rule",)

    def __init__(self, rules: RuleTable, tagger: EnglishTagger) -> None:
        self._rules = rules.where(lambda rule: rule.smoothed_rate() >= MIN_RATE)
        self._tagger = tagger

    def propose(self, batch: Batch) -> Iterator[Candidate]:
        """A candidate for each change that a rule makes to an English sentence."""
        for sentence in self._tagger.taggings(batch):
            for start, end, words, _ in self._rules.matches(sentence.words):
                yield typed_candidate(sentence, start, end, words, *self.names)
