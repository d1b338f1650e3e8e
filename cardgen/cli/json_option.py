"""The --json flag, which a failed command honours too."""

import click

_KEY = "cardgen.json"


def _remember(context: click.Context, parameter: click.Parameter, given: bool) -> bool:
    context.meta[_KEY] = given
    return given


def wants_json(context: click.Context) -> bool:
    return bool(context.meta.get(_KEY))


json_option = click.option(
    "--json", "json_output", is_flag=True, callback=_remember, help="Print one JSON document."
)
