"""Merge a template with the one that it extends."""

from collections.abc import Container, Mapping

from cardgen.model.diagnostic import Diagnostic, choose_from, warning
from cardgen.model.english import quoted
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, entries_of

SECTIONS = (
    "front",
    "tile",
    "back",
    "picture_back",
    "token",
    "board",
    "cover",
    "box",
    "box_back",
    "box_side",
    "box_flap",
)
# Along each axis: the keys that place an element, and the one that gives its size.
AXES = ((("left", "right", "x"), "width"), (("top", "bottom", "y"), "height"))
_NESTS = ("elements", "paragraphs")


def is_off(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.text.lower() in ("off", "false", "none")


def merge_templates(
    under: MappingNode, over: MappingNode, problems: list[Diagnostic]
) -> MappingNode:
    """Apply a template to its base. `over` wins, even where `under` sets a thing another way."""
    entries = _merged(under, over, SECTIONS, problems).entries
    layouts, given = entries.get("layouts"), entries_of(over, "vars")
    if isinstance(layouts, ListNode) and given and "layouts" not in over.entries:
        kept = [_without(n, given) if isinstance(n, MappingNode) else n for n in layouts.items]
        entries["layouts"] = ListNode(kept, layouts.span)
    return over._replace(entries=entries)


def merge_element(under: MappingNode, over: MappingNode, problems: list[Diagnostic]) -> MappingNode:
    """Apply changes to one element. If it has a size, a new position replaces all of the old."""
    for places, size in AXES:
        if over.entries.keys() & places and size in (under.entries | over.entries):
            under = _without(under, places)
    return _merged(under, over, _NESTS, problems)


def _merged(
    under: MappingNode, over: MappingNode, nests: tuple[str, ...], problems: list[Diagnostic]
) -> MappingNode:
    """Merge tables key by key, and element by element under `nests`. Other values replace."""
    entries = under.entries | over.entries
    for key in dict.fromkeys((*nests, *over.entries)):
        old, new = under.entries.get(key), over.entries.get(key)
        if isinstance(old, MappingNode) and isinstance(new, MappingNode):
            nest = key in nests
            entries[key] = _elements(old, new, problems) if nest else _merged(old, new, (), [])
    return MappingNode(entries, over.span, under.key_spans | over.key_spans)


def _elements(under: MappingNode, over: MappingNode, problems: list[Diagnostic]) -> MappingNode:
    """Merge elements by name. A part of a stack may be named as if it lay beside the stack."""
    entries = dict(under.entries)
    for name, node in over.entries.items():
        span = over.key_spans[name]
        if name not in under.entries and (stack := _stack_with(name, under.entries)):
            if isinstance(whole := entries[stack], MappingNode):  # Or else it is turned off.
                parts = MappingNode({name: node}, node.span, {name: span})
                change = MappingNode({"elements": parts}, whole.span, {})
                entries[stack] = merge_element(whole, change, problems)
            continue
        old = entries.get(name)
        if isinstance(old, MappingNode) and isinstance(node, MappingNode):
            node = merge_element(old, node, problems)
        elif old is None and is_off(node):
            message = f"there is no element {quoted(name)} here to turn off"
            hint = nested_hint(name, under.entries) or choose_from(name, under.entries)
            problems.append(warning("unknown-key", message, span, hint))
        entries[name] = node
    return MappingNode(entries, over.span, under.key_spans | over.key_spans)


def _stack_with(part: str, elements: Mapping[str, Node]) -> str | None:
    """The name of the stack that has this part, if only one does."""
    stacks = [
        name
        for name, node in elements.items()
        if "stack" in entries_of(node) and part in entries_of(node, "elements")
    ]
    return stacks[0] if len(stacks) == 1 else None


def nested_hint(name: str, elements: Mapping[str, Node]) -> str | None:
    """A hint that spells out how to name an element that lies inside one of these."""
    level = [("", elements)]
    while level:
        level = [
            (f"{opening}{outer}: {{{nest}: {{", inner)
            for opening, table in level
            for outer, node in table.items()
            for nest in _NESTS
            if (inner := entries_of(node, nest))
        ]
        for opening, table in level:
            if name in table:
                return f"it lies inside another: write {opening}{name}: …{'}' * opening.count('{')}"
    return None


def _without(table: MappingNode, keys: Container[str]) -> MappingNode:
    return table._replace(entries={k: node for k, node in table.entries.items() if k not in keys})
