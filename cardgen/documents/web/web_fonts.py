"""The game's fonts for a web page, cut down to the characters that it shows."""

from itertools import product

from cardgen.files.shipped import FONTS
from cardgen.text.fonts import FontSet

_ROLES = ("title", "body", "label")


def web_fonts(fonts: FontSet, text: str) -> tuple[str, dict[str, bytes]]:
    """The CSS that names each role's fonts, and the files that it needs, with their licences.

    The reader's own fonts stand in for any character that these lack.
    """
    rules = []
    files: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for role, bold, italic in product(_ROLES, (False, True), (False, True)):
        font = fonts.first(role, bold, italic)
        if font.name not in names:
            names[font.name] = f"fonts/{len(names) + 1}.ttf"
            files[names[font.name]] = font.file_for(text)
        style = f"font-weight:{700 if bold else 400};font-style:{'italic' if italic else 'normal'}"
        rules.append(f"@font-face{{font-family:game-{role};{style};src:url({names[font.name]})}}")
    for folder in sorted(FONTS.iterdir()):
        if any(name.startswith(f"{folder.name}-") for name in names):
            files[f"fonts/{folder.name}-LICENSE.txt"] = (folder / "LICENSE.txt").read_bytes()
    return "\n".join(rules), files
