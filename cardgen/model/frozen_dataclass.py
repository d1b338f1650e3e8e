"""Define frozen dataclasses at a fraction of the usual cost to start-up.

`dataclass(frozen=True)` compiles six methods for each class as its module is imported, which would
be a tenth of a small job. Here they are ordinary functions. `replace` and `fields` work as ever.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_dataclass(cls: type[T]) -> type[T]:
    """Like `dataclass(frozen=True)`."""
    made: Any = cls
    made.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` works one out, slowly.
    dataclass(init=False, repr=False, eq=False)(made)
    compared = [own.name for own in fields(made) if own.compare]
    values = attrgetter(*compared) if compared else lambda self: ()

    def equals(self: T, other: T) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    made.__init__, made.__repr__ = _init_of(made), _repr
    made.__eq__, made.__hash__ = equals, lambda self: hash(values(self))
    made.__setattr__ = made.__delattr__ = _refuse_change
    return cls


def _init_of(cls: Any) -> Callable[..., None]:
    every = fields(cls)
    names = {own.name for own in every}
    positional = [own.name for own in every if not own.kw_only]
    defaults = {own.name: own.default for own in every if own.default is not MISSING}
    factories = [(f.name, f.default_factory) for f in every if f.default_factory is not MISSING]

    def init(self: object, /, *args: object, **kwargs: object) -> None:
        values = defaults | kwargs
        values.update(zip(positional, args, strict=False))
        for name, factory in factories:
            if name not in values:
                values[name] = factory()
        is_twice = bool(args and kwargs) and not kwargs.keys().isdisjoint(positional[: len(args)])
        if is_twice or values.keys() != names or len(args) > len(positional):
            raise TypeError(f"{cls.__name__} takes {', '.join(own.name for own in every)}")
        object.__setattr__(self, "__dict__", values)

    return init


def _repr(self: Any) -> str:
    shown = (f"{own.name}={getattr(self, own.name)!r}" for own in fields(self) if own.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse_change(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"cannot change the field {name!r}")
