"""A board or a mat: a one-sided component that may be larger than the paper."""

from collections.abc import Mapping
from dataclasses import field
from typing import ClassVar

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import Size


@frozen_dataclass
class Board:
    kind: ClassVar[str] = "board"
    two_sided: ClassVar[bool] = False
    shape: ClassVar[str] = "rectangle"

    name: str
    size: Size
    count: int = 1
    icon: str | None = None
    color: str | None = None
    text: str | None = None
    art: str | None = None
    template: str | None = None
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)
