"""The command as a real process, in the shells and consoles that people have."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.pdfs import game

CARDGEN = [sys.executable, "-m", "cardgen"]


def process(*arguments, command=CARDGEN, **settings):
    return subprocess.run(
        [*command, *arguments], capture_output=True, env=os.environ | settings, check=False
    )


def on_a_terminal(*arguments, **settings):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    given = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | settings
    with subprocess.Popen([*CARDGEN, *arguments], stdout=theirs, stderr=theirs, env=given):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return shown


def test_help_imports_nothing_heavy():
    imports = process(
        "--help", command=[sys.executable, "-X", "importtime", "-m", "cardgen"]
    ).stderr
    assert b"click" in imports
    heavy = (
        b"reportlab",
        b"PIL",
        b"yaml",
        b"jinja2",
        b"pdfium",
        b"calamine",
        b"markdown",
    )
    assert [name for name in heavy if name in imports] == []


def test_a_console_that_is_not_utf8_and_a_path_with_spaces_and_accents(write, here):
    write(
        "mes cartes é/game.yaml",
        game(["{name: Богатырь}", "{name: Богатырь}"]).replace("Test", "Żółć"),
    )
    result = process("build", "mes cartes é", "-o", "à imprimer", PYTHONIOENCODING="cp1252")
    assert result.returncode == 0 and b"warning[repeated-name]" in result.stderr
    assert "é".encode("cp1252") in result.stdout
    assert (here / "à imprimer/mes cartes é/cards.pdf").exists()


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*CARDGEN, "icons", "e"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as running:
        running.stdout.close()
        assert running.stderr.read() == b""


@pytest.mark.parametrize("flags", [[], ["--json"], ["--csv"]])
def test_a_process_with_no_output_streams(flags):
    script = "import sys, cardgen.cli.main as m; sys.stdout = sys.stderr = None; m.main()"
    command = [sys.executable, "-c", script]
    assert process("list", "labyrinth-quest", *flags, command=command).returncode == 0


def test_a_terminal_gets_progress_and_colour_unless_it_asks_for_none(write):
    write("g.yaml", game(["{name: A}", "{name: A}"]))
    shown = on_a_terminal("build", "g.yaml")
    assert b"100%\x1b" in shown and b"\x1b[33m" in shown
    assert not re.search(rb"\x1b\[[\d;]*m", on_a_terminal("build", "g.yaml", NO_COLOR="1"))


def test_the_shell_completes_commands_and_values():
    def completions(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return process(_CARDGEN_COMPLETE="bash_complete", **words).stdout.decode().split()

    assert completions("cardgen bu") == ["plain,build"]
    assert completions("cardgen build --backs d") == ["plain,duplex"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
def test_results_sent_to_a_full_disk_give_a_diagnostic():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run(
            [*CARDGEN, "icons", "sword"], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert result.returncode == 1 and result.stderr.startswith(b"error[cannot-write]")
    assert b"Error" not in result.stderr
