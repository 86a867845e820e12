"""Every method, as a list of proposers and a scorer. The rest of the pipeline is the same."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

from hoo_ngram.model import ADAPTER, RANKER
from hoo_ngram.pipeline.enabling import enabled_rules
from hoo_ngram.pipeline.guards import is_guarded
from hoo_ngram.pipeline.hybrid_files import read_crfs, read_ranker
from hoo_ngram.pipeline.method import Method, Proposer
from hoo_ngram.pipeline.parsing import EnglishParser
from hoo_ngram.pipeline.propose.a_an import AOrAn
from hoo_ngram.pipeline.propose.confusions import Adapter, Confusions
from hoo_ngram.pipeline.propose.context_rules import ContextRules
from hoo_ngram.pipeline.propose.grammar import GrammarRules
from hoo_ngram.pipeline.propose.mined_rules import MinedRules
from hoo_ngram.pipeline.propose.noun_phrases import NounPhraseCrfs
from hoo_ngram.pipeline.propose.spacing import Spacing
from hoo_ngram.pipeline.propose.spellings import Capitals, Spellings
from hoo_ngram.pipeline.propose.tags import LikelyTags
from hoo_ngram.pipeline.propose.usage_choices import UsageChoices
from hoo_ngram.pipeline.resources import Resources
from hoo_ngram.pipeline.score.full import FullFeatures, FullScorer
from hoo_ngram.pipeline.score.hybrid import HybridFeatures, HybridScorer
from hoo_ngram.pipeline.score.oc import OcScorer
from hoo_ngram.pipeline.score.ranked import RankedFeatures, RankedScorer
from hoo_ngram.pipeline.score.ranker import Ranker
from hoo_ngram.pipeline.score.usage_margin import UsageMargin
from hoo_ngram.pipeline.tagging import EnglishTagger
from hoo_ngram.syntax.parser import Parser
from hoo_ngram.text.error_types import A_OR_AN, SIX_TYPES


def ranked(resources: Resources) -> Method:
    """Learners' confusions of determiners and prepositions, scored by boosted trees."""
    thresholds = resources.model.settings_for("ranked")["thresholds"]
    return Method(*ranked_stages(resources), thresholds, frozenset({*SIX_TYPES, A_OR_AN}))


def ranked_stages(
    resources: Resources, floor: float | None = None
) -> tuple[list[Proposer], RankedScorer]:
    """`ranked`'s proposers and scorer, which `full` builds on. `floor` is that of `Confusions`."""
    model, settings = resources.model, resources.model.settings_for("ranked")
    confusions = Confusions(resources.rules, resources.usage, Adapter(model.path(ADAPTER)), floor)
    features = RankedFeatures(confusions, resources.rules, resources.ratio)
    scorer = RankedScorer(features, Ranker(model.path(RANKER), settings["features"]))
    return [confusions, AOrAn(resources.usage, **settings["a_an"])], scorer


def full(resources: Resources) -> Method:
    """Errors of every type, scored by boosted trees over the tagger and the other evidence."""
    thresholds = resources.model.settings_for("full")["thresholds"]
    proposers, features = full_stages(resources)
    return Method(
        proposers, FullScorer(features, resources.full_ranker), thresholds, guard=is_guarded
    )


def full_stages(
    resources: Resources, for_ranked: Resources | None = None
) -> tuple[list[Proposer], FullFeatures]:
    """`full`'s proposers and features. `ranked`'s evidence may come from another model."""
    # Most of the tagger's loading is outside Python, so it can go on beside the rest.
    with ThreadPoolExecutor(1) as pool:
        loading = pool.submit(lambda: resources.tagger)
        of_ranked, ranked_scorer = ranked_stages(for_ranked or resources, floor=-2.0)
        rules, ratio = resources.full_rules, resources.full_ratio
    tagger = EnglishTagger(loading.result(), resources.usage)
    proposers: list[Proposer] = [
        LikelyTags(tagger),
        Spellings(tagger),
        Capitals(tagger),
        MinedRules(rules, tagger),
        Spacing(),
        *of_ranked,
    ]
    return proposers, FullFeatures(tagger, rules, ratio, ranked_scorer)


def hybrid(resources: Resources) -> Method:
    """`full` with grammar rules and noun-phrase CRFs, scored by trees that have seen papers."""
    enabled = enabled_rules(resources.enable, [*GrammarRules.names, *NounPhraseCrfs.names])
    proposers, features = hybrid_stages(resources, enabled)
    ranker, settings = read_ranker()
    scorer = HybridScorer(features, ranker, settings["rates"], enabled)
    return Method(proposers, scorer, settings["thresholds"], guard=is_guarded, recases_next=True)


def hybrid_stages(
    resources: Resources, enabled: Collection[str] = ()
) -> tuple[list[Proposer], HybridFeatures]:
    """`hybrid`'s proposers and features, which are all that training its ranker needs."""
    tagged = resources.with_tagger
    parser = EnglishParser(Parser(), tagged.usage)
    rules = [GrammarRules(parser, enabled), NounPhraseCrfs(parser, *read_crfs())]
    proposers, features = full_stages(tagged, for_ranked=resources)
    return [*proposers, *rules], HybridFeatures(FullScorer(features, tagged.full_ranker), rules)


def usage(resources: Resources) -> Method:
    """The usage model's best determiners and prepositions, scored by their margin."""
    settings = resources.model.settings_for("usage")
    choices = UsageChoices(resources.usage)
    return Method(
        [choices, AOrAn(resources.usage, **settings["a_an"])],
        UsageMargin(choices),
        settings["thresholds"],
        frozenset({*SIX_TYPES, A_OR_AN}),
    )


def oc(resources: Resources) -> Method:
    """Mined context rules, scored by the ratio of the original to the corrected trigram model."""
    settings = resources.model.settings_for("oc")
    rules = ContextRules(resources.rules, settings)
    return Method(
        [rules], OcScorer(rules, resources.ratio), settings["thresholds"], frozenset(SIX_TYPES)
    )


METHODS: dict[str, Callable[[Resources], Method]] = {
    "ranked": ranked,
    "full": full,
    "hybrid": hybrid,
    "usage": usage,
    "oc": oc,
}
