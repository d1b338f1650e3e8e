"""A game's paths stay in its folder."""

import os

import pytest

from cardgen.files.paths import locate
from cardgen.model.diagnostic import InputError
from cardgen.model.game import Folder
from tests.support.inline_games import HEAD

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


def refusal(root, name):
    with pytest.raises(InputError) as raised:
        locate(Folder(root), name, None, "list")
    return raised.value.diagnostics[0]


@pytest.mark.parametrize(
    "name",
    [
        "../private.csv",
        "art/../../private.csv",
        "..\\private.csv",
        "../game-2/x.csv",
        "{here}/private.csv",
        "../absent.csv",
        "C:\\private.csv",
        "https://example.invalid/cards.csv",
    ],
)
def test_a_path_outside_is_refused_whether_or_not_it_exists(write, here, name):
    for file in ("private.csv", "game-2/x.csv", "game/art/a.png"):
        write(file, "")
    assert refusal(here / "game", name.format(here=here)).code == "outside-folder"


def test_allow_opens_one_folder(run, write):
    write("common/cards.csv", "Name\nAce\n")
    write("game/game.yaml", HEAD + "decks: {main: {cards: ../common/cards.csv}}")
    assert "--allow" in run("list", "game", status=1).stderr
    assert "outside-folder" in run("list", "game", "--allow", "game", status=1).stderr
    assert "Ace" in run("list", "game", "--allow", "common").stdout


@posix
@pytest.mark.parametrize("link", ["game.yaml", "cards.csv", "rules.md"])
def test_a_link_does_not_lead_out(run, write, here, link):
    write("game/game.yaml", HEAD + "decks: {main: {cards: cards.csv}}")
    write("game/cards.csv", "Name\nAce\n")
    (here / "game" / link).unlink(missing_ok=True)
    (here / "game" / link).symlink_to(write("private.txt", "Name\nconfidential: ["))
    output = run("list", "game", status=1).output
    assert "outside-folder" in output
    assert "confidential" not in output


@posix
def test_a_pipe_or_a_loop_of_links_is_never_opened(run, here):
    os.mkfifo(here / "pipe.yaml")
    (here / "loop").symlink_to("loop")
    assert "not an ordinary file" in refusal(here, "pipe.yaml").message
    assert "not an ordinary file" in run("list", "pipe.yaml", status=1).stderr
    assert refusal(here, "loop").code == "missing-file"


def test_names_as_other_systems_write_them_are_found(write, here):
    stored = write("art/mo\u0308we.png", "")
    assert locate(Folder(here), "art\\m\xf6we.png", None, "picture").samefile(stored)


def test_a_missing_file_gets_a_hint(write, here):
    write("art/wolf.png", "")
    assert refusal(here, "art/wolf.jpg").hint == 'did you mean "art/wolf.png"?'
    assert refusal(here, "a\0b").code == refusal(here, "x" * 5000).code == "missing-file"
