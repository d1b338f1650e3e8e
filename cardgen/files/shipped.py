"""The folders of the shipped games, templates, fonts and icons."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top level.
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "cards"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
ICONS = _ROOT / "icons"
LIST_TEMPLATE = "auto"  # The shipped template for a bare list.
PICTURE_TEMPLATE = "picture"  # The shipped template for finished cards.
