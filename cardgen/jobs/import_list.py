"""Import a card list as a game folder with the same cards."""

from dataclasses import replace
from itertools import count
from pathlib import Path, PureWindowsPath
from posixpath import normpath

from cardgen.cardlists.bare_list import read_bare_list
from cardgen.export.file_names import slug
from cardgen.files.paths import locate
from cardgen.files.temporary_pictures import is_temporary
from cardgen.jobs.game_yaml import game_yaml
from cardgen.jobs.new_game import GAME_FILE, create_game
from cardgen.layout.assets import Assets
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.faults import Fault, glyph_faults
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.english import listed, quoted
from cardgen.model.game import Game, ReadOptions
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode
from cardgen.text.fonts import FALLBACKS
from cardgen.text.markup import parse_markup

# Each new file's path and source, by that path in one case, as Windows and macOS see it.
_Places = dict[str, tuple[str, Path]]


def import_list(
    game: Game, options: ReadOptions, folder: Path
) -> tuple[list[str], list[Diagnostic]]:
    """Write a valid card list as a game folder. Gives its files and warnings. Raises InputError."""
    span = game.span or Span(game.id)
    # Read again, since a game has dropped its cards of count 0, and a designer wants them kept.
    bare = read_bare_list(Path(span.file), options, []) if game.bare else None
    if bare is None:
        hint = "to start from it, copy its folder"
        raise InputError(error("bad-value", "this is a game already, not a card list", span, hint))
    decks = {id: deck.cards for id, deck in bare.cards.decks.items()}
    missing = _missing(game)
    assets = Assets(game)
    places: _Places = {GAME_FILE: (GAME_FILE, Path(span.file))}
    pictures = {}
    for file in filter(None, (symbol.file for symbol in game.symbols.values())):
        if not isinstance(assets.picture(file), Fault):
            _place(file, locate(game.folder, file, None, "picture"), places)
    sides = [*decks.values(), *filter(None, [bare.back])]
    for name, owner in (found for side in sides for found in _art_in(side)):
        if name not in pictures and not isinstance(assets.picture(name), Fault):
            source = locate(game.folder, name, None, "picture")
            # A picture from inside a workbook has no name of its own, so it takes its card's.
            own = f"art/{slug(owner) or 'picture'}{source.suffix}"
            pictures[name] = _place(own if is_temporary(source) else name, source, places)
    for file in [*pictures, *filter(None, (symbol.file for symbol in game.symbols.values()))]:
        for linked in getattr(assets.picture(file), "linked", ()):  # By an SVG.
            _place(normpath(linked), locate(game.folder, linked, None, "picture"), places)
    files: dict[str, str | Path] = dict(places.values())
    placeholders = bool(missing) or _overflows(game)
    files[GAME_FILE] = game_yaml(game, decks, pictures, placeholders)
    written = create_game(folder, files)
    if not missing:
        return written, []
    message = f"these icons, pictures or glyphs are missing: {listed(map(quoted, missing), most=6)}"
    hint = 'the cards print without them, for as long as game.yaml says "placeholders: true"'
    return written, [warning("missing-file", message, span, hint)]


def _missing(game: Game) -> list[str]:
    assets, faults = Assets(game), list[Fault]()
    fonts = FaceBuilder(game).fonts
    missing = []
    for face in (face for card in game.cards() for face in (card, card.back) if face):
        texts = (face.name, face.text, face.flavor, *map(str, face.fields.values()))
        inline = (piece.icon for text in texts if ":" in text for piece in parse_markup(text))
        missing += [icon for icon in (face.icon, *inline) if icon and not assets.icon(icon, faults)]
        lines = (" ".join(text.split()) for text in texts)
        missing += [f.culprit for line in lines for f in glyph_faults(line, fonts, FALLBACKS[0])]
        if face.art and not assets.art(face.art, faults):
            missing.append(face.art)
    return list(dict.fromkeys(missing))


def _overflows(game: Game) -> bool:
    """Whether a card has more text than fits, which only a game with placeholders forgives."""
    builder = FaceBuilder(replace(game, bare=False))
    builder.faces(game.cards())
    return any((d.code, d.severity) == ("text-overflow", "error") for d in builder.diagnostics)


def _art_in(node: Node, owner: str = "") -> list[tuple[str, str]]:
    """Each picture's path, with the name of the card or back that it is on."""
    if isinstance(node, ListNode):
        return [found for item in node.items for found in _art_in(item)]
    if isinstance(node, ScalarNode):
        return []
    art, back = node.entries.get("art"), node.entries.get("back")
    art = art.entries.get("file") if isinstance(art, MappingNode) else art
    owner = owner or getattr(node.entries.get("name"), "text", "")
    own = [(art.text, owner)] if isinstance(art, ScalarNode) else []
    return own + _art_in(back, f"{owner} back") if isinstance(back, MappingNode) else own


def _place(name: str, source: Path, places: _Places) -> str:
    """Choose a picture's new path: its own, unless that leads out of the folder or is taken."""

    def claim(path: str) -> bool:
        return places.setdefault(path.casefold(), (path, source)) == (path, source)

    typed = PureWindowsPath(name)
    if not typed.anchor and ".." not in typed.parts and claim(typed.as_posix()):
        return name
    names = (f"art/{typed.stem}{f'-{n}' * (n > 1)}{source.suffix}" for n in count(1))
    return next(filter(claim, names))
