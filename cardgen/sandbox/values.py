"""How a script sees values: what it may look up in them, and how they print."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from types import BuiltinMethodType, MethodType, SimpleNamespace
from typing import Any

Finalize = Callable[[Any], object]
Names = Mapping[str, object]  # What a script may look up.
STEP_TEXT = 20  # Making so many characters costs the game's budget one step.
ABSENT = object()


class Written(str):
    """Text that the script itself wrote, in a macro or a `set` block. It is finalized already."""


def member(owner: Any, name: str) -> Any:
    """Look up a mapping's item or a record's attribute, never a method. ABSENT if there is none."""
    if type(owner) is dict:
        return owner.get(name, ABSENT)
    if isinstance(owner, Mapping):
        try:
            return owner[name]
        except KeyError:
            return ABSENT
    if name.startswith("_") or not _is_record(owner):
        return ABSENT
    value = getattr(owner, name, ABSENT)
    return ABSENT if isinstance(value, MethodType | BuiltinMethodType) else value


def members(owner: Any) -> list[str]:
    """The names that `member` finds."""
    if isinstance(owner, Mapping):
        return [key for key in owner if isinstance(key, str)]
    return [name for name in dir(owner) if member(owner, name) is not ABSENT]


def _is_record(owner: Any) -> bool:
    return (
        is_dataclass(owner)
        or isinstance(owner, SimpleNamespace)
        or (isinstance(owner, tuple) and hasattr(owner, "_fields"))
        or type(owner).__module__.startswith("cardgen.")
    )


def as_text(value: object) -> str:
    """Format a value: None as nothing, a whole number without ".0", a list with commas."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value + 0.0:.12g}"
    if isinstance(value, int):
        return str(value)
    is_ours = type(value).__module__.startswith("cardgen.")
    if isinstance(value, list | range) or (isinstance(value, tuple) and not is_ours):
        return ", ".join(map(as_text, value))
    if type(value).__str__ not in (object.__str__, dict.__str__):
        return str(value)
    if callable(value):
        raise ValueError("this is a function; call it with ( )")
    keys = ", ".join(members(value)[:12])
    raise ValueError(f"this has several parts and can't be printed; pick one of: {keys}")


def printed(value: object, finalize: Finalize | None) -> str:
    """What `{{ value }}` gives."""
    if finalize is None or type(value) is Written:
        return as_text(value)
    return as_text(finalize(as_text(value) if value is None or type(value) is float else value))
