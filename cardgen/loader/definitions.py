"""The first pass over a game file, which reads the values, types, fields and effects."""

from cardgen.files.shipped import LIST_TEMPLATE
from cardgen.loader import vocabulary
from cardgen.loader.braces import BraceFiller
from cardgen.loader.deck_files import DeckFiles, read_deck_files
from cardgen.loader.expansion import DeckExpander, fill_settings
from cardgen.loader.game_schema import FORMAT
from cardgen.loader.values import read_values
from cardgen.loader.vocabulary import VOCABULARY_KEYS, Vocabulary
from cardgen.model import limits
from cardgen.model.card import RESERVED_NAMES
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.game import Folder, ReadOptions
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, entries_of
from cardgen.parsing.scalars import folded, integer, words
from cardgen.parsing.schema import ErrorLog, is_left_out, too_many_entries


def read_vocabulary(
    root: MappingNode,
    folder: Folder,
    options: ReadOptions,
    problems: list[Diagnostic],
    listed: DeckFiles | None = None,
) -> tuple[Vocabulary, DeckFiles]:
    """Read the game's definitions and card lists. Raises InputError if they can't be read.

    It leaves `root` with each `for_each` written out, and its braces filled in.
    """
    check_format(root.entries.get("format"))
    for name, node in root.entries.items():
        if problem := too_many_entries(node, name):
            raise InputError(problem)
    values = read_values(root, options.values, ErrorLog(problems))
    report = ErrorLog(problems, values)
    filler = BraceFiller(values, report)
    fill_settings(root, values, filler)
    # Schema errors in these three tables are reported when the whole file is read.
    types, fields, effects = (
        key.schema.read(root.entries[name], name, ErrorLog([], values))
        if name in root.entries
        else None
        for name, key in VOCABULARY_KEYS.items()
        if name != "values"
    )
    declared = vocabulary.make_fields(fields, report) if fields else {}
    faulty = frozenset(entries_of(root, "fields")).difference(declared, RESERVED_NAMES)
    expander = DeckExpander(root, declared, filler, report)
    decks = {id: expander.deck(id, deck) for id, deck in entries_of(root, "decks").items()}
    if isinstance(written := root.entries.get("decks"), MappingNode):
        root.entries["decks"] = written._replace(entries=decks)
    if listed is None:
        listed = read_deck_files(
            decks, folder, options, declared, ErrorLog(problems, report.values)
        )
    listed.cards = {id: expander.listed_cards(id, cards) for id, cards in listed.cards.items()}
    listed.faulty |= expander.faulty
    inline = [entries_of(deck).get("cards") for deck in decks.values()]
    lists = [cards for cards in (*inline, *listed.cards.values()) if isinstance(cards, ListNode)]
    if (total := sum(len(cards.items) for cards in lists)) > limits.CARDS:
        what, limit = f"the game has {total:,} cards", f"{limits.CARDS:,}"
        raise InputError(limits.past_limit(what, limit, lists[-1].span, "split it into several"))
    given = {} if types is None else {id: types.get(id) for id in types.spans}
    declares_types = bool(given)
    if not declares_types:
        backs = [entries_of(deck).get("back") for deck in decks.values()]
        given = dict.fromkeys(_types_on([*(c for cards in lists for c in cards.items), *backs]))
    wordings = {id: entries_of(e).get("text") for id, e in entries_of(root, "effects").items()}
    if sum(len(getattr(node, "text", "")) for node in wordings.values()) > limits.WORDINGS_TEXT:
        what, limit = "the effects' wordings are too long", f"{limits.WORDINGS_TEXT:,} characters"
        raise InputError(limits.past_limit(what, limit, root.key_spans["effects"], "shorten them"))
    effects = effects or {}
    template = getattr(entries_of(root, "theme").get("template"), "text", None)
    by_name = listed.bare or (template == LIST_TEMPLATE and not declares_types)
    defined = Vocabulary(
        vocabulary.bare_types(given) if by_name else vocabulary.make_types(given),
        declares_types,
        declared | {id: field for id, field in listed.fields.items() if id not in faulty},
        faulty,
        {id: vocabulary.make_effect(effects.get(id), n, report) for id, n in wordings.items()},
        tuple(decks),
        tuple(entries_of(root, "melds")),
        values=values,
    )
    return defined, listed


def check_format(node: Node | None) -> None:
    version = node and integer().read(node, "format", ErrorLog([]))
    if node and version and version > FORMAT:
        message = f"this file is in format {version}, and this cardgen reads up to format {FORMAT}"
        raise InputError(error("newer-format", message, node.span, "upgrade cardgen"))


def _types_on(cards: list[Node | None]) -> list[str]:
    """The types that cards and their backs name, each as it is first spelled."""
    spellings: dict[str, Span] = {}
    for card in cards:
        entries = entries_of(card)
        for node in (entries.get("type"), entries_of(entries.get("back")).get("type")):
            for word in words(node) if node and not is_left_out(node) else ():
                if isinstance(word, ScalarNode):
                    spellings.setdefault(word.text.strip(), word.span)
    found: dict[str, str] = {}
    for spelling, span in spellings.items():
        if spelling:
            found.setdefault(folded(spelling), spelling)
        if len(found) > limits.DEFINITIONS:
            what, limit = "the cards have too many types", f"{limits.DEFINITIONS:,}"
            raise InputError(limits.past_limit(what, limit, span, "is this column a type?"))
    return list(found.values())
