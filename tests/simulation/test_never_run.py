"""Only a playtest runs a script: not an export or the preview, even where scripts are trusted."""

import pytest
from click.testing import CliRunner

from cardgen.cli.main import cli
from cardgen.model.game import ReadOptions
from cardgen.preview.server import serving
from tests.support.preview_client import Preview

[TARGETS] = [p.type.choices for p in cli.get_command(None, "export").params if p.name == "target"]
SCRIPT = """\
open(__file__ + ".ran", "w").close()
def play(table):
    return table.end(0, "gave up")
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """A game with saved figures, which its rulebook quotes."""
    folder = tmp_path_factory.mktemp("quit")
    (folder / "game.yaml").write_text("format: 1\ntitle: Quit\ndecks: {main: {cards: [{name: A}]}}")
    (folder / "rules.md").write_text("# Wins\n\nFrom {{ playtest().games }} games.\n")
    (folder / "play.py").write_text(SCRIPT)
    CliRunner().invoke(cli, ["playtest", str(folder), "--trust", "--games", "3", "--save"])
    (folder / "play.py.ran").unlink()
    return folder


@pytest.mark.parametrize("target", TARGETS)
def test_an_export_runs_no_script(game, target, tmp_path):
    words = ["export", str(game), "--to", target, "-o", str(tmp_path)]
    result = CliRunner(env={"CARDGEN_TRUST": "1"}).invoke(cli, words)
    assert result.exit_code == 0, result.output
    assert not (game / "play.py.ran").exists()


def test_the_preview_shows_saved_figures_and_runs_no_script(game, monkeypatch):
    monkeypatch.setenv("CARDGEN_TRUST", "1")
    with serving(game / "game.yaml", ReadOptions(), 0) as address:
        state = Preview(address).settled()
    [panel] = state["odds"]
    assert (panel["title"], panel["charts"][1]["title"]) == ("Playtest: default", "How games end")
    assert not (game / "play.py.ran").exists()
