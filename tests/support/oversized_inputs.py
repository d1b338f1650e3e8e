"""Small inputs that would take without end, or all memory, if nothing stopped them."""

from tests.support.inline_games import HEAD, ONE_CARD, with_cards


def _doubling(start, step):
    loop = f"{{% for i in range(99) %}}{{% set n.v = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(v={start}) %}}{loop}{{{{ n.v }}}}"


RUNAWAY_JINJA = {
    "power": "{{ 9 ** (9 ** 9) }}",
    "power in a test": "{% if (9 ** (9 ** 9)) is odd %}{% endif %}",
    "long literal": "{{ 0x" + "f" * 40_000 + " // 7 }}",
    "repeated text": "{{ 'a' * 10**10 }}",
    "repeated list": "{{ 10**10 * [0] }}",
    "format width": "{{ '%9999999999d' % 1 }}",
    "format precision": "{{ '%.9999999999f' | format(1) }}",
    "center": "{{ 'a' | center(9999999999) }}",
    "center by map": "{{ ['a'] | map('center', 9999999999) | first }}",
    "indent": "{{ 'a\\nb' | indent(9999999999) }}",
    "join": "{{ range(5000) | join('a' * 40000) }}",
    "join method": "{{ ('a' * 40000).join('b' * 5000) }}",
    "replace": "{{ ('a' * 40000) | replace('a', 'b' * 40000) }}",
    "replace method": "{{ ('a' * 40000).replace('', 'b' * 40000) }}",
    "strip": "{{ ('a' * 40000).strip('b' * 40000 ~ 'a') }}",
    "batch": "{{ [1] | batch(9999999999, 0) }}",
    "slice": "{{ [1] | slice(9999999999) }}",
    "sort key": "{{ range(9000) | sort(attribute='a.' * 400) }}",
    "range": "{{ range(10**30) | sum }}",
    "nested loops": "{% for a in range(5000) %}{% for b in range(5000) %}{% endfor %}{% endfor %}",
    "skipped turns": "{% for a in range(5000) %}{% for b in range(5000) if 0 %}{% endfor %}"
    "{% endfor %}",
    "long output": "{% for a in range(5000) %}" + "x" * 20_000 + "{% endfor %}",
    "doubled by ~": _doubling("'a'", "n.v ~ n.v"),
    "doubled by +": _doubling("[1]", "n.v + n.v"),
    "squared": _doubling("3", "n.v * n.v"),
    "nested list": _doubling("1", "[n.v, n.v]"),
    "nested table": _doubling("1", "{1: n.v, 2: n.v}"),
    "doubled in a block": "{% set v = 'a' %}" + "{% set v %}{{ v }}{{ v }}{% endset %}" * 60,
    "endless macro": "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "branching macro": "{% macro m(n) %}{% if n %}{{ m(n-1) }}{{ m(n-1) }}{% endif %}"
    "{% endmacro %}{{ m(40) }}",
    "endless loop": "{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}",
    "deep brackets": "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "deep blocks": "{% for a in [1] %}" * 30 + "{% endfor %}" * 30,
    "many tags": "{{1+1}}" * 7000,
}


def _aliases(form):
    levels = (f"x-{n + 1}: &a{n + 1} {form.replace('*', f'*a{n}')}\n" for n in range(30))
    return HEAD + "x-0: &a0 {a: 1}\n" + "".join(levels) + ONE_CARD


RUNAWAY_GAMES = {
    "count": HEAD + with_cards("{name: A, count: 1000000000}"),
    "copies": HEAD + with_cards(*["{name: A, count: 90000}"] * 2),
    "tokens": HEAD + ONE_CARD + "tokens: [{name: A, count: 1000000000}]",
    "long text": HEAD + with_cards("{name: A, text: " + "a" * 20_000 + "}"),
    "nesting": HEAD + "decks: " + "[" * 100_000,
    "aliases": _aliases("[*, *, *, *]"),
    "merge keys": _aliases("{<<: [*, *, *, *]}"),
    "nesting by alias": _aliases("[[*]]"),
    "cards by alias": HEAD
    + f"x-c: &c [&a {{name: A}}{', *a' * 999}]\ndecks:\n"
    + "".join(f"  d{n}: {{cards: *c}}\n" for n in range(51)),
    "decks": HEAD + "decks:\n" + "".join(f"  d{n}: {{cards: a.csv}}\n" for n in range(501)),
    "types": HEAD + with_cards(*(f"{{name: A, type: t{n}}}" for n in range(501))),
    "wordings": HEAD
    + ('x-e: &e {text: "' + "{{ 1 + 1 }}" * 900 + '"}\neffects:\n')
    + "".join(f"  e{n}: *e\n" for n in range(30))
    + ONE_CARD,
    "wording": HEAD
    + "effects: {e: {text: \"{{ 'a' * 9000 }}\"}}\n"
    + with_cards("{name: A, effects: [" + "e, " * 5000 + "]}"),
}
