"""No mutation of a game file or of its Jinja gives a traceback."""

import random
import re
import shutil

import pytest

from cardgen.cli.messages import show_diagnostics
from cardgen.loader.load_game import read_game
from cardgen.model.diagnostic import InputError, Span, has_errors
from cardgen.sandbox.script import compile_expression, compile_text
from tests.conftest import ROOT

FROZEN = ROOT / "tests" / "formats" / "1"
SIGNS = [*"{}[]:,#&*!|>'\"%@`-?\\\t\n ~“\0\x85\u2028\ufeff", "---\n", "<<: ", "{{", "%}", ": "]
VALUES = ["", "[]", "{}", "[[]]", "{a: {}}", "0", "-1", "1e99", "0.5", "null", '""', "x", "*a", "²"]


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        words = list(re.finditer(r'[\w.%-]+|"[^"\n]*"', text))
        values = list(re.finditer(r"(?<=: )(\{[^{}]*\}|\[[^][]*\]|[^,{}\n]+)", text)) or words
        lines = list(re.finditer(r".*\n?", text))
        at = rng.randrange(len(text) + 1)
        start, end, new = rng.choice(
            [
                (at, at + rng.randint(0, 2), rng.choice(SIGNS)),
                (at, at + rng.randint(1, 12), ""),
                (*rng.choice(words).span(), rng.choice(words)[0]),
                (*rng.choice(values).span(), rng.choice(VALUES)),
                (*rng.choice(values).span(), rng.choice(values)[0]),
                (*rng.choice(lines).span(), rng.choice(["", rng.choice(lines)[0]])),
            ]
        )
        text = (
            text[:start]
            + new
            + text[end:]
            + " x" * (not re.search(r"\w", text[:start] + text[end:]))
        )
    return text


@pytest.mark.parametrize("seed", range(3))
def test_a_mutated_game_gives_a_game_or_errors(here, seed):
    rng = random.Random(seed)
    path = shutil.copytree(FROZEN, here / "game") / "game.yaml"
    original = path.read_text(encoding="utf-8")
    for _ in range(60):
        path.write_bytes(mutated(original, rng).encode())
        reading = read_game(path)
        show_diagnostics(reading.diagnostics)
        assert reading.game or has_errors(reading.diagnostics)
        if not has_errors(reading.diagnostics):
            assert all(deck.valid for deck in reading.game.decks.values())
        assert all(d.span and d.message for d in reading.diagnostics)


def test_mutated_jinja_gives_a_value_or_a_placed_error():
    rng = random.Random(0)
    expression = (
        "rows | map(attribute='n') | sort | join(', ') ~ '%d' % 3 if rows[0].n > 1 else {1: 2}"
    )
    text = (
        "{% macro m(a, b=1) %}{{ a * b }}{% endmacro %}\n"
        f"{{% for r in rows if r.n is odd %}}{{{{ m(r.n) }}}}{{% endfor %}}{{{{ {expression} }}}}"
    )
    for compile_script, source in [(compile_text, text), (compile_expression, expression)] * 200:
        try:
            compile_script(mutated(source, rng), Span("t", 1)).run({"rows": [{"n": 3}, {"n": 2}]})
        except InputError as fault:
            assert [d.span.file for d in fault.diagnostics] == ["t"]
