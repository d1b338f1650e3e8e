"""Runs the examples on a page of the manual, in order, in the current folder.

Fences with these words after the language act; any other fence is only shown.

    ```yaml file=game.yaml       writes that file
    ```yaml append=game.yaml     adds to its end
    ```diff edit=game.yaml       edits it: the lines marked " " or "-" must stand in the file once,
                                 together, and become the lines marked " " or "+". A line of "@@"
                                 starts another edit.
    ```yaml shows=game.yaml      checks that the file holds these lines ("…" skips)
    ```python run                runs that code
    ```console                   runs each "$ " line, which must exit with 0
    ```console status=1          the same, where the last command must exit with 1
    ```console skip              is only shown: for a server, or a command that installs

A command is `cardgen`, `git`, `cp`, `cd` or `mkdir`, with an optional `> FILE`. Each line below it
must appear in its output, in order and whatever the spacing. "…" skips, within a line or as a line.
"""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from click.testing import CliRunner
from markdown_it import MarkdownIt

from cardgen.cli.main import cli

# Neither the reader's git settings nor the lack of them may change a page's result.
GIT_SETTINGS = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **dict.fromkeys(["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME"], "Designer"),
    **dict.fromkeys(["GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL"], "designer@example.org"),
}


def fences(markdown):
    """Each fence that acts: its line, language, settings and content."""
    for token in MarkdownIt().parse(markdown):
        if token.type == "fence" and token.info.strip():
            language, *words = token.info.split()
            settings = dict(word.partition("=")[::2] for word in words)
            if "skip" not in settings and (settings or language == "console"):
                yield token.map[0] + 1, language, settings, token.content


def run_page(markdown, name="the page"):
    for line, language, settings, content in fences(markdown):
        try:
            if language == "console":
                _run_console(content, int(settings.get("status", 0)))
            elif "run" in settings:
                exec(content, {})
            else:
                ((action, file),) = settings.items()
                _FILE_ACTIONS[action](Path(file), content)
        except AssertionError as failure:
            raise AssertionError(f"{name}, the example at line {line}: {failure}") from None


def _write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")


def _append(path, content):
    _write(path, path.read_text(encoding="utf-8") + content)


def _edit(path, content):
    text = "\n" + path.read_text(encoding="utf-8")
    for hunk in filter(None, re.split(r"^@@.*\n", content, flags=re.MULTILINE)):
        lines = hunk.splitlines()
        old, new = (
            "".join(f"\n{line[1:]}" for line in lines if not line.startswith(other)) + "\n"
            for other in "+-"
        )
        assert text.count(old) == 1, f"{path} has these lines {text.count(old)} times:{old}"
        text = text.replace(old, new)
    _write(path, text[1:])


def _shows(path, content):
    _expect(content.splitlines(), path.read_text(encoding="utf-8"))


_FILE_ACTIONS = {"file": _write, "append": _append, "edit": _edit, "shows": _shows}


def _run_console(content, status):
    before, *steps = re.split(r"^\$ ", content.replace("\\\n", " "), flags=re.MULTILINE)
    assert steps and not before.strip(), 'a console example starts with "$ "'
    for number, step in enumerate(steps, 1):
        command, *expected = step.splitlines()
        words = shlex.split(re.sub(r"\s+# .*", "", command))
        target = None
        if words[-2:-1] == [">"]:
            *words, _, target = words
        code, stdout, output = _run(*words)
        assert code == (status if number == len(steps) else 0), f"{command} gave {code}:\n{output}"
        if target:
            _write(Path(target), stdout)
        _expect(expected, output)


def _run(program, *arguments):
    """The exit status, standard output, and all output."""
    if program == "cardgen":
        result = CliRunner().invoke(cli, arguments, prog_name=program, catch_exceptions=False)
        return result.exit_code, result.stdout, result.output
    if program == "git":
        outside = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        done = subprocess.run(
            ["git", *arguments], env=outside | GIT_SETTINGS, capture_output=True, encoding="utf-8"
        )
        return done.returncode, done.stdout, done.stdout + done.stderr
    paths = [Path(argument) for argument in arguments if not argument.startswith("-")]
    if program == "cd":
        os.chdir(*paths)
    elif program == "mkdir":
        paths[0].mkdir(parents=True)
    else:
        assert program == "cp", f"an example can't run {program}"
        (shutil.copytree if paths[0].is_dir() else shutil.copy)(*paths)
    return 0, "", ""


def _expect(lines, output):
    text, at = " ".join(output.replace(os.sep, "/").split()), 0
    for line in lines:
        for piece in line.replace(os.sep, "/").split("…"):
            wanted = " ".join(piece.split())
            at = text.find(wanted, at)
            assert at >= 0, f"expected, in its place:\n{line}\nbut found:\n{output}"
            at += len(wanted)
