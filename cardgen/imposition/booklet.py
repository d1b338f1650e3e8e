"""The order of a folded booklet's pages on its sheets."""

from cardgen.model.length import Size

PAGES_A_SHEET = 4


def booklet_page(paper: Size) -> Size:
    """A page of the booklet: half of the paper, folded across its long side."""
    return Size(max(paper) / 2, min(paper))


def padding(pages: int) -> int:
    """How many pages must be added to fill the last sheet."""
    return -pages % PAGES_A_SHEET


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, counted from 0, for a flip on the short edge.

    `pages` includes the padding.
    """
    pairs = [(pages - 1 - side, side) for side in range(pages // 2)]
    return [(late, early) if early % 2 == 0 else (early, late) for late, early in pairs]
