"""The references name every command, flag, code and public name, and the links lead somewhere."""

import ast
import inspect
import re

import click
import pytest

import cardgen
from cardgen.cli.main import cli
from tests.conftest import ROOT

COMMANDS = {name: cli.get_command(None, name) for name in cli.list_commands(None)}
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_its_flags_in_the_manual_and_an_example_in_its_help(name):
    text = page("commands.md")
    [row] = re.findall(rf"^\| `{name}\b.*", text, re.MULTILINE)
    [shared] = re.findall(r"Every command that reads a game(?:.+\n)+", text)
    options = [p for p in COMMANDS[name].params if isinstance(p, click.Option)]
    flags = [flag for option in options for flag in (*option.opts, *option.secondary_opts)]
    assert [flag for flag in flags if not re.search(rf"`{flag}[` ]", row + shared)] == []
    assert re.search(rf"Examples?:\s+cardgen {name}", COMMANDS[name].help)


def codes_in_the_source():
    """Each word like a code that is passed first to a maker of diagnostics, or as a `code`."""
    for path in (ROOT / "cardgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                called = getattr(node.func, "id", getattr(node.func, "attr", ""))
                if called in ("error", "warning", "note", "Fault"):
                    words = [n.value for n in ast.walk(node.args[0]) if isinstance(n, ast.Constant)]
                    yield from (w for w in words if re.fullmatch(r"[a-z]+(-[a-z]+)*", str(w)))


def test_every_code_is_explained_and_every_one_explained_is_used():
    rows = re.findall(r"^\| (`.*?`) \|", page("diagnostics.md"), re.MULTILINE)
    explained = {code for row in rows for code in re.findall("`(.*?)`", row)}
    assert sorted(set(codes_in_the_source()) - explained) == []
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "cardgen").rglob("*.py"))
    composed = {f"unknown-{what}" for what in ("type", "field", "effect", "deck", "meld")}
    assert [code for code in explained - composed if f'"{code}"' not in source] == []


def test_the_python_page_runs_and_lists_the_whole_api(here):
    text = page("python.md")
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, {})
    for name in cardgen.__all__:
        thing = getattr(cardgen, name)
        [listed] = re.findall(rf"^\| `{name}\b(.*?)`", text, re.MULTILINE)
        if inspect.isfunction(thing):
            assert re.findall(r"\w+", listed) == list(inspect.signature(thing).parameters)
        assert name not in {path.stem for path in (ROOT / "cardgen").iterdir()}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
