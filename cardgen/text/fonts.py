"""Choose fonts by role and style, with a fallback for each glyph that they lack."""

from collections.abc import Iterator, Mapping

from cardgen.model.diagnostic import Diagnostic, InputError, note
from cardgen.model.font_features import Features
from cardgen.model.game import Folder, FontChoice
from cardgen.text.characters import (
    complex_script,
    graphemes,
    is_cjk,
    is_emoji,
    printable,
    without_controls,
)
from cardgen.text.font_families import STYLES, chosen_family, shipped_families, shipped_family
from cardgen.text.font_files import Font

FALLBACKS = ("source-sans-3", "dejavu-sans")
EMOJI_FONT, EMOJI_FAMILY = "twemoji-regular", "Twemoji Mozilla"
_EMOJI = "fallback/twemoji"
_SHIPPED_SCRIPTS = ("Arabic", "Devanagari", "Hebrew", "Thai")
_SEMIBOLD = 600


class FontSet:
    """A game's fonts. A role is one that `roles` names, or the name of a shipped family."""

    def __init__(
        self,
        roles: Mapping[str, FontChoice],
        folder: Folder,
        problems: list[Diagnostic],
        sibling: "FontSet | None" = None,
    ) -> None:
        """It shares `families_used` with its `sibling`. Later notes go to `problems` too."""
        self.roles = {name: shipped_family(name) for name in shipped_families()}
        self._choices, self._problems = roles, problems
        self._used: set[str] = sibling._used if sibling else set()
        self._noted: set[str] = sibling._noted if sibling else set()
        self._found: dict[tuple[str, str, bool, bool], Font | None] = {}
        self.failures: dict[str, Diagnostic] = {}  # By role, why a fallback stands in for its font.
        for role, choice in roles.items():
            try:
                self.roles[role] = chosen_family(choice, folder)
            except InputError as problem:
                problems += problem.diagnostics
                self.failures[role] = problem.diagnostics[0]
                self.roles[role] = shipped_family(FALLBACKS[0])
            else:
                self._check_weight(role, choice)
        self._own = [role for role in roles if not self.roles[role].is_shipped]

    @property
    def families_used(self) -> list[str]:
        return sorted(self._used)

    def first(self, role: str, bold: bool = False, italic: bool = False) -> Font:
        """The role's own font, which is tried before any fallback."""
        return self.roles[role].font(bold, italic)

    def choice(self, role: str) -> FontChoice:
        """What the game or its template says of a role."""
        return self._choices.get(role) or FontChoice(role)

    def use(self, role: str, bold: bool, italic: bool, features: Features = ()) -> Font:
        """The role's own font, for text that is printed. What it lacks for that gets a note."""
        font, wanted = self.first(role, bold, italic), STYLES[bold, italic][0]
        self._used.add(font.family)
        style = self.roles[role].nearest_style(bold, italic)
        # A heavy file that is named alone, as for titles, is all the bold that was asked for.
        is_bold_already = font.weight >= _SEMIBOLD and style == STYLES[False, italic][0]
        if style != wanted and not is_bold_already:
            message = f"{font.family} has no {wanted}, so that text prints in {style}"
            hint = f'if it matters, choose another font, or name a file as its "{wanted}"'
            self._note("missing-style", message.replace("bold_", "bold "), role, hint)
        for tag, value in features:
            # Most fonts' figures are lining and tabular already, and so have no such feature.
            if value and tag not in font.features and not _figures_are(tag, font):
                message = f'{font.family} has no feature "{tag}", so that text prints without it'
                self._note("missing-style", message, role, "if it matters, choose another font")
        return font

    def runs(self, text: str, role: str, bold: bool, italic: bool) -> list[tuple[Font, str]]:
        """Split printable text where its font or script changes.

        A glyph that no font has stays in the first.
        """
        first = self.first(role, bold, italic)
        found: list[tuple[Font, str]] = []
        last_script = ""
        for grapheme in graphemes(text.replace("\u00a0", " ")):
            font = self._font_of(grapheme, role, bold, italic) or first
            script = complex_script(grapheme[0])
            if not (script or font.has_color):
                grapheme = without_controls(grapheme)
            if found and found[-1][0] is font and script == last_script:
                found[-1] = font, found[-1][1] + grapheme
            elif grapheme:
                found.append((font, grapheme))
            last_script = script
        return found

    def missing(self, text: str, role: str, bold: bool = False, italic: bool = False) -> str:
        """The characters that no font has."""
        lacking = (
            char
            for grapheme in dict.fromkeys(graphemes(printable(text)))
            for char in without_controls(grapheme)
            if char not in "\n\u00a0"
            and not ((font := self._font_of(grapheme, role, bold, italic)) and font.has(char))
            and not self._font_of(char, role, bold, italic)
        )
        return "".join(dict.fromkeys(lacking))

    def text_font(self, char: str, role: str, bold: bool, italic: bool) -> Font | None:
        """The first font that has a character, leaving out the emoji and the installed fonts."""
        return next((f for f in self._text_fonts("", role, bold, italic) if f.has(char)), None)

    def _font_of(self, grapheme: str, role: str, bold: bool, italic: bool) -> Font | None:
        key = grapheme, role, bold, italic
        if key not in self._found:
            self._found[key] = font = self._search(*key) if grapheme >= " " else None
            self._used.update([font.family] if font else [])
        return self._found[key]

    def _search(self, grapheme: str, role: str, bold: bool, italic: bool) -> Font | None:
        chars = without_controls(grapheme)
        for font in self._chain(grapheme, role, bold, italic):
            if font.has(chars):
                return font
        if is_cjk(chars[0]):
            return self._installed(chars, role, bold)
        return self._font_of(chars[0], role, bold, italic) if len(chars) > 1 else None

    def _chain(self, grapheme: str, role: str, bold: bool, italic: bool) -> Iterator[Font]:
        if is_emoji(grapheme):
            # A game's own font may draw its symbols at the places of emoji.
            yield from (self.first(name, bold, italic) for name in self._own if name == role)
            if len(grapheme) == 1:
                yield from (self.first(name, bold, italic) for name in self._own)
            yield shipped_family(_EMOJI).font()
        yield from self._text_fonts(complex_script(grapheme[0]), role, bold, italic)
        yield shipped_family(_EMOJI).font()

    def _text_fonts(self, script: str, role: str, bold: bool, italic: bool) -> Iterator[Font]:
        for name in (role, FALLBACKS[0], *self._own):
            yield self.first(name, bold, italic)
        if script in _SHIPPED_SCRIPTS:
            yield shipped_family(f"fallback/noto-sans-{script.lower()}").font(bold)
        yield self.first(FALLBACKS[1], bold, italic)
        yield self.first(FALLBACKS[1])

    def _installed(self, chars: str, role: str, bold: bool) -> Font | None:
        from cardgen.text.installed_fonts import installed_font

        if font := installed_font(chars, bold):
            message = f"Chinese, Japanese or Korean text prints in {font.family}, an installed font"
            hint = "for the same print on every computer, name a font file under theme: fonts:"
            self._note("installed-font", message, None, hint)
        return font

    def _check_weight(self, role: str, choice: FontChoice) -> None:
        font = self.first(role) if choice.weight else None
        if font and font.weight != choice.weight:
            message = (
                f"{font.family} has no weight {choice.weight}, so it prints at {font.weight:g}"
            )
            self._note("missing-style", message, role, "name a file of that weight instead")

    def _note(self, code: str, message: str, role: str | None, hint: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            self._problems.append(
                note(code, message, self.choice(role).span if role else None, hint)
            )


def _figures_are(tag: str, font: Font) -> bool:
    """Whether a font's figures are lining or tabular, as `tag` asks, with no feature."""
    figures = [font.glyph_of(figure) for figure in "0123456789"]
    if tag == "tnum":
        widths = [font.advance(glyph) for glyph in figures]
        return max(widths) - min(widths) < 0.005
    return tag == "lnum" and all(ink[1] > -0.06 for ink in map(font.ink, figures) if ink)
