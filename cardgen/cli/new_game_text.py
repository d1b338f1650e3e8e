"""What `new` and `import` say once the folder is made."""

from pathlib import Path

import click

from cardgen.cli.messages import printable
from cardgen.model.english import listed


def show_new_game(folder: Path, files: list[str]) -> None:
    name = printable(f'"{folder}"' if " " in str(folder) else str(folder))
    click.echo(f"Wrote {printable(listed(files, most=4))} in {name}.")
    click.echo(f"Edit game.yaml, then print it with: cardgen build {name}")
