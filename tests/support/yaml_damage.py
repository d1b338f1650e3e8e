"""Damage a game file by one character, and judge what cardgen says of it."""

import re
from typing import NamedTuple

from cardgen.loader.load_game import read_game

# For each character, the words that name it in a diagnostic's message.
NAMED_BY = {
    **dict.fromkeys("\"'", "quote"),
    **dict.fromkeys("[]{}", r"bracket|(?:^|a |this |reads |with \"|^\")[\[\]{}]"),
    ":": "colon",
    " ": "indent|out of line",
}


class Damage(NamedTuple):
    row: int
    column: int
    sign: str
    added: bool

    def done_to(self, text):
        lines = text.split("\n")
        line, at = lines[self.row], self.column
        lines[self.row] = line[:at] + (self.sign + line[at:] if self.added else line[at + 1 :])
        return "\n".join(lines)


def all_damages(text):
    """Each way to add or delete one quote, bracket, colon or leading space."""
    for row, line in enumerate(text.split("\n")):
        yield Damage(row, 0, " ", True)
        if line.startswith(" "):
            yield Damage(row, 0, " ", False)
        for sign in "\"'[]{}:":
            yield from (Damage(row, at, sign, True) for at in range(len(line) + 1))
            yield from (Damage(row, at, sign, False) for at, c in enumerate(line) if c == sign)


def sizes(game):
    return sum(len(deck.cards) for deck in game.decks.values()), len(game.tokens)


def outcome(path, text, damage, whole):
    """One of "harmless", "silent loss", "named", "unnamed" and "wrong line"; and the errors."""
    path.write_text(damage.done_to(text), encoding="utf-8")
    reading = read_game(path)
    errors = [d for d in reading.diagnostics if d.severity == "error"]
    if not errors:
        lost = sizes(reading.game) != whole and not reading.diagnostics
        return "silent loss" if lost else "harmless", errors
    if errors[0].span.line != damage.row + 1:
        return "wrong line", errors
    return "named" if re.search(NAMED_BY[damage.sign], errors[0].message) else "unnamed", errors
