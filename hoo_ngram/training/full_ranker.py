"""Fitting `full`'s ranker on documents that none of its evidence was trained on."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random

from hoo_ngram.document import Document, Part
from hoo_ngram.methods import full_stages
from hoo_ngram.pipeline.batch import Batch
from hoo_ngram.pipeline.candidate import Candidate, merged
from hoo_ngram.pipeline.guards import is_guarded
from hoo_ngram.pipeline.method import Proposer
from hoo_ngram.pipeline.resources import Resources
from hoo_ngram.pipeline.score.full.features import tags_of
from hoo_ngram.pipeline.score.ranker import Columns
from hoo_ngram.support.progress import Progress, silent
from hoo_ngram.tagger.tags import Tag
from hoo_ngram.text.changes import Change, Example
from hoo_ngram.text.sentences import Sentence, passages, sentences
from hoo_ngram.training.boosting import SMALL
from hoo_ngram.training.folds import FOLDS
from hoo_ngram.training.rows import Rows
from hoo_ngram.training.tagger.drills import drills
from hoo_ngram.training.tagger.labels import Annotated, annotated_sentences, labelled
from hoo_ngram.training.tagger.synthetic import Noise
from hoo_ngram.training.trials import batches
from hoo_ngram.usage.model import Floats

SHORT_TOKENS = range(4, 15)
SHORT_SHARE, SHORT_NOISE = 0.5, 1.0
"""Short synthetic sentences for each annotated one, and their errors as a multiple of its rates."""
DRILL_SHARE = 0.025
"""Drills of each kind for each annotated sentence."""


class AllTypeRows(Rows):
    """Rows for annotated sentences, whose corrections may be of any type."""

    ranker_size = SMALL
    # Edited text has unmarked errors, and at full weight it silences the ranker on good writers.
    edited_weight = 0.06

    def __init__(
        self,
        annotated: dict[Sentence, Annotated],
        synthetic: Mapping[Sentence, Annotated] = {},
    ) -> None:
        self._synthetic = dict(synthetic)
        self._annotated = annotated | self._synthetic
        self._right: dict[Sentence, tuple[Change, ...]] = dict.fromkeys(self._annotated, ())
        super().__init__(self._right)
        self.gold_count = sum(c.new is not None for s in annotated.values() for c in s.corrections)

    def chosen(self, scores: Floats) -> list[int]:
        """Synthetic errors shape the ranker, but not its thresholds or its scores."""
        rows = super().chosen(scores)
        return [row for row in rows if self._candidates[row].sentence not in self._synthetic]

    def add(self, candidates: Sequence[Candidate], columns: Columns, fold: int) -> None:
        """Add candidates, noting those that equal one of the annotator's corrections."""
        gold_tags = cache(self._gold_tags)
        for candidate in candidates:
            if (tags := set(tags_of(candidate))) and tags in gold_tags(candidate.sentence):
                self._right[candidate.sentence] += (candidate.change,)
        super().add(candidates, columns, fold)

    def _gold_tags(self, sentence: Sentence) -> list[set[Tag]]:
        tokens, corrections = self._annotated.get(sentence, ([], []))
        return [set(labelled(Annotated(tokens, [each])).tags) for each in corrections]


def collect_rows(
    resources: Resources,
    documents: Sequence[Document],
    edited: Sequence[Document],
    progress: Progress = silent,
) -> AllTypeRows:
    """The candidates and features for annotated documents, and for as much edited text."""
    by_document = [dict(annotated_sentences(document)) for document in documents]
    annotated = {sentence: each for some in by_document for sentence, each in some.items()}
    correct = list(_some_passages(edited, sum(len(sentence.tokens) for sentence in annotated)))
    proposers, features = full_stages(resources)
    synthetic = dict(_short_with_errors(edited, Noise(list(annotated.values())), len(annotated)))
    alone = [[sentence] for sentence in synthetic]
    rows = AllTypeRows(annotated, synthetic)
    for fold in progress(range(FOLDS), "Collecting the ranker's rows"):
        kinds: list[Sequence[Iterable[Sentence]]] = [by_document, correct, alone]
        texts = [text for kind in kinds for text in kind[fold::FOLDS]]
        for batch in batches(Example(sentence, ()) for text in texts for sentence in text):
            candidates = to_be_ranked(proposers, batch)
            rows.add(candidates, features.table(batch, candidates).columns, fold)
    return rows


def to_be_ranked(proposers: Iterable[Proposer], batch: Batch) -> list[Candidate]:
    """The candidates whose fate the ranker decides."""
    found = merged(candidate for proposer in proposers for candidate in proposer.propose(batch))
    return [candidate for candidate in found if not (candidate.verdict or is_guarded(candidate))]


def _some_passages(documents: Sequence[Document], tokens: int) -> Iterator[list[Sentence]]:
    every = [p for document in documents for part in document.parts for p in passages(part)]
    Random(0).shuffle(every)
    for passage in every:
        if tokens > 0:
            yield passage
        tokens -= sum(len(sentence.tokens) for sentence in passage)


def _short_with_errors(
    documents: Sequence[Document], noise: Noise, annotated: int
) -> Iterator[tuple[Sentence, Annotated]]:
    """Sentences that stand alone with at most one error, as people type them to try a checker.

    Without them, the ranker would take a sentence with just one error for edited text.
    """
    random = Random(0)
    every = (s for document in documents for part in document.parts for s in sentences(part))
    short = [
        Annotated(s.tokens, [])
        for s in every
        if len(s.tokens) in SHORT_TOKENS and s.tokens[-1] in ".?"
    ]
    some = random.sample(short, min(int(SHORT_SHARE * annotated), len(short)))
    with_noise = [noise.added(each, SHORT_NOISE, random) for each in some]
    for noisy in (*with_noise, *drills(short, int(DRILL_SHARE * annotated), random)):
        (sentence,) = sentences(Part(" ".join(noisy.tokens), is_sentence=True))
        if sentence.tokens == noisy.tokens and len(noisy.corrections) <= 1:
            yield sentence, noisy
