"""The rulebook helper `glossary`."""

import unicodedata

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, fault
from cardgen.documents.rulebook.placeholders import HelperOutput


def glossary(game_data: GameData, /) -> HelperOutput:
    """The game's keywords that have a reminder, in alphabetical order."""
    reminders = {word: text for word, text in game_data.game.keywords.items() if text}
    if not reminders:
        hint = "list them in the game file, as in keywords: {Flying: Can't be blocked.}"
        raise fault("bad-value", "the game has no keywords with a meaning, for a glossary", hint)
    entries = [
        b.Definition(
            b.plain(word[0].upper() + word[1:]),
            (b.Paragraph(game_data.marked(reminders[word]).text),),
        )
        for word in sorted(reminders, key=_alphabetical)
    ]
    return HelperOutput(*entries)


def _alphabetical(word: str) -> tuple[str, str]:
    """A key that sorts a letter with an accent as the plain one."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), word
