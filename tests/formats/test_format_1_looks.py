"""Format 1's templates and rulebooks stay whole."""

import json
import re

import pytest
import yaml

from cardgen.files.shipped import TEMPLATES
from cardgen.layout import compile_elements, position
from cardgen.layout.elements import KINDS
from cardgen.loader.template_file import KEYS
from tests.conftest import ROOT
from tests.support.frozen_games import FROZEN_1, frozen_texts
from tests.support.pdfs import page_texts

EXTENDED = json.loads((FROZEN_1 / "shipped-templates.json").read_bytes())


def test_the_frozen_templates_use_every_key():
    text = "\n".join(frozen_texts("look.yaml"))
    keys = {*KEYS, *position.KEYS, *compile_elements.GROUP_KEYS, *compile_elements.FLOW_KEYS}
    keys.update(key for kind in KINDS for key in (*kind.keys, *kind.markers))
    assert keys - set(re.findall(r"(\w+):\s", text)) == set()


def test_the_frozen_rulebooks_use_every_helper():
    helpers = re.findall(
        r"^\| `(\w+)\(", (ROOT / "docs/rulebook.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    text = "\n".join(frozen_texts("rules.md"))
    assert len(helpers) > 15 and [name for name in helpers if f"{name}(" not in text] == []


def test_it_builds_whole(run):
    run("build", FROZEN_1, "--no-booklet")
    cards, book = (" ".join(page_texts(f"output/1/{name}.pdf")) for name in ("cards", "rulebook"))
    assert cards.count("River Traders, River Deck, hand of 5") == 8 + 1  # And one second face.
    assert "The River Deck has 8 cards, 2 of them" in book and "worth 21 in all" in book
    assert "Ship cargo down the river." in book


@pytest.mark.parametrize("name", EXTENDED)
def test_a_shipped_template_keeps_the_names_that_others_may_extend(name):
    def paths(table, start=""):
        for key, value in table.items():
            yield start + key
            for inner in ("elements", "paragraphs") if isinstance(value, dict) else ():
                yield from paths(value.get(inner, {}), f"{start}{key}.")

    template = yaml.safe_load((TEMPLATES / f"{name}.yaml").read_bytes())
    for part, frozen in EXTENDED[name].items():
        assert set(frozen.split()) - set(paths(template[part])) == set()
