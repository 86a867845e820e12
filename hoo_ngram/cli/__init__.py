"""The `hoo-ngram` command. Each subcommand is the function `command` of the module of its name."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from hoo_ngram.cli.terminal import FAILED, prepare_streams, report_error
from hoo_ngram.errors import HooError

COMMANDS = {
    "Check writing": ("check", "report", "serve"),
    "Correct corpora": ("correct", "apply", "convert", "download"),
    "Train": ("train", "train-usage", "rules"),
    "Evaluate": ("evaluate", "compare", "agree", "sample", "estimate", "revise"),
}
_PANELS = {name: panel for panel, names in COMMANDS.items() for name in names}


class _OnDemand(TyperGroup):
    """Imports only the subcommand that is run."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(_PANELS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _PANELS:
            return None
        module = import_module(f"{__name__}.{cmd_name.replace('-', '_')}")
        single = typer.Typer(add_completion=False)
        single.command(cmd_name, rich_help_panel=_PANELS[cmd_name])(module.command)
        return typer.main.get_command(single)


app = typer.Typer(
    cls=_OnDemand, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hoo-ngram {version('hoo-ngram')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Correct grammar, spelling and punctuation in learners' English, offline."""


def main() -> None:
    """Run the command line. An error that users are meant to see becomes one line."""
    # NumPy would start a thread for each core, and nothing here gives them work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # This spares Python's last garbage collection, which is a tenth of the time for one essay.
    atexit.register(gc.freeze)
    # Collecting while a model's tables load is another tenth.
    gc.set_threshold(1_000_000)
    prepare_streams()
    try:
        app(prog_name="hoo-ngram")
    except (HooError, OSError) as error:
        report_error(error)
        sys.exit(FAILED)
