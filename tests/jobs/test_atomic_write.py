"""The user's files, and earlier output, through every command that writes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import cardgen
from cardgen.jobs.atomic_write import transaction

GAME = "format: 1\ntitle: T\ndecks: {main: {cards: [{name: %s}]}}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="it needs links and signals")
# For each step in turn, a child that is sent the signal just before that change to the disk.
INTERRUPTED = """
import itertools, os, shutil, sys
from pathlib import Path
from cardgen.jobs.atomic_write import transaction

def child(step):
    steps = itertools.count()
    def hook(event, arguments):
        if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir") and next(steps) == step:
            os.kill(os.getpid(), int(sys.argv[1]))
    sys.addaudithook(hook)
    with transaction() as writing:
        for game in "ab":
            with writing.staging_folder(Path(f"run/{step}/{game}"), "complete") as new:
                for name in ("cards.pdf", "added.pdf"):
                    (new / name).write_text("new")
    os._exit(0 if next(steps) <= step else 2)

for step in itertools.count():
    shutil.copytree("before", f"run/{step}")
    if not os.fork():
        try:
            child(step)
        finally:
            os._exit(1)
    if not os.wait()[1]:
        break
"""


def contents(folder):
    """Each file's bytes, and None for each folder."""
    paths = Path(folder).rglob("*")
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() if p.is_file() else None for p in paths
    }


def start_and_give_up(folder):
    with pytest.raises(KeyError), transaction() as writing, writing.staging_folder(folder, "named"):
        raise KeyError


@pytest.fixture
def game(write):
    write("g/game.yaml", GAME % "Ace")


def test_an_edited_pdf_is_kept(game, run, here):
    run("build", "g")
    pdf = here / "output/g/cards.pdf"
    built = pdf.read_bytes()
    pdf.write_bytes(b"mine")
    assert "warning[replaced-file]" in run("build", "g", "--only", "cards").stderr
    assert (pdf.read_bytes(), contents("output/g/replaced.1")) == (built, {"cards.pdf": b"mine"})
    pdf.write_bytes(b"mine too")
    assert [d.code for d in cardgen.build("g").diagnostics] == ["replaced-file"]
    assert contents("output/g/replaced.2") == {"cards.pdf": b"mine too"}
    assert not cardgen.build("g").diagnostics


@pytest.mark.parametrize("incremental", [False, True])
def test_without_a_ledger_only_an_edited_pdf_is_the_users(game, run, write, here, incremental):
    run("build", "g")
    (here / "output/g/.cardgen.json").unlink()
    with pypdfium2.PdfDocument(contents("output/g")["backs.pdf"]) as editor:
        editor[0].set_rotation(90)
        editor.save(here / "output/g/backs.pdf", flags=1 if incremental else 2)
    write("g/game.yaml", GAME % "King")
    run("build", "g")
    assert list(contents("output/g/replaced.1")) == ["backs.pdf"]


def test_calibrate_keeps_a_file_unless_it_is_named(run, write):
    write("output/calibrate.pdf", b"mine")
    assert "replaced-file" in run("calibrate").stderr
    assert not run("calibrate", "--paper", "a4").stderr
    assert contents("output/replaced.1") == {"calibrate.pdf": b"mine"}
    write("named/page.pdf", b"mine")
    assert not run("calibrate", "-o", "named/page.pdf").stderr
    assert list(contents("named")) == ["page.pdf"]


def test_several_games_are_replaced_together(game, run, write, here):
    run("build", "g")
    write("g/game.yaml", GAME % "King")
    write("h/game.yaml", GAME % "Jack")
    write("output/g/backs.pdf", b"mine")
    (here / "output/h/cards.pdf").mkdir(parents=True)
    before = contents("output")
    assert "cards.pdf: a folder has that name" in run("build", "g", "h", status=1).stderr
    assert contents("output") == before


