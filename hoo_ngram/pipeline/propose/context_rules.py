"""Proposes the changes of the mined context rules that match a sentence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from hoo_ngram.pipeline.batch import Batch, once_per_batch
from hoo_ngram.pipeline.candidate import Candidate
from hoo_ngram.rules import Rule, RuleTable
from hoo_ngram.text.changes import Change
from hoo_ngram.text.error_types import SIX_TYPES
from hoo_ngram.text.sentences import Sentence
from hoo_ngram.text.transforms import Transform

NAME = "context-rule"


@dataclass(frozen=True)
class RuleFilter:
    """Which rules the `oc` method uses, and how far it trusts a change that they propose."""

    smoothing: int
    """Added to each rule's `seen`, so that one in one is less than nine in ten."""
    min_rate: float
    ratio_weight: float

    def rate(self, rule: Rule) -> float:
        """The smoothed share of the rule's contexts that were corrected."""
        return rule.smoothed_rate(self.smoothing)

    def passes(self, rule: Rule) -> bool:
        """Whether the method uses the rule."""
        return self.rate(rule) >= self.min_rate and rule.type in SIX_TYPES

    def score(self, rule: Rule, gain: float) -> float:
        """What the threshold applies to: the rate, raised by as much as the ratio falls."""
        return self.rate(rule) * 10 ** (self.ratio_weight * gain)


class ContextRules:
    """The `oc` method's proposer, from the rules and that method's stored settings."""

    names = (NAME,)

    def __init__(self, rules: RuleTable, settings: Mapping[str, Any]) -> None:
        self.filter = RuleFilter(**settings["rule_filter"])
        self.transform = Transform.from_settings(settings)
        self._rules = rules.where(self.filter.passes)

    def propose(self, batch: Batch) -> Iterator[Candidate]:
        """A candidate for each change that a rule matches."""
        for sentence, rules in self.matches(batch).items():
            yield from (Candidate(sentence, change, self.names) for change in rules)

    @once_per_batch
    def matches(self, batch: Batch) -> dict[Sentence, dict[Change, Rule]]:
        """For each sentence that any rule matches, each change with its best rule, best first."""
        found = {}
        for sentence in batch.sentences:
            if matches := self._rules.matches(self.transform(sentence.words)):
                best = [
                    (change, max(rules, key=self.filter.rate))
                    for change, rules in matches.items()
                    if batch.types is None or change.type in batch.types
                ]
                found[sentence] = dict(sorted(best, key=lambda pair: -self.filter.rate(pair[1])))
        return found
