"""The kinds of flag that several commands have: print settings, output paths and numbers."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardgen.model.print_settings import PRINT_PARSERS

_Decorator = Callable[[Callable[..., None]], Callable[..., None]]
PATH = click.Path(readable=False, path_type=Path)  # Whatever writes there reports its own errors.


def print_option(name: str, metavar: str, help: str, **more: Any) -> _Decorator:
    """The flag for one of a game's `print` keys. Its value is None where it isn't given."""

    def parse(context: click.Context, parameter: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else PRINT_PARSERS[name.replace("-", "_")](text)
        except ValueError as problem:
            raise click.BadParameter(f'"{text}": {problem}') from None

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        return [word for word in metavar.split("|") if word.islower() and word.startswith(typed)]

    return click.option(
        f"--{name}", metavar=metavar, help=help, callback=parse, shell_complete=complete, **more
    )


def output_option(metavar: str, help: str) -> _Decorator:
    return click.option("-o", "--output", metavar=metavar, type=PATH, default="output", help=help)


def output_is_given() -> bool:
    """Whether the user chose the running command's output folder, and so trusts the links in it."""
    source = click.get_current_context().get_parameter_source("output")
    return source is not click.core.ParameterSource.DEFAULT


def pdf_option(flag: str, help: str) -> _Decorator:
    """A flag that names a PDF to write."""

    def check(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
        if path is not None and path.suffix.lower() != ".pdf":
            raise click.BadParameter("name a file that ends in .pdf")
        return path

    return click.option(flag, metavar="FILE.pdf", type=PATH, callback=check, help=help)


def integer_option(flag: str, help: str, least: int, most: int | None = None) -> _Decorator:
    """A whole number within bounds, which are not its type, so `--help` prints no "[x>=1]"."""
    bounds = click.IntRange(least, most)

    def check(context: click.Context, parameter: click.Parameter, number: int | None) -> object:
        return bounds(number, parameter, context)

    return click.option(flag, metavar="N", type=int, callback=check, help=help)


def draft_option(verb: str) -> _Decorator:
    help = f"{verb} despite text that doesn't fit, missing glyphs and unknown icons, and mark them."
    return click.option("--draft", is_flag=True, help=help)


paper_option = print_option("paper", "letter|a4|legal|a3|WxH", "The paper; letter by default.")
