"""A template: its fonts, its palette, and a section for each kind of face."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property

from cardgen.layout.compile_elements import Element, ElementCompiler
from cardgen.layout.layout_vars import Layout
from cardgen.layout.scope import GIVEN, Formula, InputKeys, Read
from cardgen.loader.template_file import TemplateSource
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, Span, has_errors
from cardgen.model.english import quoted
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode


@dataclass(eq=False)
class TemplateSection:
    """The compiled elements of one kind of face, such as `front` or `token`."""

    elements: list[Element]
    layouts: list[Layout]  # At least one.
    reads: frozenset[Read]  # By elements and layouts' conditions, or through their vars.
    shown: frozenset[Read]  # Those of them that are printed.
    flexible: list[Element]  # Those that a layout changes.
    inputs: InputKeys
    broken: bool = False

    @cached_property
    def given(self) -> frozenset[Read]:
        """The reads that no var answers, and which cardgen must therefore give."""
        return self.reads - {(name,) for layout in self.layouts for name in layout.vars}


class Template:
    """A template, whose sections are compiled when first needed. Problems go to `problems`."""

    def __init__(self, source: TemplateSource, low_ink: bool, problems: list[Diagnostic]) -> None:
        self._source = source.design
        self._compiler = ElementCompiler(low_ink, problems)
        self._sections: dict[str, TemplateSection] = {}
        self._formulas: dict[int, Formula | None] = {}
        self.palette, self.fonts = source.palette, source.fonts
        self.orientation = source.orientation

    def words(self) -> set[str]:
        """Every word in its values."""
        return {word for node in self._source.values() for word in _words(node)}

    def var_spans(self) -> Mapping[str, Span]:
        given = self._source.get("vars")
        return given.key_spans if isinstance(given, MappingNode) else {}

    def has(self, name: str) -> bool:
        return name in self._source

    def section(self, name: str) -> TemplateSection:
        if name not in self._sections:
            before = len(self._compiler.problems)
            self._sections[name] = section = self._compile(name)
            section.broken = has_errors(self._compiler.problems[before:])
        return self._sections[name]

    def _compile(self, name: str) -> TemplateSection:
        compiler = self._compiler
        elements = compiler.elements(self._source[name], quoted(name))
        shared = compiler.table(self._source.get("vars"), '"vars"')
        choices = self._layout_entries() if name == "front" else [{}]
        wanted = {read for element in elements for read in element.reads}
        layouts = []
        for entries in choices:
            condition = compiler.condition(entries)
            nodes = {**shared, **entries}
            for taken in sorted(GIVEN & nodes.keys()):
                compiler.refuse_name("a var", taken, nodes.pop(taken).span)
            if name == "board":  # A var may have this name, and keeps it in every other section.
                nodes.pop("board", None)
            found: dict[str, Formula] = {}
            self._gather(wanted | (condition.reads if condition else set()), nodes, found)
            layouts.append(Layout(condition, found, wanted))
        varying = {(key,) for entries in choices for key in entries}
        flexible = [e for e in elements if _with_var_reads(e.reads, layouts) & varying]
        shown = _with_var_reads((read for element in elements for read in element.shown()), layouts)
        inputs = InputKeys(read for layout in layouts for read in layout.inputs)
        conditions = [layout.condition.reads for layout in layouts if layout.condition]
        reads = _with_var_reads(wanted.union(*conditions), layouts)
        return TemplateSection(elements, layouts, reads, shown, flexible, inputs)

    def _layout_entries(self) -> list[Mapping[str, Node]]:
        node = self._source.get("layouts")
        if isinstance(node, ListNode) and len(node.items) <= limits.NESTING:
            return [self._compiler.table(item, "a layout") for item in node.items] or [{}]
        if node is not None:
            message = f'"layouts" must be a list of up to {limits.NESTING} tables'
            hint = "start each with a dash, or write [] for none"
            self._compiler.refuse(message, node.span, hint)
        return [{}]

    def _gather(
        self, reads: Set[Read], nodes: Mapping[str, Node], found: dict[str, Formula], *trail: str
    ) -> None:
        """Compile into `found` the vars that `reads` needs, and those that they need."""
        for name in sorted({read[0] for read in reads} & nodes.keys() - found.keys()):
            node = nodes[name]
            if name in trail or len(trail) >= limits.NESTING:
                chain = " → ".join((*trail, name)[-6:])
                message = f"vars go round in a circle, or too deep: {chain}"
                hint = "let a var use only others that don't use it"
                self._compiler.refuse(message, node.span, hint, "template-error")
                continue
            if id(node) not in self._formulas:
                self._formulas[id(node)] = self._compiler.variable(name, node)
            if formula := self._formulas[id(node)]:
                self._gather(formula.reads, nodes, found, *trail, name)
                found[name] = formula


def _words(node: Node) -> list[str]:
    if isinstance(node, ScalarNode):
        return re.findall(r"\w+", node.text)
    inner = node.items if isinstance(node, ListNode) else node.entries.values()
    return [word for child in inner for word in _words(child)]


def _with_var_reads(reads: Iterable[Read], layouts: list[Layout]) -> frozenset[Read]:
    found = set(reads)
    waiting = list(found)
    while waiting:
        name = waiting.pop()[0]
        formulas = [layout.vars[name] for layout in layouts if name in layout.vars]
        more = {read for formula in formulas for read in formula.reads} - found
        found |= more
        waiting += more
    return frozenset(found)
