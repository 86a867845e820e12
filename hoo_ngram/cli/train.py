"""`hoo-ngram train`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hoo_ngram.cli.terminal import print_table, printable, progress_bar, warn


def command(
    corpora: Annotated[
        list[Path],
        Argument(metavar="CORPUS...", help="Annotated texts: HOO, FCE XML, JSON lines or M2."),
    ],
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="FOLDER", help="A new folder, or a model to replace."),
    ],
    method: Annotated[
        str,
        Option(metavar="NAME", help="ranked (serves usage and oc too), full (serves all) or oc."),
    ] = "ranked",
    transform: Annotated[
        str, Option(metavar="NAME", help="For oc: word, 2end (make → 4_ke) or 1end (make → 4_e).")
    ] = "word",
    usage: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="A model from train-usage; else the shipped one."),
    ] = None,
    edited: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Correct text, to teach the ranker restraint. Repeatable."),
    ] = None,
    rules_out: Annotated[
        Path | None, Option(metavar="FILE", help="Store the rules here, outside the folder.")
    ] = None,
    encoder: Annotated[
        str | None,
        Option(
            metavar="NAME", help="For full: a Hugging Face name or a folder; else roberta-base."
        ),
    ] = None,
    epochs: Annotated[
        int | None, Option(metavar="N", help="For full: passes over the corpora; else 4.")
    ] = None,
    finish_on: Annotated[
        list[Path] | None,
        Option(metavar="CORPUS", help="For full: a further corpus, whose style wins. Repeatable."),
    ] = None,
    synthetic: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="For full: correct text to put errors into. Repeatable."),
    ] = None,
    teacher: Annotated[
        str | None,
        Option(metavar="NAME", help="For full: a larger encoder, to label the --unlabelled text."),
    ] = None,
    unlabelled: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="For full: learners' text with no corrections. Repeatable."),
    ] = None,
    checkpoints: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="For full: where a stopped run goes on from."),
    ] = None,
) -> None:
    """Train a model on annotated corpora, choosing its thresholds by cross-validation."""
    from hoo_ngram.model import open_model
    from hoo_ngram.training import train

    corrector = train(
        corpora,
        output,
        method=method,
        transform=transform,
        usage=usage,
        edited=edited or (),
        rules_out=rules_out,
        encoder=encoder,
        epochs=epochs,
        finish_on=finish_on or (),
        synthetic=synthetic or (),
        teacher=teacher,
        unlabelled=unlabelled or (),
        checkpoints=checkpoints,
        progress=progress_bar,
        warn=warn,
    )
    columns = ("name", "documents", "words", "edits")
    rows = [[corpus[column] for column in columns] for corpus in open_model(output).corpora]
    print_table(["Corpus", "Documents", "Words", "Edits"], rows)
    cuts = ", ".join(f"{name} = {cut:.3g}" for name, cut in corrector.method.thresholds.items())
    print(printable(f"Saved the {method} model in {output}. Thresholds: {cuts}."))
