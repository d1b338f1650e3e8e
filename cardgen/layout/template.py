"""A template: its fonts, its palette, and a section for each kind of face."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.layout import values
from cardgen.layout.compiling import Compiler, Element
from cardgen.layout.scope import SHARED, Formula, Read
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, choose_from, has_errors
from cardgen.model.game import FontChoice
from cardgen.model.words import quoted
from cardgen.sources.nodes import Items, Node, Scalar, Table

_GIVEN = SHARED | {"card", "types", "fields", "token"}
_FONT_STYLES = ("regular", "bold", "italic", "bold_italic")


class Layout(NamedTuple):
    condition: Formula | None
    vars: Mapping[str, Formula]


@dataclass(eq=False)
class Section:
    elements: list[Element]
    layouts: list[Layout]  # At least one.
    reads: frozenset[Read]  # Directly, or through vars.
    flexible: list[Element] = field(default_factory=list)  # Those that a layout changes.
    broken: bool = False


class Template:
    """A section is compiled when it is first needed. Problems go to `problems`."""

    def __init__(self, source: Table, low_ink: bool, problems: list[Diagnostic]) -> None:
        self._source = source.entries
        self._compiler = compiler = Compiler(low_ink, problems)
        self._sections: dict[str, Section] = {}
        self._formulas: dict[int, Formula | None] = {}
        palette = compiler.table(self._source.get("palette"), '"palette"')
        self.palette: dict[str, str] = {
            name: color
            for name, node in palette.items()
            if (color := self._constant(name, node, values.color))
        }
        fonts = compiler.table(self._source.get("fonts"), '"fonts"')
        self.fonts = {
            role: choice for role, node in fonts.items() if (choice := self._font(role, node))
        }
        orientation = self._source.get("orientation")
        sides = values.choice({"portrait": "portrait", "landscape": "landscape", "any": None})
        self.orientation: str | None = orientation and self._constant(
            "orientation", orientation, sides
        )

    def has(self, name: str) -> bool:
        return name in self._source

    def section(self, name: str) -> Section:
        if name not in self._sections:
            before = len(self._compiler.problems)
            self._sections[name] = section = self._compile(name)
            section.broken = has_errors(self._compiler.problems[before:])
        return self._sections[name]

    def _compile(self, name: str) -> Section:
        compiler = self._compiler
        elements = compiler.elements(self._source[name], quoted(name))
        shared = compiler.table(self._source.get("vars"), '"vars"')
        choices = self._layout_entries() if name == "front" else [{}]
        wanted = {read for element in elements for read in element.reads}
        layouts = []
        for entries in choices:
            condition = (
                compiler.formula("if", entries["if"], bool, bare=True) if "if" in entries else None
            )
            found: dict[str, Formula] = {}
            self._gather(
                wanted | (condition.reads if condition else set()), {**shared, **entries}, found, ()
            )
            layouts.append(Layout(condition, found))
        varying = {(key,) for entries in choices for key in entries}
        flexible = [e for e in elements if _through(e.reads, layouts) & varying]
        return Section(elements, layouts, _through(wanted, layouts), flexible)

    def _layout_entries(self) -> list[Mapping[str, Node]]:
        node = self._source.get("layouts")
        if isinstance(node, Items) and len(node.items) <= limits.NESTING:
            return [self._compiler.table(item, "a layout") for item in node.items] or [{}]
        if node is not None:
            message = f'"layouts" must be a list of up to {limits.NESTING} tables'
            self._compiler.refuse(
                message, node.span, "start each with a dash, or write [] for none"
            )
        return [{}]

    def _gather(
        self,
        reads: Iterable[Read],
        nodes: Mapping[str, Node],
        found: dict[str, Formula],
        trail: tuple[str, ...],
    ) -> None:
        """Compile into `found` the vars that `reads` needs, and those that they need."""
        for name in sorted({read[0] for read in reads} & nodes.keys() - found.keys()):
            node = nodes[name]
            if name in _GIVEN:
                self._compiler.refuse(
                    f"a var can't be named {quoted(name)}",
                    node.span,
                    "cardgen sets that name; choose another",
                )
            elif name in trail or len(trail) >= limits.NESTING:
                message = (
                    f"vars go round in a circle, or too deep: {' → '.join((*trail, name)[-6:])}"
                )
                self._compiler.refuse(
                    message,
                    node.span,
                    "let a var use only others that don't use it",
                    "template-error",
                )
            else:
                if id(node) not in self._formulas:
                    self._formulas[id(node)] = self._compiler.variable(name, node)
                if formula := self._formulas[id(node)]:
                    self._gather(formula.reads, nodes, found, (*trail, name))
                    found[name] = formula

    def _constant(self, key: str, node: Node, parse: values.Parser) -> str | None:
        formula = self._compiler.formula(key, node, parse)
        if formula and not formula.constant:
            self._compiler.refuse(
                f"{quoted(key)} can't hold Jinja here", node.span, 'compute it under "vars"'
            )
        return formula.constant[0] if formula and formula.constant else None

    def _font(self, role: str, node: Node) -> FontChoice | None:
        entries = (
            {"regular": node} if isinstance(node, Scalar) else self._compiler.table(node, "a font")
        )
        for key in entries.keys() - _FONT_STYLES:
            self._compiler.refuse(
                f"a font has no key {quoted(key)}",
                entries[key].span,
                choose_from(key, _FONT_STYLES),
                "unknown-key",
            )
        regular, *others = [
            self._constant(role, entries[s], values.name) if s in entries else None
            for s in _FONT_STYLES
        ]
        if not regular:
            self._compiler.refuse(
                f"the font {quoted(role)} names no file",
                node.span,
                "give a shipped font, or a .ttf file as its regular style",
            )
            return None
        return FontChoice(regular, others[0], others[1], others[2], node.span)


def _through(reads: Iterable[Read], layouts: list[Layout]) -> frozenset[Read]:
    found = set(reads)
    waiting = list(found)
    while waiting:
        name = waiting.pop()[0]
        more = {
            read for layout in layouts if name in layout.vars for read in layout.vars[name].reads
        } - found
        found |= more
        waiting += more
    return frozenset(found)
