"""A progress bar, on a terminal only."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves it on."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    color = not os.environ.get("NO_COLOR")
    with click.progressbar(
        length=total, label=label, file=sys.stderr, show_eta=False, color=color
    ) as bar:
        yield bar.update
