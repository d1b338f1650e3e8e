"""Break measured words into lines.

ReportLab's paragraphs only fill each line in turn, which can leave one word alone on the last.
"""

import math
from bisect import bisect_right
from itertools import pairwise

from cardgen.text.shaping import Word

_EPSILON = 1e-6


class LineBreaker:
    """Breaks one line as typed. A break is the index of the word that starts the next line."""

    __slots__ = ("_ends", "_filled", "_room", "_starts", "widest", "words")

    def __init__(self, words: list[Word]) -> None:
        starts, ends, at, widest = [], [], 0.0, 0.0
        for word in words:
            width = word.width
            starts.append(at)
            ends.append(at + width)
            at += width + word.gap
            if width > widest:
                widest = width
        self.words, self.widest, self._starts, self._ends = words, widest, starts, ends
        # The last room that `count` tried, and its breaks.
        self._room, self._filled = math.nan, [0]

    def count(self, room: float) -> int:
        """The fewest lines that the words need."""
        if self._ends and self._ends[-1] <= room:
            return 1
        self._room, self._filled = room, self._greedy(room, len(self.words))
        return len(self._filled) - 1

    def lines(self, room: float, even: bool) -> list[tuple[list[Word], float]]:
        """Break the words into the fewest lines no wider than `room`, each with its width.

        The lines are `even`, or else full. No word stands alone on the last.
        """
        total = len(self.words)
        if total and self._ends[-1] <= room:
            return [(self.words, self._ends[-1])]
        breaks = self._filled if room == self._room else self._greedy(room, total)
        if len(breaks) > 2 and (even or breaks[-2] == total - 1):
            last_start = total - 2
            kept = self._greedy(room, last_start)
            # Nothing is gained where the line above is left with one word in its place.
            strands = (
                not even and len(kept) > 3 and kept[-2] - kept[-3] == 1 < breaks[-2] - breaks[-3]
            )
            is_too_wide = self._longest(kept) > room + _EPSILON
            if total < 3 or len(kept) > len(breaks) or strands or is_too_wide:
                last_start, kept = total, breaks
            breaks = self._narrowed(kept, last_start) if even else kept
        return [(self.words[a:b], self._ends[b - 1] - self._starts[a]) for a, b in pairwise(breaks)]

    def _narrowed(self, breaks: list[int], last_start: int) -> list[int]:
        longest = self._longest(breaks)
        for _ in range(12):  # Each round gains less, and long text gains nothing that shows.
            narrower = self._greedy(longest - 0.01, last_start)
            if len(narrower) > len(breaks) or (shorter := self._longest(narrower)) >= longest:
                break
            breaks, longest = narrower, shorter
        return breaks

    def _greedy(self, room: float, last_start: int) -> list[int]:
        """The breaks that fill each line in turn. No line starts after the word `last_start`."""
        starts, ends, total = self._starts, self._ends, len(self.words)
        breaks, at = [0], 0
        while at < total:
            after = bisect_right(ends, starts[at] + room + _EPSILON, at + 1)
            if last_start < after < total:
                after = last_start if last_start > at else total
            breaks.append(at := after)
        return breaks

    def _longest(self, breaks: list[int]) -> float:
        return max([self._ends[b - 1] - self._starts[a] for a, b in pairwise(breaks)])
