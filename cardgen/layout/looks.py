"""A template as one game uses it: with the game's fonts and palette, at each size of face."""

import math
from dataclasses import dataclass
from typing import Any

from cardgen.layout.assets import Assets
from cardgen.layout.elements.kind import Easel
from cardgen.layout.fonts import FontBook
from cardgen.layout.markup import literal
from cardgen.layout.template import Section, Template
from cardgen.model.diagnostic import Diagnostic, Span
from cardgen.model.game import Game
from cardgen.model.length import CARD_SIZES, MM, Rect, Size
from cardgen.sources.icons import icon_for
from cardgen.sources.templates import read_template

DEFAULT = "default"


@dataclass(frozen=True, eq=False)
class Stage:
    """All that the faces of one kind in one deck share."""

    section: Section
    easel: Easel
    names: dict[str, Any]
    size: Size
    turn: int


class Look:
    """What a template leaves out, or can't give for its errors, comes from the default."""

    def __init__(
        self,
        game: Game,
        name: str,
        span: Span | None,
        default: "Look | None",
        low_ink: bool,
        problems: list[Diagnostic],
    ) -> None:
        source = read_template(name, game.folder, span, problems)
        self._default, self._low_ink = default, low_ink
        self._template: Template = (
            Template(source, low_ink, problems) if source else _template_of(default)
        )
        under = _template_of(default) if default else self._template
        self.palette = {**under.palette, **self._template.palette, **game.theme.palette}
        self._roles = {**under.fonts, **self._template.fonts, **game.theme.fonts}
        self.fonts: FontBook = FontBook(
            self._roles, game.folder, problems, default.fonts if default else None
        )

    def stage(
        self, name: str, size: Size, names: dict[str, Any], assets: Assets, reverse: bool = False
    ) -> Stage:
        """`reverse` is for a front's design on a card's other side."""
        template = self._template if self._template.has(name) else _template_of(self._default)
        wanted = template.orientation if name == "front" else None
        sideways = (
            size.width < size.height
            if wanted == "landscape"
            else wanted == "portrait" and size.width > size.height
        )
        trim = Rect(0, 0, *(size.turned() if sideways else size))
        unit = _unit(size)
        easel = Easel(trim, unit, self.palette["ink"], self.fonts, assets.picture)
        shared = {
            "palette": self.palette,
            "low_ink": self._low_ink,
            "width": trim.width / unit,
            "height": trim.height / unit,
            "literal": literal,
            "icon_for": icon_for,
        }
        return Stage(
            template.section(name), easel, names | shared, size, sideways * (-1 if reverse else 1)
        )


def _template_of(look: Look | None) -> Template:
    assert look, "the default template is sound and has every section"
    return look._template


def _unit(size: Size) -> float:
    poker = CARD_SIZES["poker"]
    return MM * min(min(size) / poker.width, math.sqrt(math.prod(size) / math.prod(poker)))