@posix
@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("output/g", "build g"),
        ("output", "build g"),
        ("output", "calibrate"),
        ("output/g/png/main", "export g --to png --dpi 10"),
    ],
)
def test_a_link_is_followed_only_with_o(game, run, here, link, command):
    (here / "elsewhere").mkdir()
    (here / link).parent.mkdir(parents=True, exist_ok=True)
    (here / link).symlink_to(here / "elsewhere")
    assert f"{link} is a link" in run(*command.split(), status=1).stderr
    if command == "build g":
        with pytest.raises(cardgen.InputError, match="is a link"):
            cardgen.build("g")
    assert not contents("elsewhere")
    run(*command.split(), "-o", "output")
    assert contents("elsewhere")


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_signal_at_each_step_leaves_all_old_or_all_new(here, write, name):
    with transaction() as writing:
        for game in "ab":
            with writing.staging_folder(here / "before" / game, "complete") as new:
                for file in ("cards.pdf", "stale.pdf"):
                    (new / file).write_text("old")
    write("before/b/cards.pdf", b"mine")
    subprocess.run(
        [sys.executable, "-c", INTERRUPTED, str(getattr(signal, name).value)], check=True
    )
    runs = sorted((here / "run").iterdir(), key=lambda path: int(path.name))
    old, new = contents("before"), contents(runs[-1])
    assert (new["a/cards.pdf"], new["b/replaced.1/cards.pdf"]) == (b"new", b"mine")
    assert "a/stale.pdf" not in new
    outcomes = []
    for folder in runs:
        if name == "SIGKILL":
            start_and_give_up(folder / "a")
            assert contents(folder / "b").get("cards.pdf") == (
                b"new" if contents(folder / "a")["cards.pdf"] == b"new" else b"mine"
            )
            start_and_give_up(folder / "b")
        outcomes.append([old, new].index(contents(folder)))
    assert outcomes == sorted(outcomes)
    assert outcomes.count(0) > 12


def test_a_running_jobs_staging_folder_is_left_alone(here):
    with transaction() as writing, writing.staging_folder(here / "out", "named") as new:
        (new / "a.pdf").write_text("a")
        start_and_give_up(here / "out")
    assert contents("out") == {"a.pdf": b"a"}


def test_recovery_spares_later_edits_and_files_elsewhere(here, write):
    write("outside.txt", b"mine")
    write("out/cards.pdf", b"edited since")
    write("out/.cardgen-my_notes/notes.txt", b"mine")
    moves = [
        [".cardgen-00000000/new/x", "../outside.txt"],
        [".cardgen-00000000/new/y", "cards.pdf", "0"],
    ]
    before = contents(here)
    write("out/.cardgen-00000000/journal", json.dumps(moves))
    start_and_give_up(here / "out")
    assert contents(here) == before


def test_no_folder_is_made_private(game, run, monkeypatch):
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(
        os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode))
    )
    run("build", "g")
    assert set(modes) == {0o777}


def test_backs_none_names_the_second_faces_that_it_drops(run, write):
    write("g/game.yaml", GAME % "Ace}, {name: Day, back: {name: Night}")
    assert 'second face of "Day" is printed nowhere' in run("build", "g", "--backs", "none").stderr
    assert not run("build", "g", "--backs", "none", "--card", "Ace").stderr


def test_a_csv_file_has_a_byte_order_mark_and_never_replaces_its_source(run, write, here):
    source = write("cards.csv", "name\nCafé\n")
    run("list", "cards.csv", "--csv", "-o", "out.csv")
    printed = run("list", "cards.csv", "--csv").stdout_bytes
    assert (here / "out.csv").read_bytes() == b"\xef\xbb\xbf" + printed
    assert run("list", "out.csv", "--csv").stdout_bytes == printed
    run("list", "cards.csv", "--csv", "-o", "cards.csv", status=1)
    assert source.read_bytes() == "name\nCafé\n".encode()
