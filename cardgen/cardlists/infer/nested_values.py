"""The lists and tables inside a YAML or JSON card, as fields and as lines of text."""

import json
from collections import Counter
from collections.abc import Sequence

from cardgen.cardlists.cell_values import PICTURE
from cardgen.cardlists.formats.yaml_json import is_null
from cardgen.cardlists.infer.column_contents import are_numbers, cell_kind, is_identifier
from cardgen.cardlists.synonyms import (
    fold,
    heading_words,
    loose_meanings,
    meanings,
    means_name,
    means_notes,
    spaced,
    word_set,
)
from cardgen.model import limits
from cardgen.model.card import CARD_KEYS, Crop
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import counted, quoted, titled
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, entries_of, scalars_in

# What a card's rules seldom repeat.
_ALWAYS_PRINTED = word_set(
    "cost, costs, price, reward, rewards, requirements, requires, resources, stats, attacks,"
    " options, choices, answers, ingredients, inputs, outputs, produces, production, weapons"
)
_JSON_START = lazy_pattern(r"""[\[{][\s\[{]*["']""")
_MOST_INNER_KEYS = 12  # With more, most of them on few cards, a table's keys are its own words.


def flattened(
    cards: Sequence[MappingNode], has_effects: bool, problems: list[Diagnostic]
) -> list[MappingNode]:
    """The cards with `effect: {kind: x}` as effect_kind, and a list of tables as lines of text.

    A list that has no sentence is for a program. It is left off a card that has its rules in words.
    """
    worded = _worded_tables(cards)
    has_type = any("type" in card.entries for card in cards)
    lists: dict[tuple[str, str], list[Node]] = {}

    def add(flat: MappingNode, key: str, node: Node, rules: str) -> None:
        is_deep = isinstance(node, ListNode) and not _are_scalars(node)
        if isinstance(node, MappingNode) and key not in worded:
            for inner, value in node.entries.items():
                flat.key_spans[f"{key}_{inner}"] = node.key_spans.get(inner, node.span)
                add(flat, f"{key}_{inner}", value, rules)
        elif is_deep or isinstance(node, MappingNode):
            says_more = any(text not in rules for text in _sentences(node))
            says_more = says_more or not _ALWAYS_PRINTED.isdisjoint(heading_words(key))
            if rules and not says_more:
                lists.setdefault((key, "is left off"), []).append(node)
                return
            if not says_more:
                lists.setdefault((key, "prints as its keys and values on"), []).append(node)
            set_field(flat.entries, key, ScalarNode(_lines(node), node.span, True), problems)
        elif key == "types" and has_type and isinstance(node, ListNode):
            flat.entries[key] = ScalarNode(_written_out(node), node.span, True)
        elif (
            isinstance(node, ListNode) and "type" not in (meanings(key) or ()) and _sentences(node)
        ):
            set_field(flat.entries, key, ScalarNode(_lines(node), node.span, True), problems)
        else:
            set_field(flat.entries, key, node, problems)

    found = []
    for card, rules in zip(cards, _rules(cards), strict=True):
        flat = MappingNode({}, card.span, dict(card.key_spans))
        for key, node in card.entries.items():
            if _is_built_in(key, node) or (key == "effects" and has_effects):
                flat.entries[key] = node
            else:
                own = "effect" if key == "effects" and "effect" not in card.entries else key
                add(flat, own, node, rules)
        found.append(flat)
    for (key, fate), nodes in lists.items():
        message = f"{quoted(key)} is a list of tables or lists, so it {fate}"
        message += f" {counted(len(nodes), 'card')}"
        problems.append(warning("bad-value", message, nodes[0].span, "write it as text instead"))
    return found


