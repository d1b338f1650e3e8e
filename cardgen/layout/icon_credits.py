"""The attribution that the licence of the shipped icons requires."""

from collections.abc import Iterable

from cardgen.files.icons import icon_authors
from cardgen.model.english import listed
from cardgen.model.face import Face, Icon, leaves


def icons_on(faces: Iterable[Face]) -> set[str]:
    """The names of the icons that the faces show."""
    parts = {part for face in faces for part in face.parts}
    return {item.name for item in leaves(parts) if isinstance(item, Icon)}


def full_credit(icons: Iterable[str]) -> str | None:
    """The whole attribution, to follow the word "Icons". None where no credit is owed."""
    if not (authors := icon_authors(icons)):
        return None
    return (
        f"by {listed(authors, most=len(authors))}, from https://game-icons.net, recoloured, "
        "under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/"
    )


def short_credits(icons: Iterable[str]) -> list[str]:
    """Credits for a sheet's margin: with the authors, then without. Empty if none is owed."""
    short, authors = "Icons: game-icons.net, CC BY 3.0", icon_authors(icons)
    return [f"{short}, by {', '.join(authors)}", short] if authors else []
