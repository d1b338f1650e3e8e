"""`cardgen new`."""

import json

import jsonschema
import pytest
import yaml


def tree(folder):
    return {str(path): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_starter_is_whole_and_builds_without_a_warning(run, here):
    run("new", "games/mine")
    checked = json.loads(run("check", "games/mine", "--strict", "--json").stdout)
    assert checked["diagnostics"] == [] and checked["melds"][0]["feasible"]
    assert "warning" not in run("build", "games/mine").stderr
    built = {path.name for path in (here / "output/mine").glob("*.pdf")}
    assert built == {"cards.pdf", "backs.pdf", "tokens.pdf", "rulebook.pdf"}


def test_editors_are_pointed_at_a_schema_that_knows_the_game(run, here):
    run("new", "mine")
    text = (here / "mine/game.yaml").read_text(encoding="utf-8")
    name = text.partition("\n")[0].removeprefix("# yaml-language-server: $schema=")
    schema, game = json.loads((here / "mine" / name).read_bytes()), yaml.safe_load(text)
    jsonschema.validate(game, schema)
    game["decks"]["main"]["cards"][0]["type"] = "no-such-type"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(game, schema)


@pytest.mark.parametrize("existing", ["mine", "mine/game.yaml", "mine/notes.txt"])
def test_nothing_is_overwritten(existing, run, write, here):
    write(existing, "precious")
    before = tree(here)
    assert "already exists" in run("new", "mine", status=1).stderr
    assert tree(here) == before


def test_a_folder_with_only_hidden_files_will_do(run, write, here):
    write("mine/.git/HEAD", "x")
    run("new", "mine")
    assert (here / "mine/rules.md").is_file()


def test_a_failure_leaves_no_half_folder(run, here, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("cardgen.jobs.new_game.game_json_schema", disk_full)
    assert "no space left" in run("new", "games/mine", status=1).stderr
    assert tree(here) == {}
