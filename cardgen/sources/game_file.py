"""A game file's nodes to a game. After an error it goes on, and keeps what is sound."""

from collections.abc import Iterable, Mapping
from os.path import lexists
from pathlib import Path

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.game import Deck, Folder, Game, ReadOptions
from cardgen.model.words import quoted, titled
from cardgen.sources.cards import CardMaker, card_shapes
from cardgen.sources.deck_files import DeckFiles, read_deck_files
from cardgen.sources.game_shape import (
    FORMAT,
    LIST_KEYS,
    game_shape,
    make_printing,
    make_theme,
    make_tokens,
)
from cardgen.sources.nodes import Items, Node, Scalar, Table
from cardgen.sources.paths import locate
from cardgen.sources.play import make_contest, make_meld
from cardgen.sources.scalars import folded, integer, words
from cardgen.sources.schema import Record, Report, is_left_out, list_of, too_many_entries
from cardgen.sources.vocabulary import (
    RESERVED,
    RESERVED_TOO,
    VOCABULARY_KEYS,
    Vocabulary,
    make_effect,
    make_fields,
    make_types,
)

RULEBOOK = "rules.md"


def read_vocabulary(
    root: Table,
    folder: Folder,
    options: ReadOptions,
    problems: list[Diagnostic],
    listed: DeckFiles | None = None,
) -> tuple[Vocabulary, DeckFiles]:
    """What the game defines, and what its card lists add. Raises InputError if it can't be read."""
    check_format(root.entries.get("format"))
    for name, node in root.entries.items():
        if problem := too_many_entries(node, name):
            raise InputError(problem)
    report = Report(problems)
    # Faults in these three tables' shapes are reported when the whole file is read.
    types, fields, effects = (
        key.shape.read(root.entries[name], name, Report([])) if name in root.entries else None
        for name, key in VOCABULARY_KEYS.items()
    )
    declared = make_fields(fields, report) if fields else {}
    faulty = frozenset(_entries(root, "fields")).difference(declared, RESERVED, RESERVED_TOO)
    decks = _entries(root, "decks")
    if listed is None:
        listed = read_deck_files(decks, folder, options, declared, problems)
    inline = [_entries(deck).get("cards") for deck in decks.values()]
    lists = [cards for cards in (*inline, *listed.cards.values()) if isinstance(cards, Items)]
    if (total := sum(len(cards.items) for cards in lists)) > limits.CARDS:
        what, limit = f"the game has {total:,} cards", f"{limits.CARDS:,}"
        raise InputError(limits.past_limit(what, limit, lists[-1].span, "split it into several"))
    declares_types = types is not None and bool(types.spans)
    if types is not None and declares_types:
        given = {id: types.get(id) for id in types.spans}
    else:
        backs = [_entries(deck).get("back") for deck in decks.values()]
        given = dict.fromkeys(_types_on([*(c for cards in lists for c in cards.items), *backs]))
    wordings = {id: _entries(node).get("text") for id, node in _entries(root, "effects").items()}
    return Vocabulary(
        make_types(given),
        declares_types,
        declared | {id: field for id, field in listed.fields.items() if id not in faulty},
        faulty,
        {id: make_effect((effects or {}).get(id), node, report) for id, node in wordings.items()},
        tuple(decks),
        tuple(_entries(root, "melds")),
    ), listed


def make_game(
    id: str,
    root: Table,
    folder: Folder,
    vocabulary: Vocabulary,
    listed: DeckFiles,
    problems: list[Diagnostic],
) -> Game:
    earlier = [d.span.line or 0 for d in problems if _is_slip(d, root.span.file) and d.span]
    report = Report(problems)
    card, back = card_shapes(vocabulary)
    values = game_shape(vocabulary, card, back).read(root, Path(root.span.file).name, report)
    assert values is not None  # It is a table.
    maker = CardMaker(vocabulary, report)
    decks: dict[str, Deck] = {}
    for deck_id, deck, span in _each(values, "decks"):
        sound = not vocabulary.faulty_fields and deck_id not in listed.faulty
        sound &= not any(line in _lines_of(span, root) for line in earlier)
        cards = deck.get("cards")
        nodes: Node | None
        if isinstance(cards, str):
            nodes = listed.cards.get(deck_id, Items([], span))
            cards = list_of(card).read(nodes, "cards", report)
        else:
            nodes = _entries(_entries(root, "decks")[deck_id]).get("cards")
            _refuse_list_keys(deck, report)
        sound &= cards is not None and len(cards) == len(getattr(nodes, "items", ()))
        sound &= all(values.sound for values in cards or ())
        decks[deck_id] = _make_deck(deck_id, deck, cards or [], span, sound, maker)
    if "decks" in values and not values["decks"].spans:
        report.error("missing-key", "the game has no decks", values.spans["decks"], "add one")
    tokens = make_tokens(values.get("tokens", []))
    _check_totals(decks.values(), values)
    melds = {id: make_meld(id, v, span, decks, report) for id, v, span in _each(values, "melds")}
    sound_melds = {id: meld for id, meld in melds.items() if meld and not vocabulary.faulty_fields}
    contests = (
        make_contest(id, v, span, sound_melds, report) for id, v, span in _each(values, "contests")
    )
    return Game(
        id=id,
        title=values.get("title", titled(id)),
        folder=folder,
        decks=decks,
        **{key: values[key] for key in ("designer", "players", "notice") if key in values},
        rulebook=None if listed.bare else _find_rulebook(values, folder, problems),
        theme=make_theme(values.get("theme")),
        types=vocabulary.types,
        fields=vocabulary.fields,
        melds=sound_melds,
        contests={contest.id: contest for contest in contests if contest},
        tokens=tokens,
        printing=make_printing(values.get("print")),
        bare=listed.bare,
        span=Span(root.span.file),
        spans=values.spans,
    )


