"""How a job tells its caller of its progress."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

# Given a label and a number of steps, shows a progress bar, and yields what advances it.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda steps: None)
