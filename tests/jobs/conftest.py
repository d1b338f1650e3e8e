"""Git in the test's own folder, whatever repository or hook the tests run from."""

import os
import shutil
import subprocess

import pytest

SETTINGS = "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=0"


@pytest.fixture
def commit(here, monkeypatch):
    """commit() commits all in the current folder, which is no repository until then."""
    if not shutil.which("git"):
        pytest.skip("git is absent")
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(here.parent))

    def commit():
        for command in ("init", "add .", f"{SETTINGS} commit -m Edit"):
            subprocess.run(["git", *command.split()], check=True, capture_output=True)

    return commit
