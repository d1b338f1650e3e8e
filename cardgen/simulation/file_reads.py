"""Note the files that a running script reads or imports, which its digest would not cover."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

_opened: set[str] = set()


@contextmanager
def noting_reads(script_file: str, found: set[str]) -> Iterator[None]:
    """Add to `found` each file that is read meanwhile, but for the script and installed packages.

    It slows the process from then on, since an audit hook can't be removed.
    """
    folders = _installed_folders()
    _add_hook()
    _opened.clear()
    yield
    for name in list(_opened):
        with suppress(ValueError):  # Raised for all but a module's compiled copy.
            name = source_from_cache(name)
        path = Path(name).resolve()
        if path.is_file() and not path.samefile(script_file) and folders.isdisjoint(path.parents):
            found.add(str(path))


@cache
def _add_hook() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            if not isinstance(file, int) and not flags & (os.O_WRONLY | os.O_TRUNC):
                _opened.add(os.fsdecode(file))

    sys.addaudithook(note)


@cache
def _installed_folders() -> frozenset[Path]:
    """Those of Python, its packages and cardgen, and where libraries ask about the machine."""
    python = [sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib")]
    packages = [*site.getsitepackages(), site.getusersitepackages(), str(Path(__file__).parents[1])]
    return frozenset(Path(folder).resolve() for folder in (*python, *packages, "/proc", "/sys"))