def from_json_cell(cell: ScalarNode, has_rules: bool) -> str:
    """A cell of JSON as words. Beside rules, a list of tables stays as the data that it is."""
    if not _JSON_START.match(cell.text) or len(cell.text) > limits.TEXT_LENGTH:
        return cell.text

    def node(value: object, depth: int) -> Node:
        if isinstance(value, list) and depth:
            return ListNode([node(item, depth - 1) for item in value], cell.span)
        if isinstance(value, dict) and depth:
            return MappingNode({k: node(v, depth - 1) for k, v in value.items()}, cell.span, {})
        return ScalarNode(value if isinstance(value, str) else json.dumps(value), cell.span)

    text = cell.text if '"' in cell.text else cell.text.replace("'", '"')  # As Python prints it.
    try:
        root = node(json.loads(text), limits.NESTING)
    except (ValueError, RecursionError):
        return cell.text
    values = root.items if isinstance(root, ListNode) else entries_of(root).values()
    if _sentences(root):
        return _lines(root)
    if _are_words(root) and all(len(_written_out(v).split()) > 2 for v in values):
        return "\n".join(map(_written_out, values))  # Commas would run such phrases together.
    are_words = all(isinstance(v, ScalarNode) and not is_identifier(v.text) for v in values)
    is_plain = are_words and (
        isinstance(root, ListNode) or are_numbers([*map(_written_out, values)])
    )
    return _written_out(root) if is_plain or not has_rules else cell.text


def set_field(entries: dict[str, Node], key: str, node: Node, problems: list[Diagnostic]) -> None:
    """Set a flattened key, with a warning if that loses another value which the card gave it."""
    if key in entries and (lost := _written_out(entries[key])) not in ("", _written_out(node)):
        message = f"this card gives {quoted(key)} twice, so {quoted(lost)} is left off it"
        hint = "one is inside a table of the card; rename either, or remove it"
        problems.append(warning("repeated-key", message, entries[key].span, hint))
    entries[key] = node


def with_sides(card: MappingNode, problems: list[Diagnostic]) -> MappingNode:
    """A card written as `front` and `back`, with the front's keys as its own.

    The back keeps its name, and all else but notes makes up its text.
    """
    front, back = card.entries.get("front"), card.entries.get("back")
    if not isinstance(front, MappingNode):
        if entries_of(back).keys() <= {*CARD_KEYS, *card.entries}:
            return card
        front = MappingNode({}, card.span, {})
    entries = dict(front.entries)
    for key, node in card.entries.items():
        if node is not front:
            set_field(entries, key, node, problems)
    if isinstance(back, MappingNode):
        name = next(filter(means_name, back.entries), None)
        art = next((k for k, n in back.entries.items() if PICTURE.search(_written_out(n))), None)
        texts = [
            text if "text" in (meanings(key) or ()) else f"**{titled(key)}:** {text}"
            for key, node in back.entries.items()
            if key not in (name, art) and (text := _written_out(node).strip())
            if not means_notes(key)
        ]
        side: dict[str, Node] = {"name": back.entries[name]} if name else {}
        side |= {"art": back.entries[art]} if art else {}
        side |= {"text": ScalarNode("\n".join(texts), back.span, True)} if texts else {}
        entries["back"] = MappingNode(side, back.span, dict.fromkeys(side, back.span))
    return MappingNode(entries, card.span, {**front.key_spans, **card.key_spans})


def _rules(cards: Sequence[MappingNode]) -> list[str]:
    """What each card says in words. Descriptions that hardly ever have a number are no rules."""
    texts: list[dict[str, str]] = [
        {
            key: node.text
            for key, node in card.entries.items()
            if isinstance(node, ScalarNode) and not (is_null(node) or is_identifier(node.text))
            if node.text and "text" in (meanings(key) or loose_meanings(key))
        }
        for card in cards
    ]
    numbered = Counter(k for own in texts for k, text in own.items() if any(map(str.isdigit, text)))
    uses = Counter(key for own in texts for key in own)
    flavor = {k for k in uses if (meanings(k) or {}).get("text") == 2 and 8 * numbered[k] < uses[k]}
    return ["\n".join(text for key, text in own.items() if key not in flavor) for own in texts]


