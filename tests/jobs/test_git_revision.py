"""An earlier version of a game, read from git."""

import json

import pytest

from cardgen import load
from cardgen.jobs.git_revision import earlier_game
from cardgen.model.game import ReadOptions

GAME = "format: 1\ntitle: T\ndecks: {main: {cards: cards.csv}}\n"
FOLDER = "games/[my] game"


@pytest.fixture
def repository(commit, write):
    """Two commits, of which the second adds a game in a subfolder; then an edit to its cards."""
    write("notes.txt", "Ideas")
    commit()
    write(f"{FOLDER}/game.yaml", GAME)
    write(f"{FOLDER}/cards.csv", "name,count\nAce,1\n")
    write(f"{FOLDER}/art/ace.txt", "A picture")
    commit()
    write(f"{FOLDER}/cards.csv", "name,count\nAce,2\n")


def counts(run, *arguments):
    return json.loads(run("diff", *arguments, "--json").stdout)["changed"][0]["fields"]["count"]


def test_the_repository_is_only_read(repository, run, here):
    def snapshot():
        files = (path for path in here.rglob("*") if path.is_file())
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}

    before = snapshot()
    assert counts(run, FOLDER, "--since", "HEAD") == [1, 2]
    assert snapshot() == before


def test_from_a_hook_in_the_games_own_folder(repository, run, monkeypatch):
    monkeypatch.chdir(FOLDER)
    monkeypatch.setenv("GIT_DIR", ".git")
    assert counts(run, ".", "--since", "HEAD") == counts(run, "cards.csv", "--since", "@") == [1, 2]


def test_its_files_last_as_long_as_the_context(repository, here):
    with earlier_game(load(FOLDER), "HEAD", ReadOptions()) as earlier:
        reading = earlier.loaded
        art = reading.game.folder.root / "art" / "ace.txt"
        assert (reading.game.id, art.read_bytes()) == ("[my] game", b"A picture")
    assert not art.exists()


def test_a_folder_that_is_allowed_comes_from_the_revision_too(repository, commit, run, write):
    write(f"{FOLDER}/game.yaml", GAME.replace("cards.csv", "../common/cards.csv"))
    write("games/common/cards.csv", "name,count\nAce,3\n")
    commit()
    write("games/common/cards.csv", "name,count\nAce,4\n")
    assert counts(run, FOLDER, "--since", "HEAD", "--allow", "games/common") == [3, 4]


def test_a_path_serves_in_place_of_a_revision(repository, run, write):
    write("old.csv", "name,count\nAce,5\n")
    assert counts(run, f"{FOLDER}/cards.csv", "--since", "old.csv") == [5, 2]


@pytest.mark.parametrize(
    "revision", ["nowhere", "--output=made", "HEAD:notes.txt", "", "HEAD\nHEAD"]
)
def test_an_unknown_revision(repository, run, here, revision):
    assert "error[bad-revision]" in run("diff", FOLDER, f"--since={revision}", status=1).stderr
    assert not (here / "made").exists()


def test_a_revision_before_the_game(repository, run):
    assert 'did not exist at "HEAD~1"' in run("diff", FOLDER, "--since", "HEAD~1", status=1).stderr


def test_errors_at_the_revision_are_named_by_it(repository, commit, run, write):
    write(f"{FOLDER}/game.yaml", "format: [")
    commit()
    write(f"{FOLDER}/game.yaml", GAME)
    assert "--> HEAD:games" in run("diff", FOLDER, "--since", "HEAD", status=1).stderr


def test_no_repository_and_no_git(commit, run, write, monkeypatch):
    write("cards.csv", "name\nAce\n")
    assert "error[no-git]" in run("diff", "cards.csv", "--since", "HEAD", status=1).stderr
    monkeypatch.setenv("PATH", "")
    assert "isn't installed" in run("diff", "cards.csv", "--since", "HEAD", status=1).stderr
