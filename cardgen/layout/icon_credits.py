"""The credit that the icons on some faces are owed."""

from collections.abc import Iterable

from cardgen.files.icons import icon_authors
from cardgen.model.english import listed
from cardgen.model.face import Face, Icon, leaves


def icons_on(faces: Iterable[Face]) -> set[str]:
    parts = {id(part): part for face in faces for part in face.parts}
    return {item.name for item in leaves(parts.values()) if isinstance(item, Icon)}


def full_credit(icons: Iterable[str]) -> str | None:
    """What follows the word "Icons", where there is room for all that the licence asks."""
    if not (authors := icon_authors(icons)):
        return None
    return (
        f"by {listed(authors, most=len(authors))}, from https://game-icons.net, recoloured, "
        "under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/"
    )


def short_credits(icons: Iterable[str]) -> list[str]:
    """For a margin: with the authors, and without them. None for no icon."""
    short, authors = "Icons: game-icons.net, CC BY 3.0", icon_authors(icons)
    return [f"{short}, by {', '.join(authors)}", short] if authors else []
