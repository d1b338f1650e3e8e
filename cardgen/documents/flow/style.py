"""A document's fonts, sizes and colours, from the game's theme."""

from collections.abc import Mapping
from dataclasses import field, replace

from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.symbols import Symbols
from cardgen.model.color import WHITE, mix, readable
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.print_settings import Ink
from cardgen.model.words import ENGLISH, Words
from cardgen.text.shaping import TextMeasurer

_SAMPLE = "the players take turns to draw a card"
_SAMPLE_WIDTH = 16.2  # In ems, in a typeface of middling width.


@frozen_dataclass
class TextStyle:
    measurer: TextMeasurer
    symbols: Symbols
    icon_colors: Mapping[str, str]
    size: float
    leading: float
    color: str
    bold: bool = False
    italic: bool = False
    gold: str = WHITE  # For links and highlights.
    page_notes: Mapping[str, str] = field(default_factory=dict)
    mirrored: bool = False  # Its lines will be mirrored with their page.


@frozen_dataclass
class DocumentStyle:
    measurers: Mapping[str, TextMeasurer]  # By role.
    symbols: Symbols
    icon_colors: Mapping[str, str]
    size: float  # Of the body text. Every other measure follows from it.
    ink: str
    accent: str
    gold: str
    fills: bool
    # What follows a cross-reference, by its link: " (page 3)".
    page_notes: Mapping[str, str] = field(default_factory=dict)
    words: Words = ENGLISH  # Those of a right-to-left language mirror the pages.

    @property
    def leading(self) -> float:
        return self.size * 1.32

    @property
    def gap(self) -> float:
        """The space between paragraphs."""
        return self.size * 0.6

    @property
    def tint(self) -> str | None:
        return mix(WHITE, self.gold, 0.17) if self.fills else None

    @property
    def panel(self) -> str:
        """The background of a plot."""
        return mix(WHITE, self.gold, 0.11)

    @property
    def muted(self) -> str:
        return readable(mix(self.ink, WHITE, 0.3), self.panel, 6)

    @property
    def hairline(self) -> str:
        return mix(WHITE, self.ink, 0.22)

    def text(
        self,
        role: str = "body",
        scale: float = 1.0,
        color: str | None = None,
        *,
        bold: bool = False,
        italic: bool = False,
    ) -> TextStyle:
        size = self.size * scale
        leading = size * (1.2 if role == "title" else 1.32)
        return TextStyle(
            self.measurers[role],
            self.symbols,
            self.icon_colors,
            size,
            leading,
            color or self.ink,
            bold,
            italic,
            self.gold,
            self.page_notes,
            self.words.is_right_to_left,
        )

    def scaled(self, by: float) -> "DocumentStyle":
        return replace(self, size=self.size * by)


def style_of(game: Game, face_builder: FaceBuilder, size: float, ink: Ink) -> DocumentStyle:
    """The game's style for white pages: whatever its cards' paper, each colour reads on white."""
    palette = face_builder.palette
    measurers = {r: TextMeasurer(face_builder.fonts, r) for r in ("title", "body", "label")}
    # A narrow typeface looks smaller than a wide one of the same size.
    narrowness = _SAMPLE_WIDTH / (measurers["body"].sample_width(_SAMPLE) or 1)
    size *= min(max(narrowness, 0.9), 1.15) ** 0.7
    return DocumentStyle(
        measurers=measurers,
        symbols=face_builder.symbols,
        icon_colors={kind.icon: readable(kind.color, WHITE, 3) for kind in game.types.values()},
        size=size,
        ink=readable(palette["ink"], WHITE, 12),
        accent=readable(palette["accent"], WHITE, 5.5),
        gold=readable(palette["gold"], WHITE, 1.8),
        fills=ink == "color",
    )
