"""Where each named element lies on a face, for the rulebook to point at."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from cardgen.model.length import Rect

_Part = Sequence[tuple[str, Rect]]


class Regions(Mapping[str, Rect]):
    """The box of each element, by name. Few faces are asked, so it is worked out on first use."""

    def __init__(self, parts: Sequence[_Part], trim: Rect) -> None:
        self._parts, self._trim = parts, trim

    @cached_property
    def _boxes(self) -> dict[str, Rect]:
        return _named_regions(self._parts, self._trim)

    def __getitem__(self, name: str) -> Rect:
        return self._boxes[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._boxes)

    def __len__(self) -> int:
        return len(self._boxes)


def _named_regions(parts: Iterable[_Part], trim: Rect) -> dict[str, Rect]:
    """Each part lists the boxes of its elements, and lastly its own.

    A part that is repeated over the whole card only serves to turn what it holds, as with a
    playing card's two corners. It is taken to lie at the highest thing in its first copy.
    """
    regions: dict[str, Rect] = {}
    for part in parts:
        copies = [box for name, box in part if name == part[-1][0]]
        if len(copies) > 1 and all(box.grown(0.01).holds(trim) for box in copies):
            first = part[: len(part) // len(copies)]
            highest = min((box for _, box in first[:-1]), key=lambda box: box.y, default=trim)
            regions |= dict(first) | {part[-1][0]: highest}
        else:
            regions.update(part)
    return regions
