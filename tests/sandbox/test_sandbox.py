"""Jinja in a game: what it gives, what it may not reach, and where its faults are placed."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

import jinja2
import pytest

from cardgen.model import limits
from cardgen.model.diagnostic import InputError, Span, error
from cardgen.sandbox.program import compile_program
from cardgen.sandbox.runtime import ScriptBudget
from cardgen.sandbox.script import Written, compile_expression, compile_text, current_span
from tests.support.oversized_inputs import RUNAWAY_JINJA

SPAN = Span("t.yaml", 10, 5)


@dataclass
class Thing:
    size: int = 2
    path: Path = Path("x")

    def method(self):
        raise AssertionError


NAMES = {
    "card": {"name": "Ace", "items": 3, "cost": 2.0, "art": None, "types": ("a", "b", "c")},
    "thing": Thing(),
    "rows": [{"n": 2, "k": "x"}, {"n": 1, "k": "y"}, {"n": 3, "k": "x"}],
}


def text(source, **options):
    return compile_text(source, SPAN, **options).run(NAMES)


def test_thousands_are_grouped_as_the_games_language_does():
    assert (
        compile_text("{{ 12345 | thousands }}", SPAN).run({"game": {"language": "de"}}) == "12.345"
    )


@pytest.mark.parametrize(
    ("language", "source", "gives"),
    [
        ("de", "{{ 0.256 | percent(1) }}", "25,6%"),
        ("de", "{{ 'Karte' | plural(0, 'Karten') }}", "Karten"),
        ("fr", "{{ 'carte' | plural(0, 'cartes') }}", "carte"),
        ("en-GB", "{{ 'card' | plural(2) }} {{ 'card' | plural('1') }}", "cards card"),
        (
            "ru",
            "{% for n in [21, 3, 11] %}{{ 'карта' | plural(n, 'карт', few='карты') }} {% endfor %}",
            "карта карты карт ",
        ),
    ],
)
def test_filters_follow_the_games_language(language, source, gives):
    assert compile_text(source, SPAN).run({"game": {"language": language}}) == gives


def test_an_english_plural_is_not_guessed_in_another_language():
    names = {"game": {"language": "de"}}
    assert "plural(n, 'Karten')" in fault("{{ 'Zug' | plural(2) }}", names).message
    assert '"fwe"' in fault("{{ 'Zug' | plural(2, fwe='x') }}", names).message


def test_sum_joins_lists():
    assert text("{{ [[2], [3, 4]] | sum(start=[1]) }}") == "1, 2, 3, 4"
    assert text("{{ [card, card] | sum(attribute='types', start=[]) | join }}") == "abcabc"
    assert "not a list" in fault("{{ ['ab'] | sum(start=[]) }}").message


def fault(source, names=NAMES, **options):
    with pytest.raises(InputError) as raised:
        compile_text(source, SPAN, **options).run(names)
    (problem,) = raised.value.diagnostics
    return problem


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ card.name }}: {{card.cost}}{{ card.art }}", "Ace: 2"),
        ("{{ card.items }} {{ card.items + thing.size }} {{ card.items() | length }}", "3 5 5"),
        ("{{ card.types }} / {{ card.types | listed('or') }}", "a, b, c / a, b or c"),
        (
            "{{ 'card' | plural(1) }} {{ 'ally' | plural(2) }} {{ 'die' | plural(0, 'dice') }}",
            "card allies dice",
        ),
        ("{{ 2 | signed }} {{ -1.5 | signed }} {{ 0.256 | percent(1) }}", "+2 -1.5 25.6%"),
        ("{{ 1e4 | thousands }} {{ (1000.1 + 0.2) | thousands }}", "10,000 1,000.3"),
        ("{{ 'black' | mix('#fff', 0.2) }} {{ 'navy' | readable('white') }}", "#333333 #000080"),
        ("{{ 'main-character' | titled }} {{ 'x' ~ 4 / 2 ~ none }}", "Main Character x2"),
        ("{{ card.no is defined }} {{ no.no.no | default('none') }}{{ 1 if false }}", "False none"),
    ],
)
def test_values_print_as_a_designer_expects(source, expected):
    assert text(source) == text(source, document=True) == expected


@pytest.mark.parametrize(
    "source",
    [
        "{% for r in rows | sort(attribute='n') if r.n is odd %}\n{{ loop.index }}"
        "{{ r.k }}\n{% endfor %}",
        "{% for k, g in rows | groupby('k') %}{{ k }}{{ g | sum(attribute='n') }}{% endfor %}",
        "{{ rows | selectattr('n', 'gt', 1) | map(attribute='k') | unique | join('+') }}",
        "{% set ns = namespace(t=0) %}{% for i in range(4) %}{% set ns.t = ns.t + i %}"
        "{% endfor %}{{ ns.t }}",
        "{% macro m(a, b=2) %}<{{ a * b }}{{ caller() }}>{% endmacro %}"
        "{% call m('x') %}y{% endcall %}",
        "{% set b %} a {% endset %}{{ b | trim | center(5) | replace(' ', '.') }}"
        "{% filter upper %}x{% endfilter %}",
        "{{ '%03d %s' | format(7, 'a') }} {{ '%.1f' % 2 }} "
        "{{ card.name[1:].upper() }} {{ 2 ** 10 // 3 }}",
        "{% for row in 'abcde' | batch(2, '-') %}{{ ''.join(row) }}"
        "{{ loop.cycle(',', ';') }}{% endfor %}",
        "{% for k, v in {'a': 1}.items() %}{{ k }}{{ v }}{% endfor %}{{ card.get('no', 1) }}",
        "{% for x in [[1, [2]], 3] recursive %}{{ loop(x) if x is iterable else x }}{% endfor %}",
        "{ {{ card.name }} }} {# no #}{{- card['name'] }}\n",
        "plain\ntext\n\n",
    ],
)
def test_it_agrees_with_jinja_itself(source):
    expected = jinja2.Template(source, trim_blocks=True, lstrip_blocks=True).render(NAMES)
    assert text(source) == text(source, document=True) == expected


def test_an_expression_gives_its_value_and_says_what_it_reads():
    assert compile_expression("card.types", SPAN).run(NAMES) == ("a", "b", "c")
    assert compile_expression("none", SPAN).run(NAMES) is None
    script = compile_expression("card.types[0].upper() if thing.size else rows.keys()", SPAN)
    assert script.run(NAMES) == "A"
    assert script.reads == {("card", "types"), ("thing", "size"), ("rows",)}
    with pytest.raises(InputError, match='"card" has no "nope"'):
        compile_expression("card.nope", SPAN).run(NAMES)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("{{ card.nmae }}", 10, 'did you mean "name"?'),
        ("a\n{% if true %}\n{{ crad }}\n{% endif %}", 12, 'did you mean "card"?'),
        ("a\n{{ card.name | uper }}", 11, 'did you mean "upper"?'),
        ("a\n\n{{ card.name card }}", 12, "}}"),
        ("{% macro m() %}\n{{ 1 / 0 }}\n{% endmacro %}\n{{ m() }}", 11, "zero"),
        ("{{ card.art + 1 }}", 10, "empty value"),
        ("{{ card }}", 10, "pick one of: name"),
        ("{{ 'blak' | mix('white', 1) }}", 10, '"black"'),
    ],
)
def test_a_fault_is_placed_and_explained(source, line, words):
    problem = fault(source)
    assert (problem.code, problem.span.line) == ("template-error", line)
    assert words in f"{problem.message} {problem.hint}"


def test_functions_know_their_line_and_their_errors_land_there():
    def refuse(kind):
        raise ValueError("no") if kind else InputError(error("unknown-type", "no"))

    names = {"line": lambda: current_span().line, "refuse": refuse}
    assert compile_text("{{ line() }}\n\n{{ line() }}", SPAN).run(names) == "10\n\n12"
    assert current_span() is None
    for kind, code in ((1, "template-error"), (0, "unknown-type")):
        problem = fault(f"\n{{{{ refuse({kind}) }}}}", names)
        assert (problem.code, problem.span.line) == (code, 11)


def test_finalize_sees_each_value_once_and_never_the_scripts_own_text():
    def bracket(value):
        assert not isinstance(value, Written)
        return f"[{value}]"

    source = "{% macro m() %}*{{ card.name }}*{% endmacro %}{{ m() }} {{ card.cost }}"
    assert text(source, finalize=bracket) == "*[Ace]* [2]"
    assert text("a {{ card.name }}", finalize=bracket) == "a [Ace]"


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__ }}",
        "{{ thing.__dict__ }}",
        "{{ thing['__class__'] }}",
        "{{ thing.method() }}",
        "{{ thing.path.read_text() }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ 'a'.zfill(10**9) }}",
        "{{ rows.append(1) }}",
        "{{ card.clear() }}",
        "{{ rows | map(attribute='__class__') | first }}",
        "{{ card | attr('clear') }}",
        "{{ range.__name__ }}",
        "{{ self._TemplateReference__context }}\n.",
        "{{ lipsum(10**9) }}",
        "{{ rows | random }}",
        "{% include 'game.yaml' %}",
    ],
)
def test_python_is_out_of_reach(source):
    assert fault(source).code == "template-error"


@pytest.mark.parametrize("source", RUNAWAY_JINJA.values(), ids=RUNAWAY_JINJA)
def test_a_runaway_is_refused(source):
    assert fault(source).code == "past-limit"


def test_a_script_that_is_slow_within_its_steps_is_refused_by_the_clock():
    clock = count(step=0.05).__next__
    budget = ScriptBudget(limits.SCRIPT_STEPS, limits.SCRIPT_TEXT, 1, clock, clock)
    program = compile_program("{% for i in range(100) %}{% endfor %}", SPAN, expression=False)
    with pytest.raises(InputError, match="runs for too long"):
        program.run(NAMES, SPAN, budget, None)


def test_a_document_may_do_more():
    source = f"{{% for i in range({limits.SCRIPT_STEPS}) %}}.{{% endfor %}}"
    assert fault(source).code == "past-limit"
    assert text(source, document=True) == "." * limits.SCRIPT_STEPS
