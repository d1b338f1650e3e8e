"""Cards in YAML or JSON that are nested in groups, or hold nested values."""

import re
from collections.abc import Iterator

from cardgen.cardlists.infer.column_contents import column_kind
from cardgen.cardlists.synonyms import NOTES, fold, meanings, means_name
from cardgen.model.card import Crop
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import quoted, titled
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode

_RANK = re.compile(r"\d{1,2}|[A-Z]|(?i:ace|jack|knight|queen|king)")


def grouped_cards(root: Node) -> tuple[ListNode, list[str]] | None:
    """The cards of a table of groups, such as suits, and the keys beside them that hold none.

    None where the table is no such thing.
    """
    if not isinstance(root, MappingNode):
        return None
    if _is_texts(root):
        return ListNode(list(_cards(root, None)), root.span), []
    if _are_attributes(root):
        return None
    groups = {key: node for key, node in root.entries.items() if _is_group(node)}
    lists = [node for node in root.entries.values() if isinstance(node, ListNode)]
    subgroups = any(_is_subgroup(item) for node in lists for item in node.items)
    if not groups or (len(lists) == len(root.entries) and not subgroups):
        return None
    cards: list[Node] = []
    for key, node in groups.items():
        cards += _cards(
            node, ScalarNode(key, root.key_spans[key], True) if len(groups) > 1 else None
        )
    return ListNode(cards, root.span), [key for key in root.entries if key not in groups]


def flattened(card: MappingNode, has_effects: bool, problems: list[Diagnostic]) -> MappingNode:
    """The card with `effect: {kind: x}` as effect_kind. A list of tables is left off it.

    On a card with no rules text that list may well be the rules, so there it is written out.
    """
    has_rules = any(
        isinstance(node, ScalarNode) and node.text and "text" in (meanings(key) or ())
        for key, node in card.entries.items()
    )
    entries: dict[str, Node] = {}
    spans = dict(card.key_spans)

    def add(key: str, node: Node) -> None:
        if isinstance(node, MappingNode):
            for inner, value in node.entries.items():
                spans[f"{key}_{inner}"] = node.key_spans.get(inner, node.span)
                add(f"{key}_{inner}", value)
        elif isinstance(node, ListNode) and not all(isinstance(i, ScalarNode) for i in node.items):
            fate = "is left off the card" if has_rules else "prints as its keys and values"
            message = f"{quoted(key)} is a list of tables or lists, so it {fate}"
            problems.append(warning("bad-value", message, node.span, "write it as text instead"))
            if not has_rules:
                set_field(entries, key, ScalarNode(_written_out(node), node.span, True), problems)
        else:
            set_field(entries, key, node, problems)

    for key, node in card.entries.items():
        if key in ("back", "count") or (key == "effects" and has_effects) or _is_crop(key, node):
            entries[key] = node
        else:
            add("effect" if key == "effects" and "effect" not in card.entries else key, node)
    return MappingNode(entries, card.span, spans)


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
        return card
    entries = dict(front.entries)
    for key, node in card.entries.items():
        if key != "front":
            set_field(entries, key, node, problems)
    if isinstance(back, MappingNode):
        name = next(filter(means_name, back.entries), None)
        texts = [
            text if "text" in (meanings(key) or ()) else f"**{titled(key)}:** {text}"
            for key, node in back.entries.items()
            if key != name and (text := _written_out(node).strip())
            if not fold(key).removesuffix("s").endswith(NOTES)
        ]
        side: dict[str, Node] = {"name": back.entries[name]} if name else {}
        side |= {"text": ScalarNode("\n".join(texts), back.span, True)} if texts else {}
        entries["back"] = MappingNode(side, back.span, dict.fromkeys(side, back.span))
    return MappingNode(entries, card.span, {**front.key_spans, **card.key_spans})


def _written_out(node: Node) -> str:
    """Nested values on one line: "kind draw, cards 2; kind heal"."""
    if isinstance(node, MappingNode):
        values = ((key, _written_out(value)) for key, value in node.entries.items())
        return ", ".join(f"{key} {value}" for key, value in values if value)
    if isinstance(node, ListNode):
        return "; ".join(filter(None, map(_written_out, node.items)))
    return node.text


