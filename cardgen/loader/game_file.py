"""Build a game from its file's nodes. After an error it goes on, and keeps what is valid."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.files.paths import is_present, locate
from cardgen.loader.boards import make_boards
from cardgen.loader.box_schema import make_box
from cardgen.loader.card_schema import CardBuilder, card_schemas
from cardgen.loader.chances import make_chance
from cardgen.loader.deck_files import DeckFiles
from cardgen.loader.game_schema import LIST_KEYS, game_schema, make_theme
from cardgen.loader.melds import link_groups, make_contest, make_meld, make_ranking
from cardgen.loader.pieces import deck_shape, make_tokens
from cardgen.loader.playtest_schema import make_playtest
from cardgen.loader.rolls import make_roll
from cardgen.loader.symbols import make_keywords, make_symbols
from cardgen.loader.vocabulary import Vocabulary
from cardgen.loader.words import make_words
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, did_you_mean, warning
from cardgen.model.english import quoted, titled
from cardgen.model.game import ABOUT_KEYS, Deck, Folder, Game
from cardgen.model.print_settings import PrintSettings
from cardgen.parsing.nodes import ListNode, MappingNode, entries_of
from cardgen.parsing.schema import ErrorLog, Record, list_of

RULEBOOK = "rules.md"


def make_game(
    id: str,
    root: MappingNode,
    folder: Folder,
    vocabulary: Vocabulary,
    listed: DeckFiles,
    problems: list[Diagnostic],
) -> Game:
    guessed = _guessed_lines(problems, root.span.file)
    report = ErrorLog(problems, vocabulary.values)
    # In a game with no values, a cell such as 2+1 is a mistake and not a sum.
    list_report = report if vocabulary.values else ErrorLog(problems)
    card, back = card_schemas(vocabulary)
    values = game_schema(vocabulary, card, back).read(root, Path(root.span.file).name, report)
    assert values is not None  # It is a table.
    builder = CardBuilder(vocabulary, report)
    decks: dict[str, Deck] = {}
    for deck_id, deck, span in _each(values, "decks"):
        valid = not vocabulary.faulty_fields and deck_id not in listed.faulty
        valid &= not any(line in _lines_of(span, root) for line in guessed)
        cards = deck.get("cards")
        nodes = entries_of(entries_of(root, "decks")[deck_id]).get("cards")
        if isinstance(cards, str):
            nodes = listed.cards.get(deck_id, ListNode([], span))
            cards = list_of(card).read(nodes, "cards", list_report)
        else:
            _refuse_list_keys(deck, report)
        valid &= cards is not None and len(cards) == len(getattr(nodes, "items", ()))
        valid &= all(values.valid for values in cards or ())
        decks[deck_id] = _make_deck(deck_id, deck, cards or [], span, valid, builder)
    if _lacks_decks(values, root):
        hint = "add at least one, as in decks: {main: {cards: [{name: Ace}]}}"
        span = values.spans.get("decks", root.span)
        report.error("missing-key", 'the game needs "decks"', span, hint)
    tokens = make_tokens(values.get("tokens", []), report)
    _check_totals(decks.values(), values)
    melds = {
        id: make_meld(id, v, span, decks, vocabulary.fields, report)
        for id, v, span in _each(values, "melds")
    }
    valid_melds = {id: meld for id, meld in melds.items() if meld and not vocabulary.faulty_fields}
    valid_melds = link_groups(valid_melds, report)
    rankings = [
        make_ranking(id, v, span, valid_melds, decks, report)
        for id, v, span in _each(values, "rankings")
    ]
    contests = (
        make_contest(id, v, span, valid_melds, report) for id, v, span in _each(values, "contests")
    )
    chances = (make_chance(*each, decks, report) for each in _each(values, "chances"))
    rolls = (make_roll(*each, report) for each in _each(values, "rolls"))
    words = make_words(values, report)
    game = Game(
        id=id,
        title=values.get("title", titled(id)),
        folder=folder,
        decks=decks,
        **{key: values[key] for key in ABOUT_KEYS if key in values},
        rulebook=None if listed.bare else _find_rulebook(values, folder, problems),
        rulebook_size=book.get("size")
        if isinstance(book := values.get("rulebook"), dict)
        else None,
        words=words,
        theme=make_theme(values.get("theme")),
        types=vocabulary.types,
        fields=vocabulary.fields,
        melds=valid_melds,
        rankings={ranking.id: ranking for ranking in rankings if ranking},
        contests={contest.id: contest for contest in contests if contest},
        chances={chance.id: chance for chance in chances if chance},
        rolls={roll.id: roll for roll in rolls if roll},
        tokens=tokens,
        box=make_box(values, decks.values(), words, report),
        boards=make_boards(values),
        symbols=make_symbols(values, folder, report),
        keywords=make_keywords(values),
        printing=PrintSettings(**values.get("print", {})),
        bare=values.get("placeholders", listed.bare),
        span=Span(root.span.file),
        spans=values.spans,
        values={name: value for name, value in vocabulary.values.items() if value is not None},
        playtest=make_playtest(values, vocabulary.values, report),
    )
    return builder.word_effects(game)


def _lacks_decks(values: Record, root: MappingNode) -> bool:
    """Whether to report that "decks" is missing.

    Tokens, boards or rolls alone make a game. A misspelt or malformed "decks" has its own error.
    """
    if values.spans.keys() & {"tokens", "boards", "rolls"} and "melds" not in values.spans:
        return False
    if "decks" in values.spans:
        return "decks" in values and not values["decks"].spans
    return not did_you_mean("decks", root.entries.keys() - values.spans.keys() - {"decks"})


def _make_deck(
    id: str, values: Record, records: list[Record], span: Span, valid: bool, builder: CardBuilder
) -> Deck:
    printed = (v for v in records if "name" in v and v.get("count") != 0)
    cards = tuple(builder.make(v, id, number) for number, v in enumerate(printed, 1))
    if valid and not cards:
        message = f"the deck {quoted(id)} has no cards"
        builder.report.add(warning("empty-deck", message, span, "add a card, or remove the deck"))
    return Deck(
        id=id,
        name=values.get("name") or titled(id),
        cards=cards,
        **{key: values[key] for key in ("template", "color", "icon") if key in values},
        **deck_shape(values, builder.report),
        back=builder.make(values["back"], id) if values.get("back") else None,
        expect=tuple(values.get("expect", ())),
        valid=valid,
        span=span,
        spans=values.spans,
    )


def _each(values: Record, key: str) -> list[tuple[str, Record, Span]]:
    table = values.get(key, {})
    return [(id, entry, table.key_spans[id]) for id, entry in table.items()]


def _guessed_lines(problems: list[Diagnostic], file: str) -> list[int]:
    """Where in the game file YAML's reader had to guess at something."""
    codes = ("bad-yaml", "yaml-slip", "repeated-key")
    spans = (d.span for d in problems if d.severity == "error" and d.code in codes)
    return [span.line or 0 for span in spans if span and span.file == file]


