"""A template as one game uses it: with the game's fonts and palette, at each size of face."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.files.icons import icon_for
from cardgen.files.shipped import TEMPLATES
from cardgen.layout.assets import Assets
from cardgen.layout.elements.kind import DrawContext
from cardgen.layout.scope import GIVEN
from cardgen.layout.template import Template, TemplateSection
from cardgen.loader.context import value_names
from cardgen.loader.template_file import read_template
from cardgen.model.color import WHITE, contrast, readable
from cardgen.model.diagnostic import Diagnostic, Span, did_you_mean, warning
from cardgen.model.english import quoted
from cardgen.model.game import Game
from cardgen.model.length import CARD_SIZES, MM, Rect, Size
from cardgen.text.fonts import FontSet
from cardgen.text.markup import literal

DEFAULT = "default"


@dataclass(frozen=True, eq=False)
class FaceContext:
    """All that the faces of one kind in one deck share."""

    section: TemplateSection
    draw_context: DrawContext
    names: dict[str, Any]
    size: Size
    turn: int


class ThemedTemplate:
    """A template with the game's fonts and palette.

    What it leaves out, or can't give for its errors, comes from the default template.
    """

    def __init__(
        self,
        game: Game,
        name: str,
        span: Span | None,
        default: "ThemedTemplate | None",
        low_ink: bool,
        problems: list[Diagnostic],
    ) -> None:
        source = read_template(name, game.folder, span, problems)
        own = Template(source, low_ink, problems) if source else None
        under = default._template if default else own
        assert under, "the default template is valid and has every section"
        self._template: Template = own or under
        self._default, self._low_ink = under, low_ink
        self._values = value_names(game, GIVEN)
        self._picture_bleed = game.printing.picture_bleed
        self.palette = {**under.palette, **self._template.palette, **game.theme.palette}
        # A dark paper needs a light ink, which low ink's white paper needs dark again.
        paper = WHITE if low_ink else self.palette["paper"]
        if contrast(self.palette["ink"], paper) < 4.5:
            self.palette["ink"] = readable(self.palette["ink"], paper, 12)
        roles = {**under.fonts, **self._template.fonts, **game.theme.fonts}
        sibling = default.fonts if default else None
        self.fonts: FontSet = FontSet(roles, game.folder, problems, sibling)
        self._standard = [*under.palette, *under.fonts]

    def misspellings(self, game: Game) -> Iterator[Diagnostic]:
        """Warn of colours, fonts and vars that are unused, and named nearly like one in use."""
        spans: dict[str, Span | None] = dict.fromkeys(self.palette, game.theme.spans.get("palette"))
        fonts = {**self._template.fonts, **game.theme.fonts}
        spans |= {role: font.span for role, font in fonts.items()}
        spans |= self._template.var_spans()
        files = {span.file for span in spans.values() if span}
        shipped = {file for file in files if Path(file).parent == TEMPLATES}
        own = {
            name: span
            for name, span in spans.items()
            if name not in self._standard and not (span and span.file in shipped)
        }
        used = self._template.words().union(self._standard) if own else set()
        for name, span in own.items():
            if name in used:
                continue
            if hint := did_you_mean(name, [other for other in spans if other in used], 0.8):
                yield warning("unknown-key", f"nothing uses {quoted(name)}", span, hint)

    def has(self, section: str) -> bool:
        """Whether it has that section itself, or from a template that it extends."""
        return self._template.has(section)

    def face_context(
        self, name: str, size: Size, names: dict[str, Any], assets: Assets, reverse: bool = False
    ) -> FaceContext:
        """Prepare a section at one size. `reverse` is for a front's design on a card's back."""
        template = self._template if self._template.has(name) else self._default
        across = {"landscape": size.width < size.height, "portrait": size.width > size.height}
        sideways = name == "front" and across.get(template.orientation or "", False)
        trim = Rect(0, 0, *(size.turned() if sideways else size))
        unit = _unit(size)
        context = DrawContext(
            trim,
            unit,
            self.palette["ink"],
            self.fonts,
            assets.picture,
            assets.symbols,
            self._picture_bleed,
            reverse,
            "deck" in names and names["deck"]["shape"] != "rectangle",
        )
        shared = {
            "palette": self.palette,
            "low_ink": self._low_ink,
            "width": trim.width / unit,
            "height": trim.height / unit,
            "literal": literal,
            "icon_for": icon_for,
        }
        turn = sideways * (-1 if reverse else 1)
        given = self._values | names | shared
        return FaceContext(template.section(name), context, given, size, turn)


def _unit(size: Size) -> float:
    poker = CARD_SIZES["poker"]
    return MM * min(min(size) / poker.width, math.sqrt(math.prod(size) / math.prod(poker)))
