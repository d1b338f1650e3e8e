"""Find the cards in YAML or JSON: a list, a table keyed by their names, or a table of lists."""

import re
from dataclasses import replace
from pathlib import Path

from cardgen.cardlists.formats.yaml_json import tables_grid
from cardgen.cardlists.grid import Grid, unreadable
from cardgen.cardlists.infer.decklist import YEAR, split_count
from cardgen.cardlists.infer.nested_records import flattened, grouped_cards, set_field, with_sides
from cardgen.cardlists.synonyms import KEYS, fold, meanings
from cardgen.model.diagnostic import Diagnostic, Span, error, warning
from cardgen.model.english import listed, quoted
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, entries_of
from cardgen.parsing.yaml.reader import read_yaml, yaml_lines, yaml_text

_DECKS = ("main", "deck", "mainboard", "side", "sideboard", "extra")
_COLOR_VALUE = re.compile(r"[ -]*[\w-]+: +#(?:[0-9a-fA-F]{3}){1,2} *")
_COUNT = re.compile(r"[x×]?-?[\d.]*[x×]?")


def read_records(path: Path, guess: bool, bare: bool, problems: list[Diagnostic]) -> Grid | None:
    """The file's cards as a grid. With `guess`, groups and nested values are read too."""
    found: list[Diagnostic] = []
    root = read_yaml(path, found)
    if guess and root:
        found = _forgiving_colors(path, _forgiving_repeats(path, root, found))
    problems += found
    if root is None:
        return None
    skipped: tuple[str, ...] = ()
    if isinstance(root, MappingNode) and "cards" in root.entries:
        if beside := [quoted(key) for key in root.entries if key != "cards"]:
            skipped = (f'{listed(beside)}, beside "cards"',)
        root = root.entries["cards"]
    if guess and (grouped := grouped_cards(root)):
        root, others = grouped
        if others:
            message = f"skipped {listed(map(quoted, others))}, where no cards were found"
            hint = "if these are cards, write each as {name: Ace, text: …}"
            problems.append(warning("doubtful-row", message, Span(str(path)), hint))
    if not holds_cards(root):
        raise unreadable(root.span, "this is no list of cards", 'start each card with "- name:"')
    given = _given(root)
    if guess:
        are_texts = 2 * sum(not k and isinstance(c, ScalarNode) for _, k, c in given) > len(given)
        given = [(d, k, _as_meant(c, are_texts and not k, problems)) for d, k, c in given]
    tables = (card.entries for _, _, card in given if isinstance(card, MappingNode))
    keys = [key for key in dict.fromkeys(key for card in tables for key in card) if _means(key)]
    name, count = (next((k for k in keys if to in _means(k)), to) for to in ("name", "count"))
    cards = []
    for deck, key, card in given:
        if isinstance(card, ListNode):
            hint = "write it as {name: Ace, count: 2}"
            problems.append(error("bad-value", "a card can't be a list", card.span, hint))
            continue
        if key and isinstance(card, ScalarNode) and YEAR.fullmatch(card.text):
            message = f"{card.text} may be a year, or how many copies to print"
            hint = f"write {{count: {card.text}}} or {{year: {card.text}}}"
            problems.append(error("ambiguous-column", message, card.span, hint))
        table = _card(key, card, name, count, problems)
        if guess:
            table = flattened(table, not bare, problems)
        cards.append(table._replace(entries={"deck": deck, **table.entries}) if deck else table)
    return replace(tables_grid(cards, Span(str(path))), skipped=skipped)


def _as_meant(card: Node, among_texts: bool, problems: list[Diagnostic]) -> Node:
    """Among plain texts, "- Next on stage: you" is one too, though YAML sees a table in it."""
    if not isinstance(card, MappingNode):
        return card
    if among_texts and len(card.entries) == 1:
        ((key, value),) = card.entries.items()
        if isinstance(value, ScalarNode) and meanings(key) is None:
            return ScalarNode(f"{key}: {value.text}".strip(), card.key_spans[key], True)
    return with_sides(card, problems)


