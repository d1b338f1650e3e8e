"""The filters, tests and methods that a script may use. Any that grows a value checks first."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from jinja2 import pass_context
from jinja2.filters import FILTERS as JINJA
from jinja2.runtime import LoopContext
from jinja2.tests import TESTS as JINJA_TESTS

from cardgen.model import color, english, limits
from cardgen.model.words import PLURAL_CATEGORIES, Words
from cardgen.sandbox.runtime import ScriptRun, defined, too_much_text
from cardgen.sandbox.values import as_text

Filter = Callable[..., Any]

_LONGEST_ARGUMENT = 1000
_ON_TEXT = "capitalize lower title trim truncate upper wordcount"
_ON_LISTS = """dictsort groupby items list map max min reject rejectattr reverse select selectattr
    sort unique"""
_ON_ANY = "abs count first float int last length"
_TEXT_METHODS = """capitalize count endswith find isdigit lower lstrip rstrip split splitlines
    startswith strip title upper"""


def _jinja(name: str, run: ScriptRun, *args: Any, **kwargs: Any) -> Any:
    function = JINJA[name]
    wants = getattr(function, "jinja_pass_arg", None)
    if wants is not None:
        first = {"context": run, "eval_context": run.eval_ctx, "environment": run.environment}
        args = (first[wants.name], *args)
    result = function(*args, **kwargs)
    if not isinstance(result, Iterator):
        return result
    items = []
    for item in result:
        items.append(item)
        run.step(len(items) % 10 == 0)
    return items


def _on_text(name: str) -> Filter:
    def apply(run: ScriptRun, value: Any, *args: Any, **kwargs: Any) -> Any:
        text = as_text(value)
        run.step(len(text) // (4 if name in ("title", "wordcount") else 100))
        _words_among(*args, *kwargs.values())
        return _jinja(name, run, text, *args, **kwargs)

    return apply


def _words_among(*arguments: object) -> str:
    """The text among a filter's arguments, which must be short: work grows with its length."""
    text = "".join(argument for argument in arguments if isinstance(argument, str))
    if len(text) > _LONGEST_ARGUMENT:
        raise too_much_text(_LONGEST_ARGUMENT)
    return text