def _is_crop(key: str, node: Node) -> bool:
    """Whether it is `art` as a game file crops it, and not a table of the list's own making."""
    keys = set(node.entries) if key == "art" and isinstance(node, MappingNode) else set()
    return "file" in keys and keys <= {"file", *Crop._fields}


def _is_texts(node: Node) -> bool:
    """Whether it is sentences under their ranks, or under names such as "Rope"."""
    if not isinstance(node, MappingNode):
        return False
    texts = [value.text for value in node.entries.values() if isinstance(value, ScalarNode)]
    named = not any(key.islower() or meanings(key) for key in node.entries)
    if len(texts) < len(node.entries):
        return False
    ranked = all(map(_RANK.fullmatch, node.entries)) and any(" " in text for text in texts)
    return ranked or (named and column_kind(texts) == "sentence")


def _are_attributes(table: MappingNode) -> bool:
    """Whether its tables all have the same keys, as cards do, and those keys are no ranks."""
    keys = [tuple(node.entries) for node in table.entries.values() if isinstance(node, MappingNode)]
    alike = len(keys) > 1 and len(set(keys)) == 1
    return alike and not all(_RANK.fullmatch(key) for key in keys[0])


def _is_subgroup(item: Node) -> bool:
    """Whether a list's item is a name over a list of its own, as "- spells: [...]" is."""
    entries = item.entries if isinstance(item, MappingNode) else {}
    return len(entries) == 1 and all(
        isinstance(node, ListNode) and not meanings(key) for key, node in entries.items()
    )


def _is_group(node: Node) -> bool:
    """Whether it holds cards, rather than being one."""
    if isinstance(node, ListNode):
        return any(isinstance(item, MappingNode) for item in node.items)
    if not isinstance(node, MappingNode) or not node.entries:
        return False
    if any(fold(key) == "stats" or means_name(key) for key in node.entries if key != "cards"):
        return False
    if _is_texts(node):
        return True
    values = node.entries.values()
    return (
        not any(isinstance(value, ScalarNode) for value in values)
        and all(key == "cards" or meanings(key) is None for key in node.entries)
        and any(isinstance(value, MappingNode) or _is_group(value) for value in values)
    )


def _is_empty_key(item: Node) -> bool:
    values = [*item.entries.values()] if isinstance(item, MappingNode) else []
    return len(values) == 1 and isinstance(values[0], ScalarNode) and not values[0].text


def _cards(node: Node, group: ScalarNode | None) -> Iterator[MappingNode]:
    """Each card below the node. The innermost group is its type, unless it has its own."""
    members: list[tuple[ScalarNode | None, Node]] = []
    if isinstance(node, ListNode):
        members = [(None, item) for item in node.items]
    elif isinstance(node, MappingNode):
        members = [(ScalarNode(k, node.key_spans[k], True), v) for k, v in node.entries.items()]
    siblings_are_cards = isinstance(node, MappingNode) and _are_attributes(node)
    if any(_is_subgroup(member) for _, member in members):  # Then "- head:" is an empty group.
        members = [(key, member) for key, member in members if not _is_empty_key(member)]
    for key, member in members:
        if isinstance(member, ListNode) or (key and _is_group(member) and not siblings_are_cards):
            yield from _cards(member, key if key and key.text != "cards" else group)
            continue
        entries: dict[str, Node]
        if isinstance(member, MappingNode):
            if not key and len(member.entries) == 1 and not meanings(next(iter(member.entries))):
                yield from _cards(member, group)  # "- Rope: {cost: 1}"
                continue
            named = any(map(means_name, member.entries))
            entries = (
                {"id" if named else "name": key, **member.entries} if key else {**member.entries}
            )
        elif key and group and _RANK.fullmatch(key.text):
            entries = {
                "name": key._replace(text=f"{group.text} {key.text}"),
                "rank": key,
                "text": member,
            }
        elif key:
            entries = {"name": key, "count" if member.text.isdecimal() else "text": member}
        else:
            entries = {"name": member}
        if group:
            typed = any("type" in (meanings(own) or ()) for own in entries)
            entries.setdefault("group" if typed else "type", group)
        yield MappingNode(entries, (key or member).span, getattr(member, "key_spans", {}))
