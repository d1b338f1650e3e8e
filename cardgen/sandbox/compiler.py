"""Compile Jinja to a Python function that charges every loop, call and operator to a budget."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace

from cardgen.model import limits
from cardgen.model.diagnostic import choose_from
from cardgen.model.english import quoted
from cardgen.sandbox import runtime
from cardgen.sandbox.filters import FILTERS, TESTS, call_method
from cardgen.sandbox.runtime import PastLimit, ScriptRun, UndefinedName
from cardgen.sandbox.values import ABSENT, Written, member

_REFUSED = (
    nodes.Include,
    nodes.Import,
    nodes.FromImport,
    nodes.Extends,
    nodes.Block,
    nodes.EvalContextModifier,
)
_LOOP = "index index0 revindex revindex0 first last length depth depth0 previtem nextitem"


class _Generator(CodeGenerator):
    """Writes Python that goes through the `ScriptRun`, which it knows as `context`."""

    def pull_dependencies(self, nodes: Iterable[nodes.Node]) -> None:
        self.filters, self.tests = _FILTER_CODE, _TEST_CODE

    def blockvisit(self, nodes: Iterable[nodes.Node], frame: Frame) -> None:
        self.writeline("context.step()")
        super().blockvisit(nodes, frame)

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        size = sum(len(n.data) for n in node.nodes if isinstance(n, nodes.TemplateData))
        self.writeline(f"context.spend({size})", node)
        super().visit_Output(node, frame)

    def wrap(self, method: str, visit: Callable[..., None], node: nodes.Node, frame: Frame) -> None:
        self.write(f"context.{method}(")
        visit(node, frame)
        self.write(")")

    def visit_List(self, node: nodes.List, frame: Frame) -> None:
        self.wrap("keep", super().visit_List, node, frame)

    def visit_Dict(self, node: nodes.Dict, frame: Frame) -> None:
        self.wrap("table", super().visit_Dict, node, frame)

    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        if node.ctx == "load":
            self.wrap("keep", super().visit_Tuple, node, frame)
        else:
            super().visit_Tuple(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.wrap("join", super().visit_List, nodes.List(node.nodes), frame)

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if isinstance(node.arg, nodes.Slice):
            self.wrap("keep", super().visit_Getitem, node, frame)
        else:
            super().visit_Getitem(node, frame)

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        self.write("(context.step() or ")
        super().visit_Compare(node, frame)
        self.write(")")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        callee = node.node
        if isinstance(callee, nodes.Getattr):
            self.write("environment.call_method(context, ")
            self.visit(callee.node, frame)
            self.write(f", {callee.attr!r}")
        else:
            self.write("context.call(")
            self.visit(callee, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class _ExpressionGenerator(_Generator):
    """Writes one Python expression, which is several times quicker to compile than a template."""

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        self.write(f"context.lookup({node.name!r})")


def _too_long() -> PastLimit:
    return PastLimit("is too long", f"{limits.SCRIPT_TOKENS:,} names and signs")


class _TokenLimit(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if source.count("{#") > limits.SCRIPT_TOKENS:  # Comments never reach the stream.
            raise _too_long()
        return source

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > limits.SCRIPT_TOKENS:
                raise _too_long()
            yield token


class _Environment(ImmutableSandboxedEnvironment):
    code_generator_class = _Generator
    # An operator that is intercepted is also never worked out while compiling.
    intercepted_binops = frozenset(ImmutableSandboxedEnvironment.default_binop_table)
    call_method = staticmethod(call_method)

    def concat(self, parts: Iterable[str]) -> str:
        text = Written("".join(parts))
        if len(text) > limits.DOCUMENT_TEXT:
            raise runtime.too_much_text(limits.DOCUMENT_TEXT)
        return text

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        return context.operate(operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Undefined):
            return obj
        value = member(obj, attribute)
        if value is not ABSENT:
            return value
        if isinstance(obj, LoopContext) and attribute in _LOOP.split():
            return getattr(obj, attribute)
        if isinstance(obj, Namespace) and not attribute.startswith("_"):
            value = getattr(obj, attribute, ABSENT)
        return UndefinedName(obj=obj, name=attribute) if value is ABSENT else value

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, str):
            return self.getattr(obj, argument)
        try:
            return obj[runtime.defined(argument)]
        except (TypeError, LookupError):
            return UndefinedName(obj=obj, name=argument)


_ENVIRONMENT = _Environment(
    optimized=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=UndefinedName,
    finalize=pass_context(lambda run, value: run.show(value)),
    extensions=[_TokenLimit],
)
_ENVIRONMENT.filters = FILTERS
_ENVIRONMENT.tests = {**TESTS}
_FILTER_CODE = {name: f"environment.filters[{name!r}]" for name in FILTERS}
_TEST_CODE = {name: f"environment.tests[{name!r}]" for name in _ENVIRONMENT.tests}
ScriptRun.environment = _ENVIRONMENT
ScriptRun.eval_ctx = nodes.EvalContext(_ENVIRONMENT)


def parse(source: str, expression: bool) -> tuple[nodes.Node, frozenset[tuple[str, ...]]]:
    """Parse Jinja into its syntax tree and the dotted paths that it may read."""
    tree: nodes.Node
    if expression:
        parser = Parser(_ENVIRONMENT, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"unexpected {quoted(str(parser.stream.current.value))}")
        tree.set_environment(_ENVIRONMENT)
    else:
        tree = _ENVIRONMENT.parse(source)
    reads: set[tuple[str, ...]] = set()
    _inspect(tree, reads)
    return tree, frozenset(reads)


def _inspect(node: nodes.Node, reads: set[tuple[str, ...]], below: tuple[str, ...] = ()) -> None:
    if isinstance(node, nodes.Name):
        if node.ctx == "load":
            reads.add((node.name, *below))
        return
    if isinstance(node, nodes.Getattr):
        _inspect(node.node, reads, (node.attr, *below))
        return
    if isinstance(node, _REFUSED):
        message = "a template here can't use include, import, extends, block or autoescape"
        raise TemplateSyntaxError(message, node.lineno)
    if isinstance(node, nodes.Filter | nodes.Test):
        known = _FILTER_CODE if isinstance(node, nodes.Filter) else _TEST_CODE
        if node.name not in known:
            message = f"there is no {type(node).__name__.lower()} {quoted(node.name)}"
            raise TemplateSyntaxError(f"{message}\n{choose_from(node.name, known)}", node.lineno)
    elif isinstance(node, nodes.Const) and isinstance(node.value, int):
        runtime.check_number(node.value)
    elif isinstance(node, nodes.For) and node.test:
        # A comparison takes a step, so the turns that a loop skips are paid for too.
        node.test = nodes.Compare(nodes.Not(node.test), [nodes.Operand("eq", nodes.Const(False))])
    elif isinstance(node, nodes.CondExpr) and node.expr2 is None:
        node.expr2 = nodes.Const(None, environment=_ENVIRONMENT)
    for child in node.iter_child_nodes():
        is_method = isinstance(node, nodes.Call) and child is node.node
        _inspect(child.node if is_method and isinstance(child, nodes.Getattr) else child, reads)


def generate(tree: nodes.Node, one_line: bool) -> Callable[[ScriptRun], Any]:
    if not isinstance(tree, nodes.Template):
        return _expression(tree)
    if one_line and len(tree.body) == 1 and isinstance(output := tree.body[0], nodes.Output):
        shown = [(isinstance(part, nodes.TemplateData), part) for part in output.nodes]
        parts = [(p.as_const() if plain else _expression(p)) for plain, p in shown]
        return lambda run: run.join([p if isinstance(p, str) else run.show(p(run)) for p in parts])
    template = Template.from_code(_ENVIRONMENT, _ENVIRONMENT.compile(tree), {})
    render: Any = template.root_render_func
    return lambda run: run.keep("".join(render(run)))


def _expression(tree: nodes.Node) -> Callable[[ScriptRun], Any]:
    generator = _ExpressionGenerator(_ENVIRONMENT, None, None, optimized=False)
    generator.pull_dependencies(())
    generator.visit(tree, Frame(ScriptRun.eval_ctx))
    written: Any = generator.stream
    function: Callable[[ScriptRun], Any] = eval(
        f"lambda context: {written.getvalue()}", {"environment": _ENVIRONMENT, "inf": float("inf")}
    )
    return function
