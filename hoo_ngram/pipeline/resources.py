"""What proposers and scorers are built from: a model's files, and the user's options."""

from dataclasses import dataclass
from functools import cached_property

from hoo_ngram.lm import LanguageModel
from hoo_ngram.model import (
    CORRECTED_LM,
    FULL_CORRECTED_LM,
    FULL_RANKER,
    FULL_RULES,
    ORIGINAL_LM,
    RULES,
    Model,
    open_model,
)
from hoo_ngram.pipeline.score.oc.ratio import Ratio
from hoo_ngram.pipeline.score.ranker import Ranker
from hoo_ngram.rules import RuleTable, read_rules
from hoo_ngram.tagger.model import Tagger
from hoo_ngram.usage.model import UsageModel


@dataclass
class Resources:
    """Each file is loaded when it is first needed, and only once."""

    model: Model
    enable: tuple[str, ...] = ()
    """The names of grammar rules that are off by default and are to be on."""

    @cached_property
    def rules(self) -> RuleTable:
        """The mined rules for determiners and prepositions."""
        return read_rules(self.model.path(RULES))

    @cached_property
    def ratio(self) -> Ratio:
        """The trigram models of original and of corrected text."""
        return Ratio(*(LanguageModel(self.model.path(f)) for f in (ORIGINAL_LM, CORRECTED_LM)))

    @cached_property
    def usage(self) -> UsageModel:
        """The network that says which determiner or preposition fits a slot."""
        return UsageModel(self.model.path)

    @cached_property
    def with_tagger(self) -> "Resources":
        """These resources, or the bundled model's where this one was not trained for `full`."""
        return self if "full" in self.model.settings else Resources(open_model())

    @cached_property
    def full_rules(self) -> RuleTable:
        """The mined rules for errors of every type."""
        return read_rules(self.model.path(FULL_RULES))

    @cached_property
    def full_ratio(self) -> Ratio:
        """The trigram models of original text, and of text with every error corrected."""
        return self.ratio._replace(corrected=LanguageModel(self.model.path(FULL_CORRECTED_LM)))

    @cached_property
    def full_ranker(self) -> Ranker:
        """The boosted trees over the tagger and all the other evidence."""
        return Ranker(self.model.path(FULL_RANKER), self.model.settings_for("full")["features"])

    @cached_property
    def tagger(self) -> Tagger:
        """The fine-tuned encoder."""
        return Tagger(self.model.path)
