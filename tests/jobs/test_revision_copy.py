"""Comparing with git where the files are in Git LFS, in a submodule, ignored or behind a link."""

import hashlib
import io
import json
import os
import shutil
from contextlib import chdir

import pytest
from PIL import Image

GAME = "format: 1\ntitle: T\ndecks: {main: {cards: cards.csv}}\n"
CARDS = "name,art\nAce,art/ace.png\nKing,\n"
CHANGED = [{"file": "art/ace.png", "role": "picture", "change": "changed"}]
links = pytest.mark.skipif(os.name != "posix", reason="it needs links")


def picture(color):
    content = io.BytesIO()
    Image.new("RGB", (600, 600), color).save(content, "PNG")
    return content.getvalue()


RED, BLUE = picture("red"), picture("blue")


@pytest.fixture
def game(write):
    write("g/game.yaml", GAME)
    write("g/cards.csv", CARDS)


@pytest.fixture
def compare(run):
    """Gives the changed files, those not compared, and whether the Ace alone is printed again."""

    def compare(*more):
        diff = json.loads(run("diff", "g", "--since", "HEAD", "--json", *more).stdout)
        built = run("build", "g", "--changed-since", "HEAD", *more)
        assert ("not-compared" in built.stderr) == bool(diff["not_compared"])
        assert "King" not in built.stdout
        return diff["files"], diff["not_compared"], "1 × Ace" in built.stdout

    return compare


@pytest.fixture
def commit_to_lfs(commit, write):
    """Commits a pointer for a file, and gives the path of its stored content."""

    def commit_to_lfs(name, content):
        oid = hashlib.sha256(content).hexdigest()
        version = "version https://git-lfs.github.com/spec/v1"
        write(name, f"{version}\noid sha256:{oid}\nsize {len(content)}\n")
        commit()
        return write(f".git/lfs/objects/{oid[:2]}/{oid[2:4]}/{oid}", content)

    return commit_to_lfs


def test_art_in_lfs(game, commit_to_lfs, write, compare):
    stored = commit_to_lfs("g/art/ace.png", RED)
    write("g/art/ace.png", BLUE)
    assert compare() == (CHANGED, [], True)
    stored.unlink()
    assert compare() == (CHANGED, ["art/ace.png"], True)
    write("g/art/ace.png", RED)
    assert compare() == ([], [], False)


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_a_pointer_is_never_read_as_cards(commit_to_lfs, run, name):
    commit_to_lfs(name, b"name\nAce\n")
    assert "only a Git LFS pointer" in run("list", name, status=1).stderr


def test_a_card_list_in_lfs(commit_to_lfs, write, run):
    stored = commit_to_lfs("cards.csv", b"name,count\nAce,1\n")
    write("cards.csv", "name,count\nAce,2\n")
    assert "Ace, count: 1 → 2" in run("diff", "cards.csv", "--since", "HEAD").stdout
    stored.unlink()
    said = run("diff", "cards.csv", "--since", "HEAD", status=1).stderr
    assert "cards.csv is only a Git LFS pointer" in said


def test_art_in_a_submodule(game, commit, write, compare):
    write("g/art/ace.png", RED)
    with chdir("g/art"):
        commit()
    commit()
    assert compare() == ([], [], False)
    write("g/art/ace.png", BLUE)
    with chdir("g/art"):
        commit()
    assert compare() == (CHANGED, [], True)
    os.renames("g/art/.git", ".git/modules/g/art")  # It has become a plain folder.
    assert compare() == (CHANGED, [], True)
    shutil.rmtree(".git/modules")
    assert compare() == ([], ["art/ace.png"], False)


def test_ignored_art_is_unknown_and_art_that_is_new_is_added(game, commit, write, compare):
    write(".gitignore", "*.png\n")
    write("g/game.yaml", GAME + "placeholders: true\n")
    write("g/art/ace.png", RED)
    commit()
    assert compare() == ([], ["art/ace.png"], False)
    write(".gitignore", "")
    assert compare() == ([CHANGED[0] | {"change": "added"}], [], True)


@links
@pytest.mark.parametrize("ignored", ["", "g/art"])
def test_a_linked_folder_in_the_repository(game, commit, write, here, compare, ignored):
    write(".gitignore", ignored)
    write("pictures/ace.png", RED)
    (here / "g/art").symlink_to("../pictures")
    (here / "g/loop").symlink_to("loop")
    commit()
    assert compare("--allow", "pictures") == ([], [], False)
    write("pictures/ace.png", BLUE)
    assert compare("--allow", "pictures") == (CHANGED, [], True)


@links
def test_a_link_that_is_not_allowed_stands_in_for_nothing(game, commit, write, here, run):
    write("g/game.yaml", GAME.replace("cards.csv", "other.csv"))
    with chdir("g"):
        commit()
    write("g/game.yaml", GAME)
    write("g/cards.csv", "name,art\nAce,other.csv\n")
    (here / "g/other.csv").symlink_to(write("private.csv", "name\nSecret\n"))
    result = run("diff", "g", "--since", "HEAD", status=1)
    assert 'there is no file "other.csv"' in result.stderr


@pytest.mark.parametrize("art", [pytest.param("art", marks=links), "../pictures"])
def test_a_folder_outside_the_repository(game, commit, write, here, compare, art):
    write("pictures/ace.png", RED)
    write("g/cards.csv", CARDS.replace("art/", f"{art}/"))
    if art == "art":
        (here / "g/art").symlink_to("../pictures")
    with chdir("g"):
        commit()
    assert compare("--allow", "pictures") == ([], [f"{art}/ace.png"], False)