def _forgiving_repeats(path: Path, root: Node, found: list[Diagnostic]) -> list[Diagnostic]:
    """Only warn of a field that a card gives twice. A second name or count may be a lost card."""
    if not isinstance(root, ListNode) or all(d.code != "repeated-key" for d in found):
        return found
    lines = yaml_lines(yaml_text(path, []) or "")
    keys = {key for card in root.items for key in entries_of(card)}
    fields = {key for key in keys if not {"name", "count"} & _means(key).keys()}

    def graded(problem: Diagnostic) -> Diagnostic:
        span = problem.span
        if problem.code == "repeated-key" and span and span.line and span.column:
            key = lines[span.line - 1][span.column - 1 :][: span.length].strip("\"'")
            if key in fields:
                return replace(problem, severity="warning", hint="the first is used; remove one")
        return problem

    return list(map(graded, found)) if any("name" in _means(key) for key in keys) else found


def _forgiving_colors(path: Path, found: list[Diagnostic]) -> list[Diagnostic]:
    """Only warn of a colour such as #aa00ff with no quotes, since it is read as it was meant."""
    lines = yaml_lines(yaml_text(path, []) or "") if found else []

    def graded(problem: Diagnostic) -> Diagnostic:
        span = problem.span
        line = lines[span.line - 1] if problem.code == "yaml-slip" and span and span.line else ""
        return replace(problem, severity="warning") if _COLOR_VALUE.fullmatch(line) else problem

    return list(map(graded, found))


def holds_cards(node: Node) -> bool:
    """Whether it can be cards: a list, or a table of only counts, only cards or only lists."""
    if not isinstance(node, MappingNode):
        return isinstance(node, ListNode)
    values = node.entries.values()
    counts = (isinstance(v, ScalarNode) and _COUNT.fullmatch(v.text) for v in values)
    return bool(values) and (
        all(isinstance(value, ListNode) for value in values)
        or all(count or isinstance(v, MappingNode) for count, v in zip(counts, values, strict=True))
    )


def _means(key: str) -> dict[str, int]:
    return meanings(key) or {}


def _given(root: Node) -> list[tuple[ScalarNode | None, ScalarNode | None, Node]]:
    """Each card, after its deck's name and the key that it stands under, where it has those."""
    if not isinstance(root, MappingNode):
        items = root.items if isinstance(root, ListNode) else []
        tables = [item for item in items if isinstance(item, MappingNode)]
        keyed = all(map(_is_keyed, tables))
        return [
            (None, _keys(item)[0], next(iter(item.entries.values())))
            if keyed and isinstance(item, MappingNode)
            else (None, None, item)
            for item in items
        ]
    found: list[tuple[ScalarNode | None, ScalarNode | None, Node]] = []
    for key, value in zip(_keys(root), root.entries.values(), strict=True):
        is_deck = isinstance(value, MappingNode) and fold(key.text) in _DECKS
        if isinstance(value, ListNode) or (is_deck and holds_cards(value)):
            deck = key if len(root.entries) > 1 else None
            found += [(deck, name, card) for _, name, card in _given(value)]
        else:
            found.append((None, key, value))
    return found


def _keys(table: MappingNode) -> list[ScalarNode]:
    return [ScalarNode(key, table.key_spans[key], True) for key in table.entries]


def _is_keyed(card: MappingNode) -> bool:
    """Whether a card's one key is its name, as in "- Scout: 4"."""
    key = next(iter(card.entries), "")
    known = key in KEYS or "name" in _means(key) or (key.islower() and meanings(key) is not None)
    return len(card.entries) == 1 and not known and holds_cards(card)


def _card(
    key: ScalarNode | None,
    card: ScalarNode | MappingNode,
    name: str,
    count: str,
    problems: list[Diagnostic],
) -> MappingNode:
    """One card as a table. `name` and `count` are those keys as the other cards spell them."""
    if isinstance(card, ScalarNode) and key:
        return MappingNode({name: key, count: card}, key.span, {})
    if isinstance(card, ScalarNode):
        text, copies = (card.text, "") if card.quoted else split_count(card.text)
        more = {count: ScalarNode(copies, card.span)} if copies else {}
        return MappingNode({name: card._replace(text=text), **more}, card.span, {})
    named: dict[str, Node] = {"id" if name in card.entries else name: key} if key else {}
    entries: dict[str, Node] = {}
    for own, value in card.entries.items():
        if isinstance(value, MappingNode) and not _means(own):
            # stats: {attack: 2} is stats_attack.
            for inner, node in value.entries.items():
                set_field(entries, f"{own}_{inner}", node, problems)
        else:
            set_field(entries, own, value, problems)
    return card._replace(entries=named | entries)
