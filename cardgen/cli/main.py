"""The `cardgen` command. Each subcommand is a module of `commands`, imported when it is needed."""

import errno
import gc
import io
import sys
from importlib import import_module
from pathlib import Path

import click

from cardgen.cli.grouped_help import GroupedCommands
from cardgen.cli.json_option import wants_json
from cardgen.model.diagnostic import InputError, as_json, error

_SUFFIX = "_command"
_OUT_OF_MEMORY = error(
    "past-limit",
    "this computer ran out of memory",
    None,
    "close other programs, or work on fewer cards or smaller pictures at a time",
)


class _Commands(GroupedCommands):
    def list_commands(self, ctx: click.Context) -> list[str]:
        files = (Path(__file__).parent / "commands").glob(f"*{_SUFFIX}.py")
        return sorted(file.stem.removesuffix(_SUFFIX) for file in files)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"cardgen.cli.commands.{cmd_name}{_SUFFIX}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as problem:
            diagnostics = problem.diagnostics
        except MemoryError:
            diagnostics = (_OUT_OF_MEMORY,)
        # Only here, past the handler, is the memory that the failed work held free again.
        gc.collect()
        from cardgen.cli.messages import print_json, show_diagnostics

        show_diagnostics(diagnostics)
        if wants_json(ctx):
            print_json({"ok": False, "diagnostics": list(map(as_json, diagnostics))})
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardgen", message="cardgen %(version)s")
def cli() -> None:
    """Turn a card game into print-and-play cards, tokens, a box and a rulebook.

    \b
    Examples:
      cardgen build                  the three shipped games, in output/
      cardgen build my-cards.xlsx    a deck from a spreadsheet
      cardgen new my-game            a small game of your own to edit

    In a game's folder, you needn't name the game. For a command's own options, add --help after it.
    """


def main() -> None:
    # A stream that was closed before the start, or never opened as under pythonw, is None.
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stderr = sys.stderr or io.TextIOWrapper(io.BytesIO(), "utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # For a console that isn't UTF-8.
    # A run makes many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        cli(prog_name="cardgen")
    except OSError as problem:
        if problem.errno != errno.ENOSPC:
            raise
        from cardgen.cli.messages import show_diagnostics

        message = "can't write the results: the disk is full"
        show_diagnostics([error("cannot-write", message, None, "make room, or write elsewhere")])
        sys.stdout = None  # Or Python tries to flush it again as it ends.
        sys.exit(1)
    finally:
        gc.freeze()  # Nor is there any point in a last collection as the process ends.
