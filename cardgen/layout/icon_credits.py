"""The attribution that the licences of the shipped icons and emoji require."""

from collections.abc import Iterable

from cardgen.files.icons import icon_authors
from cardgen.model.face import Face, Group, Icon, TextRun
from cardgen.model.words import ENGLISH, Words
from cardgen.text.fonts import EMOJI_FONT

EMOJI = ":emoji:"  # Among the names of icons, stands for any of the shipped emoji.


def icons_on(faces: Iterable[Face]) -> set[str]:
    """The names of the icons that the faces show, and EMOJI if they show any."""
    names: set[str] = set()
    waiting = list({part for face in faces for part in face.parts})
    met = set(waiting)  # So that a group that many faces share is opened once.
    while waiting:
        for item in waiting.pop().items:
            if isinstance(item, TextRun):
                if item.font == EMOJI_FONT:
                    names.add(EMOJI)
            elif isinstance(item, Group):
                if item not in met:
                    met.add(item)
                    waiting.append(item)
            elif isinstance(item, Icon):
                names.add(item.name)
    return names


def full_credit(icons: Iterable[str], words: Words = ENGLISH) -> str | None:
    """The whole attribution, to follow the word "Icons". None where no credit is owed."""
    names, credits = set(icons), []
    if authors := icon_authors(names - {EMOJI}):
        licence = "CC BY 3.0: https://creativecommons.org/licenses/by/3.0/"
        source = words("icon_source", site="https://game-icons.net", licence=licence)
        credits.append(f"{words('by', authors=words.listed(authors))}, {source}")
    if EMOJI in names:
        licence = "CC BY 4.0: https://creativecommons.org/licenses/by/4.0/"
        credits.append(words("emoji_source", licence=licence))
    return words.listed(credits) or None


def short_credits(icons: Iterable[str], words: Words = ENGLISH) -> list[str]:
    """Credits for a sheet's margin: with the authors, then without. Empty if none is owed."""
    names = set(icons)
    emoji = [f"{words('emoji')} Twemoji, CC BY 4.0"] if EMOJI in names else []
    short, authors = f"{words('icons')} game-icons.net, CC BY 3.0", icon_authors(names - {EMOJI})
    wordings = [f"{short}, {words('by', authors=', '.join(authors))}", short] if authors else []
    return [". ".join([wording, *emoji]) for wording in wordings] or emoji