def _sentences(node: Node) -> list[str]:
    return [value.text for value in scalars_in(node) if cell_kind(value.text) == "sentence"]


def _are_scalars(node: ListNode) -> bool:
    return all(isinstance(item, ScalarNode) for item in node.items)


def _are_words(node: Node) -> bool:
    return isinstance(node, ListNode) and _are_scalars(node)


def _worded_tables(cards: Sequence[MappingNode]) -> set[str]:
    """The keys whose tables are like `abilities: {Flying: …}`, with other keys on each card."""
    inner: dict[str, Counter[str]] = {}
    for card in cards:
        for key, node in card.entries.items():
            if isinstance(node, MappingNode):
                inner.setdefault(key, Counter()).update(node.entries.keys())
    return {
        key
        for key, uses in inner.items()
        if len(uses) > _MOST_INNER_KEYS and uses.total() < 2 * len(uses)
    }


def _lines(node: Node) -> str:
    """A line for each item of a list, or for each key of a table."""
    if isinstance(node, MappingNode):
        items: list[Node] = [node._replace(entries={k: v}) for k, v in node.entries.items()]
    else:
        items = node.items if isinstance(node, ListNode) else [node]
    lines = list(filter(None, map(_line, items)))
    are_worded = _sentences(node) or lines != list(filter(None, map(_written_out, items)))
    return ("\n" if are_worded else "; ").join(lines)


def _line(item: Node) -> str:
    """One ability, as "**Peck** (damage 2): Flip a coin." What that says isn't repeated."""
    entries = {k: v for k, v in entries_of(item).items() if _written_out(v) and fold(k) != "id"}
    if len(entries) == 1 and _sentences(item) and not meanings(key := next(iter(entries))):
        return f"**{titled(spaced(key))}:** {_written_out(entries[key])}"
    texts = {key: node.text for key, node in entries.items() if isinstance(node, ScalarNode)}
    name = next((key for key in texts if (meanings(key) or {}).get("name", 2) < 2), None)
    prose = [
        key
        for key, text in texts.items()
        if key != name and ("text" in (meanings(key) or ()) or cell_kind(text) == "sentence")
        if " " in text.strip() or text.endswith(".") or fold(key) == "text"
    ]
    if not (name or prose):
        return _written_out(item)
    said = " ".join(texts[key].strip() for key in prose)
    words = {fold(word) for word in said.split()}
    is_exact = any(map(str.isdigit, said))  # Then its deeper tables say the same to a program.
    rest = {
        key: node
        for key, node in entries.items()
        if key not in (name, *prose) and fold(texts.get(key, "")) not in words - {""}
        if not is_exact or _sentences(node) or key in texts or _are_words(node)
    }
    details = _written_out(MappingNode(rest, item.span, {}))
    if not name:
        return f"{said} *({details})*" if details else said
    return f"**{texts[name].strip()}**" + f" ({details})" * bool(details) + f": {said}" * bool(said)


def _written_out(node: Node) -> str:
    """Nested values on one line: "kind draw, cards 2; kind heal"."""
    if isinstance(node, MappingNode):
        values = ((spaced(key), _written_out(value)) for key, value in node.entries.items())
        return ", ".join(
            key if value == "true" else f"{key} {value}"
            for key, value in values
            if value not in ("", "false")
        )
    if isinstance(node, ListNode):
        return (", " if _are_scalars(node) else "; ").join(
            filter(None, map(_written_out, node.items))
        )
    return "" if is_null(node) else spaced(node.text) if is_identifier(node.text) else node.text


def _is_built_in(key: str, node: Node) -> bool:
    """Whether it is a `back`, or an `art` that is cropped, as a game file has them."""
    keys = set(entries_of(node))
    return key == "back" or (key == "art" and "file" in keys and keys <= {"file", *Crop._fields})
