"""Training the `full` method: its tagger, its rules and language model, and its ranker.

The ranker must see the other parts at work on text that is new to them. So a tenth of the documents
is held out from the tagger, and the ranker's rows come from those, with a second set of rules,
language models and `ranked` model that are trained without them too.
"""

import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from hoo_ngram.document import Document
from hoo_ngram.errors import HooError, needs_extra
from hoo_ngram.lm.kneser_ney import write_arpa
from hoo_ngram.model import FULL_CORRECTED_LM, FULL_RANKER, FULL_RULES, MANIFEST, open_model
from hoo_ngram.pipeline.resources import Resources
from hoo_ngram.rules import mine, write_rules
from hoo_ngram.support.files import json_digest
from hoo_ngram.support.progress import Progress
from hoo_ngram.tagger.model import FILES, Tagger
from hoo_ngram.text.changes import Change, Example
from hoo_ngram.text.sentences import Sentence
from hoo_ngram.training.draft import Draft, new_model
from hoo_ngram.training.examples import examples_of
from hoo_ngram.training.folds import held_out
from hoo_ngram.training.full_ranker import collect_rows
from hoo_ngram.training.oc import corrections
from hoo_ngram.training.ranked import train_ranked
from hoo_ngram.training.tagger.labels import Annotated, annotated_sentences
from hoo_ngram.training.tagger.schedule import Schedule
from hoo_ngram.training.trials import PRUNING

HELD_OUT_SHARE = 0.1
USUAL_TOKENS = range(4, 51)
"""The lengths of the sentences that are given synthetic errors, or a teacher's labels."""


@dataclass(frozen=True)
class FullRecipe:
    """What `full` is trained on and how, beyond what `ranked` needs."""

    encoder: str
    epochs: int
    finish_on: Sequence[Document]
    """Those of the annotated documents that the last epoch dwells on."""
    synthetic: Sequence[Document]
    """Correct text, to be given synthetic errors."""
    teacher: str | None
    unlabelled: Sequence[Document]
    """Learners' text, for the teacher to label."""
    usage: Path | None


@contextmanager
def checkpoint_folder(parent: Path, draft: Draft, recipe: FullRecipe) -> Iterator[Path]:
    """A folder for just these texts and settings. It is removed once the block succeeds."""
    settings = [recipe.encoder, recipe.epochs, recipe.teacher, str(recipe.usage)]
    settings += map(len, (recipe.finish_on, recipe.synthetic, recipe.unlabelled))
    folder = parent / f"run-{json_digest([draft.corpora, settings])[:12]}"
    yield folder
    shutil.rmtree(folder)
    with suppress(OSError):
        parent.rmdir()


def train_full(
    documents: Sequence[Document],
    edited: Sequence[Document],
    recipe: FullRecipe,
    draft: Draft,
    work: Path,
    progress: Progress,
) -> None:
    """Write `full`'s files and settings into the draft. Each finished stage is kept in `work`."""
    with needs_extra("train-full"):
        from hoo_ngram.training.tagger.encoders import check_encoder
        from hoo_ngram.training.tagger.training import train_tagger

    if len(documents) < 3:
        raise HooError("too few documents to train the full method; give three or more")
    if not isinstance(recipe.epochs, int) or recipe.epochs < 1:
        raise HooError(f"cannot train for {recipe.epochs!r} epochs; give 1 or more")
    rest, new = split(documents)
    schedule = _schedule(rest, recipe)
    if bool(recipe.teacher) != bool(schedule.unlabelled):
        raise HooError("a teacher needs sentences to label; give both --teacher and --unlabelled")
    for encoder in filter(None, (recipe.encoder, recipe.teacher)):
        check_encoder(encoder)
    resources = resources_from(rest, edited, recipe.usage, work / "without-held-out", progress)
    tagger = work / "tagger"
    tagger.mkdir(exist_ok=True)
    train_tagger(schedule, recipe.encoder, recipe.epochs, recipe.teacher, tagger, progress)
    resources.tagger = Tagger(tagger.joinpath)
    rows = collect_rows(resources, new, edited, progress)
    graph, draft.settings["full"] = rows.train_ranker(list(rows.columns), rows.gold_count, progress)
    draft.path(FULL_RANKER).write_bytes(graph)
    for name in FILES:
        shutil.copyfile(tagger / name, draft.path(name))
    write_full_evidence(documents, draft)


def split(documents: Sequence[Document]) -> tuple[list[Document], list[Document]]:
    """The documents that the tagger is trained on, and those held out for the ranker."""
    chosen = held_out(documents, HELD_OUT_SHARE)
    rest = [document for index, document in enumerate(documents) if index not in chosen]
    return rest, [documents[index] for index in sorted(chosen)]


def resources_from(
    documents: Sequence[Document],
    edited: Sequence[Document],
    usage: Path | None,
    folder: Path,
    progress: Progress,
) -> Resources:
    """All of `full`'s evidence but the tagger, trained into the folder unless it is there."""
    if not (folder / MANIFEST).exists():
        with new_model(folder, "ranked") as draft:
            train_ranked(documents, edited, draft, usage, progress)
            write_full_evidence(documents, draft)
    return Resources(open_model(folder))


def _schedule(documents: Sequence[Document], recipe: FullRecipe) -> Schedule:
    def sentences(some: Iterable[Document]) -> list[Annotated]:
        return [each for document in some for _, each in annotated_sentences(document)]

    def of_usual_length(some: Iterable[Document]) -> list[Annotated]:
        return [each for each in sentences(some) if len(each.tokens) in USUAL_TOKENS]

    final = set(map(id, recipe.finish_on or documents))
    return Schedule(
        sentences(document for document in documents if id(document) in final),
        sentences(document for document in documents if id(document) not in final),
        of_usual_length(recipe.synthetic),
        of_usual_length(recipe.unlabelled),
    )


def write_full_evidence(documents: Iterable[Document], draft: Draft) -> None:
    """Mine rules from errors of every type, and model the text with all of them corrected."""
    examples = [example for document in documents for example in examples_of(document, None)]
    write_arpa(corrections(examples), draft.path(FULL_CORRECTED_LM), PRUNING)
    rules = mine(_with_commonest_types(examples))
    write_rules((rule for rule in rules if rule.corrected > 1), draft.path(FULL_RULES))


def _with_commonest_types(examples: Sequence[Example]) -> Iterator[Example]:
    """Annotators type one change in several ways, which would split its counts."""

    def key(sentence: Sentence, change: Change) -> tuple[str, str]:
        return " ".join(sentence.words[change.start : change.end]), change.correction

    counts = Counter((key(s, change), change.type) for s, some in examples for change in some)
    types = dict(pair for pair, _ in reversed(counts.most_common()))
    for sentence, changes in examples:
        yield Example(sentence, tuple(c._replace(type=types[key(sentence, c)]) for c in changes))
