"""`--help` puts the common commands and options first, and leaves none out."""

import re

import click
import pytest
from click.testing import CliRunner

from cardgen.cli.main import cli
from cardgen.export.targets import TARGETS

COMMANDS = {name: cli.get_command(None, name) for name in cli.list_commands(None)}


def sections(*words):
    """The commands or flags that the help lists, under each of its headings."""
    result = CliRunner().invoke(cli, [*words, "--help"], catch_exceptions=False)
    found = re.findall(r"^(\w.*):\n((?:  .*\n)+)", result.output, re.MULTILINE)
    return {
        heading: re.findall(r"^  (?:-\w, )?([\w-]+)", rows, re.MULTILINE) for heading, rows in found
    }


def test_every_command_is_listed_once_under_its_job_with_build_first():
    listed = sections()
    assert listed.popitem() == ("Options", ["--version", "--help"])
    assert "Other commands" not in listed
    names = [name for group in listed.values() for name in group]
    assert names[:3] == ["build", "preview", "check"]
    assert sorted(names) == sorted(COMMANDS)


def test_build_starts_with_the_common_options():
    heading, flags = next(iter(sections("build").items()))
    assert (heading, flags[:2]) == ("Common options", ["--paper", "--backs"])


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_listed_once_and_those_for_reading_come_last(name):
    listed = sections(name)
    options = [p for p in COMMANDS[name].params if isinstance(p, click.Option)]
    flags = [flag for option in options for flag in option.opts if flag.startswith("--")]
    assert sorted(flag for group in listed.values() for flag in group) == sorted([*flags, "--help"])
    if "--column" in flags:
        heading, last = listed.popitem()
        assert heading.startswith("Reading a card list") and last[0] == "--column"


@pytest.mark.parametrize("name", COMMANDS)
def test_no_heading_has_more_options_than_can_be_read_at_a_glance(name):
    assert max(map(len, sections(name).values())) <= 8


def test_export_says_what_each_target_is():
    text = CliRunner().invoke(cli, ["export", "--help"]).output.partition("Targets:")[2]
    assert sorted(re.findall(r"^    (\w+)  +\w", text, re.MULTILINE)) == sorted(TARGETS)


def test_a_numbers_bounds_are_kept_but_not_printed_as_a_formula(run):
    assert "x<=" not in run("playtest", "--help").output
    assert "--games" in run("playtest", "prince-valiant", "--games", 0, status=2).output