def _lines_of(deck: Span, root: MappingNode) -> range:
    """The lines from a deck's id to the next deck or the next part of the file."""
    decks = root.entries["decks"]
    spans = [*root.key_spans.values(), *getattr(decks, "key_spans", {}).values()]
    start = deck.line or 0
    later = [span.line for span in spans if span.line and span.line > start]
    return range(start, min(later, default=limits.FILE_BYTES))


def _refuse_list_keys(deck: Record, report: ErrorLog) -> None:
    for key in LIST_KEYS:
        if key in deck and "cards" in deck:
            message = f"{quoted(key)} only applies where a deck's cards come from a file"
            report.error("bad-value", message, deck.key_spans[key], "remove it")


def _check_totals(decks: Iterable[Deck], values: Record) -> None:
    """Raise InputError for too many cards or tokens, so that nothing goes on to lay them out."""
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
    if isinstance(name, dict):
        name = name.get("file")
    if name in (None, RULEBOOK) and not is_present(folder, RULEBOOK, "rules"):
        if name:
            message = f"there is no {RULEBOOK} yet, so the game has no rulebook"
            hint = "write the rules in it, or remove this line"
            problems.append(warning("missing-file", message, values.spans["rulebook"], hint))
        return None
    span = values.spans.get("rulebook", Span(values.span.file))
    try:
        return locate(folder, name or RULEBOOK, span, "rules")
    except InputError as fault:
        problems.extend(fault.diagnostics)
        return None
