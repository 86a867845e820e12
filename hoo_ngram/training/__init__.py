"""Training a model on annotated corpora."""

import warnings
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from hoo_ngram.corrector import Corrector, load
from hoo_ngram.document import Document
from hoo_ngram.errors import HooError
from hoo_ngram.formats import read_documents
from hoo_ngram.support.arguments import AnyPath, listed_paths
from hoo_ngram.support.progress import Progress, silent
from hoo_ngram.text.transforms import Transform
from hoo_ngram.training.corpora import describe, read_training_corpus
from hoo_ngram.training.draft import Draft, new_model
from hoo_ngram.training.examples import gold_count
from hoo_ngram.training.oc import train_oc

TRAINABLE = ("ranked", "full", "usage", "oc")
ENCODER = "FacebookAI/roberta-base"
EPOCHS = 4


def train(
    corpora: AnyPath | Iterable[AnyPath],
    output: AnyPath,
    *,
    method: str = "ranked",
    transform: str = "word",
    usage: AnyPath | None = None,
    edited: AnyPath | Iterable[AnyPath] = (),
    rules_out: AnyPath | None = None,
    encoder: AnyPath | None = None,
    epochs: int | None = None,
    finish_on: AnyPath | Iterable[AnyPath] = (),
    synthetic: AnyPath | Iterable[AnyPath] = (),
    teacher: AnyPath | None = None,
    unlabelled: AnyPath | Iterable[AnyPath] = (),
    checkpoints: AnyPath | None = None,
    progress: Progress = silent,
    warn: Callable[[str], None] = warnings.warn,
) -> Corrector:
    """Train a model on annotated corpora, store it in the folder `output`, and load it.

    `transform` is for the `oc` method. The others take `usage`, the folder of a usage model in
    place of the shipped one, and `edited`, correct plain text that teaches the ranker restraint.
    `rules_out` stores the rules outside the folder. Bad edits are skipped and passed to `warn`.

    The `full` method fine-tunes `encoder`, a Hugging Face name or a folder, for `epochs`.
    `finish_on` are further annotated corpora, whose style of correction it is to follow, and
    `synthetic` is correct text to put errors into. `teacher`, a larger encoder, is fine-tuned too,
    and labels the learners' text in `unlabelled`. A stopped run goes on from `checkpoints`.
    """
    corpus_paths, edited_paths = listed_paths(corpora, "corpora"), listed_paths(edited, "edited")
    final_paths = listed_paths(finish_on, "finish_on")
    synthetic_paths = listed_paths(synthetic, "synthetic")
    unlabelled_paths = listed_paths(unlabelled, "unlabelled")
    for_full = {
        "--encoder": encoder,
        "--epochs": epochs is not None,
        "--finish-on": final_paths,
        "--synthetic": synthetic_paths,
        "--teacher": teacher,
        "--unlabelled": unlabelled_paths,
        "--checkpoints": checkpoints,
    }
    given = [name for name, value in for_full.items() if value]
    _check_options(method, transform, bool(usage or edited_paths), given)
    usage_folder = Path(usage) if usage else None
    with (
        ExitStack() as on_success,
        new_model(Path(output), method, Path(rules_out) if rules_out else None, warn) as draft,
    ):
        annotated = partial(read_training_corpus, warn=warn)
        others = _read(progress(corpus_paths, "Reading"), annotated, draft)
        final = _read(final_paths, annotated, draft)
        documents, correct = others + final, _read(edited_paths, read_documents, draft)
        if not gold_count(documents):
            names = ", ".join(map(str, corpus_paths + final_paths)) or "no corpus"
            raise HooError(
                f"{names}: no determiner or preposition edits to learn from;"
                " give a corpus in which they are corrected"
            )
        if method == "full":
            from hoo_ngram.training.full import FullRecipe, checkpoint_folder, train_full

            recipe = FullRecipe(
                str(encoder or ENCODER),
                EPOCHS if epochs is None else epochs,
                final,
                _read(synthetic_paths, read_documents, draft),
                str(teacher) if teacher else None,
                _read(unlabelled_paths, read_documents, draft),
                usage_folder,
            )
            place = Path(checkpoints or f"{Path(output).resolve()}.checkpoints")
            work = on_success.enter_context(checkpoint_folder(place, draft, recipe))
            train_full(documents, correct, recipe, draft, work, progress)
        if method == "oc":
            train_oc(documents, draft, transform, progress)
        else:
            from hoo_ngram.training.ranked import train_ranked

            train_ranked(documents, correct, draft, usage_folder, progress)
        if not draft.settings["oc"]["cross_validation"]:
            warn("too little text to choose the oc method's thresholds; it will use 0")
    return load(output)


def _read(
    paths: Iterable[Path], reader: Callable[[Path], Iterable[Document]], draft: Draft
) -> list[Document]:
    """The documents of each path, which is described in the draft's manifest."""
    documents = []
    for path in paths:
        found = list(reader(path))
        draft.corpora.append(describe(path, found))
        documents += found
    return documents


def _check_options(
    method: str, transform: str, has_ranker_options: bool, options_for_full: list[str]
) -> None:
    if method not in TRAINABLE:
        raise HooError(f"cannot train the method {method!r}; use one of {', '.join(TRAINABLE)}")
    if Transform(transform) != Transform() and method != "oc":
        raise HooError(f"the transform {transform} is for the oc method only; add --method oc")
    if has_ranker_options and method == "oc":
        raise HooError("the oc method has no use for --usage or --edited; use --method ranked")
    if options_for_full and method != "full":
        raise HooError(f"{options_for_full[0]} is for the full method; add --method full")