def _make_deck(
    id: str, values: Record, records: list[Record], span: Span, sound: bool, maker: CardMaker
) -> Deck:
    cards = tuple(maker.make(v, id) for v in records if "name" in v and v.get("count") != 0)
    if sound and not cards:
        message = f"the deck {quoted(id)} has no cards"
        maker.report.add(warning("empty-deck", message, span, "add a card, or remove the deck"))
    return Deck(
        id=id,
        name=values.get("name") or titled(id),
        cards=cards,
        **{key: values[key] for key in ("size", "template", "color", "icon") if key in values},
        back=maker.make(values["back"], id) if values.get("back") else None,
        expect=tuple(values.get("expect", ())),
        sound=sound,
        span=span,
        spans=values.spans,
    )


def _entries(node: Node | None, key: str | None = None) -> Mapping[str, Node]:
    entries = node.entries if isinstance(node, Table) else {}
    return entries if key is None else _entries(entries.get(key))


def _each(values: Record, key: str) -> list[tuple[str, Record, Span]]:
    table = values.get(key, {})
    return [(id, entry, table.key_spans[id]) for id, entry in table.items()]


def check_format(node: Node | None) -> None:
    version = node and integer().read(node, "format", Report([]))
    if node and version and version > FORMAT:
        message = f"this file is in format {version}, and this cardgen reads up to format {FORMAT}"
        raise InputError(error("newer-format", message, node.span, "upgrade cardgen"))


def _types_on(cards: list[Node | None]) -> list[str]:
    """The types that cards and their backs name, each as it is first spelled."""
    spellings: dict[str, Span] = {}
    for card in cards:
        entries = _entries(card)
        for node in (entries.get("type"), _entries(entries.get("back")).get("type")):
            for word in words(node) if node and not is_left_out(node) else ():
                if isinstance(word, Scalar):
                    spellings.setdefault(word.text.strip(), word.span)
    found: dict[str, str] = {}
    for spelling, span in spellings.items():
        if spelling:
            found.setdefault(folded(spelling), spelling)
        if len(found) > limits.DEFINITIONS:
            what, limit = "the cards have too many types", f"{limits.DEFINITIONS:,}"
            raise InputError(limits.past_limit(what, limit, span, "is this column a type?"))
    return list(found.values())


def _is_slip(problem: Diagnostic, file: str) -> bool:
    """Whether YAML's reader had to guess at something in the game file."""
    mended = problem.severity == "error" and problem.code in (
        "bad-yaml",
        "yaml-slip",
        "repeated-key",
    )
    return mended and problem.span is not None and problem.span.file == file


def _lines_of(deck: Span, root: Table) -> range:
    """The lines from a deck's id to the next deck or the next part of the file."""
    decks = root.entries["decks"]
    spans = [*root.key_spans.values(), *(decks.key_spans.values() if type(decks) is Table else ())]
    start = deck.line or 0
    later = [span.line for span in spans if span.line and span.line > start]
    return range(start, min(later, default=limits.FILE_BYTES))


def _refuse_list_keys(deck: Record, report: Report) -> None:
    for key in LIST_KEYS:
        if key in deck and "cards" in deck:
            message = f"{quoted(key)} only applies where a deck's cards come from a file"
            report.error("bad-value", message, deck.key_spans[key], "remove it")


def _check_totals(decks: Iterable[Deck], values: Record) -> None:
    """Raises InputError, since nothing should go on to lay out so many."""
    tokens = values.get("tokens", [])
    totals = (
        ("decks", sum(deck.count for deck in decks), "copies of cards", limits.COPIES),
        ("tokens", sum(token.get("count", 1) for token in tokens), "tokens", limits.COPIES),
        ("tokens", len(tokens), "kinds of token", limits.DEFINITIONS),
    )
    for key, total, noun, limit in totals:
        if total > limit:
            what, span = f"the game has {total:,} {noun}", values.key_spans[key]
            raise InputError(limits.past_limit(what, f"{limit:,}", span, "use fewer"))


def _find_rulebook(values: Record, folder: Folder, problems: list[Diagnostic]) -> Path | None:
    name = values.get("rulebook")
    if name is None and not lexists(folder.root / RULEBOOK):
        return None
    try:
        return locate(
            folder, name or RULEBOOK, values.spans.get("rulebook", Span(values.span.file))
        )
    except InputError as fault:
        problems.extend(fault.diagnostics)
        return None
