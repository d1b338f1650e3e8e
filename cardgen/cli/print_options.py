"""The flags that commands which write for print have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.model.print_settings import PRINT_PARSERS

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(readable=False, path_type=Path)  # Whatever writes there reports its own errors.


def print_option(name: str, metavar: str, help: str, **more: Any) -> Callable[[Command], Command]:
    """The flag for one of a game's `print` keys. Its value is None where it isn't given."""

    def parse(context: click.Context, parameter: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else PRINT_PARSERS[name](text)
        except ValueError as problem:
            raise click.BadParameter(f'"{text}": {problem}') from None

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        return [word for word in metavar.split("|") if word.islower() and word.startswith(typed)]

    return click.option(
        f"--{name}", metavar=metavar, help=help, callback=parse, shell_complete=complete, **more
    )


def output_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option("-o", "--output", metavar=metavar, type=PATH, default="output", help=help)


def pdf_option(flag: str, help: str) -> Callable[[Command], Command]:
    """A flag that names a PDF to write."""

    def check(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
        if path is not None and path.suffix.lower() != ".pdf":
            raise click.BadParameter("name a file that ends in .pdf")
        return path

    return click.option(flag, metavar="FILE.pdf", type=PATH, callback=check, help=help)


def draft_option(verb: str) -> Callable[[Command], Command]:
    help = f"{verb} despite text that doesn't fit, missing glyphs and unknown icons, and mark them."
    return click.option("--draft", is_flag=True, help=help)


paper_option = print_option("paper", "letter|a4|legal|a3|WxH", "The paper; letter by default.")