def _on_list(name: str) -> Filter:
    def apply(run: ScriptRun, value: Any, *args: Any, **kwargs: Any) -> Any:
        path = _words_among(*args, *kwargs.values())
        lookups = len(value) * (1 + path.count(".") + path.count(","))
        # A filter can't be stopped halfway, so a long one is refused before it starts.
        run.step(lookups // 20 if lookups <= 2 * limits.COPIES else run.budget.steps)
        return _jinja(name, run, value, *args, **kwargs)

    return apply


def _on_any(name: str) -> Filter:
    return lambda run, value, *args, **kwargs: _jinja(name, run, defined(value), *args, **kwargs)


def _in_groups(name: str) -> Filter:
    def apply(run: ScriptRun, value: Any, count: int, fill_with: Any = None) -> Any:
        run.step(abs(count))
        return _on_list(name)(run, value, count, fill_with)

    return apply


def _center(run: ScriptRun, value: Any, width: int = 80) -> str:
    run.afford(width)
    return as_text(value).center(width)


def _indent(run: ScriptRun, value: Any, width: int | str = 4, *args: Any, **kwargs: Any) -> Any:
    text = as_text(value)
    run.afford((len(width) if isinstance(width, str) else width) * (len(text.splitlines()) + 1))
    return _jinja("indent", run, text, width, *args, **kwargs)


def _replace(run: ScriptRun, value: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = as_text(value), as_text(old), as_text(new)
    run.afford(text.count(old) * len(new))
    return text.replace(old, new, count)


def _join(run: ScriptRun, value: Any, d: Any = "", attribute: Any = None) -> str:
    items = value if attribute is None else _on_list("map")(run, value, attribute=attribute)
    run.step(len(items) // 2)
    return run.join(items, as_text(d))


def _sum(run: ScriptRun, value: Any, attribute: Any = None, start: Any = 0) -> Any:
    if not isinstance(start, list):
        return _on_list("sum")(run, value, attribute, start + 0)
    joined = list(start)  # Python's own sum would add lists in quadratic time.
    for items in value if attribute is None else _on_list("map")(run, value, attribute=attribute):
        if not isinstance(items, list | tuple):
            raise ValueError("sum(start=[]) joins lists, and one of these is not a list")
        run.step(1 + len(items) // 20)
        joined += items
    return joined


def _round(run: ScriptRun, value: Any, precision: int = 0, method: str = "common") -> Any:
    return _jinja("round", run, defined(value), max(-15, min(precision, 15)), method)


def _game(run: ScriptRun) -> Mapping[str, Any]:
    game = run.names.get("game")
    return game if isinstance(game, dict) else {}


def _language(run: ScriptRun) -> Words:
    return Words(_game(run).get("language") or "en")


def _plural(run: ScriptRun, word: Any, n: Any, plural: Any = None, **forms: Any) -> str:
    """The word's form for `n`. `forms` has those that differ from `plural`, by plural category."""
    text, words = as_text(word), _language(run)
    if unknown := [name for name in forms if name not in PLURAL_CATEGORIES]:
        known = english.listed(PLURAL_CATEGORIES, "or")
        raise ValueError(f"plural has no form {english.quoted(unknown[0])}; it takes {known}")
    number = len(n) if isinstance(n, list | tuple) else defined(n)
    if isinstance(number, str) and re.fullmatch("0|[1-9][0-9]{0,14}", number):
        number = int(number)
    category = words.plural_category(number) if isinstance(number, int | float) else "other"
    form = forms.get(category, text if category == "one" else forms.get("other", plural))
    if form is not None:
        return as_text(form)
    if words.language.partition("-")[0] != "en":
        raise ValueError(
            f"cardgen can only guess English plurals; give that of {english.quoted(text)}, "
            "as in 'Karte' | plural(n, 'Karten')"
        )
    return english.plural_of(text)


def _signed(run: ScriptRun, number: Any) -> str:
    return ("+" if number >= 0 else "") + as_text(number)


def _listed(run: ScriptRun, items: Any, joiner: Any = None) -> str:
    joiner = "and" if joiner is None else joiner
    if joiner in ("and", "or"):
        joiner = _game(run).get("words", {}).get(joiner, joiner)
    if isinstance(items, str) or items is None:
        return as_text(items)
    run.step(len(items) // 2)
    *rest, last = list(items) or [""]
    return run.join((run.join(rest, ", "), as_text(joiner), last), " ") if rest else as_text(last)


def _percent(run: ScriptRun, share: Any, digits: int = 0) -> str:
    return _language(run).decimal(f"{defined(share):.{max(0, min(digits, 15))}%}")


def _thousands(run: ScriptRun, number: Any) -> str:
    """A number with its digits grouped, as the game's language writes it."""
    if not isinstance(defined(number), int | float):
        raise ValueError(f"thousands takes a number, not {english.quoted(as_text(number))}")
    shown = float(as_text(number)) if number % 1 else int(number)
    return _language(run).number(shown)


def _color(value: Any) -> str:
    text = as_text(value)
    try:
        return color.parse_color(text)
    except ValueError as hint:
        raise ValueError(f"{english.quoted(text)} is not a colour; {hint}") from None


def _mix(run: ScriptRun, value: Any, other: Any, share: float) -> str:
    return color.mix(_color(value), _color(other), share)


def _readable(run: ScriptRun, value: Any, ground: Any, ratio: float = 4.6) -> str:
    return color.readable(_color(value), _color(ground), ratio)


def _paid(function: Filter) -> Filter:
    # Asking for the context also stops Jinja from running a filter while it compiles.
    @pass_context
    def apply(run: Any, /, *args: Any, **kwargs: Any) -> Any:
        run.step()
        return run.keep(function(run, *args, **kwargs))

    return apply


def _default(run: ScriptRun, *args: Any, **kwargs: Any) -> Any:
    return JINJA["default"](*args, **kwargs)


def _stepping(test: Filter) -> Filter:
    return pass_context(lambda run, /, *args, **kwargs: run.step() or test(*args, **kwargs))


_FILTERS: dict[str, Filter] = {
    "default": _default,
    "d": _default,
    **{name: _on_text(name) for name in _ON_TEXT.split()},
    **{name: _on_list(name) for name in _ON_LISTS.split()},
    **{name: _on_any(name) for name in _ON_ANY.split()},
    "batch": _in_groups("batch"),
    "slice": _in_groups("slice"),
    "center": _center,
    "format": lambda run, value, *values: run.format(as_text(value), *values),
    "indent": _indent,
    "join": _join,
    "replace": _replace,
    "round": _round,
    "string": lambda run, value: as_text(value),
    "sum": _sum,
    "plural": _plural,
    "signed": _signed,
    "listed": _listed,
    "percent": _percent,
    "thousands": _thousands,
    "mix": _mix,
    "readable": _readable,
    "titled": lambda run, value: english.titled(as_text(value)),
}
_TESTS: dict[str, Any] = {
    **{name: JINJA_TESTS[name] for name in sorted({*JINJA_TESTS} - {"filter", "test"})},
    # Jinja's own would take text for a format, or print a whole table, and measure neither.
    "odd": lambda value: (value + 0) % 2 == 1,
    "even": lambda value: (value + 0) % 2 == 0,
    "divisibleby": lambda value, num: (value + 0) % num == 0,
    "lower": lambda value: as_text(value).islower(),
    "upper": lambda value: as_text(value).isupper(),
}
FILTERS = {name: _paid(function) for name, function in _FILTERS.items()}
TESTS = {name: _stepping(test) for name, test in _TESTS.items()}


def call_method(run: ScriptRun, owner: Any, name: str, /, *args: Any, **kwargs: Any) -> Any:
    """`owner.name(…)`: a function that the owner holds, or one of a few harmless methods."""
    kwargs.pop("_loop_vars", None)
    run.step()
    if isinstance(owner, str):
        if name == "replace":
            return run.keep(_replace(run, owner, *args))
        if name == "join":
            return _join(run, args[0], owner)
        if name in _TEXT_METHODS.split():
            run.step(len(owner) // (4 if "split" in name else 100))
            _words_among(*args)
            return run.keep(getattr(owner, name)(*args, **kwargs))
    elif isinstance(owner, LoopContext) and name in ("cycle", "changed"):
        return getattr(owner, name)(*args)
    function = run.environment.getattr(defined(owner), name)
    if isinstance(owner, Mapping) and not (name in owner and callable(function)):
        if name == "get":
            return owner.get(*args)
        if name in ("items", "keys", "values"):
            return run.keep(list(getattr(owner, name)()))
    return run.call(function, *args, **kwargs)
