"""Fixtures that run cardgen as a user does, in an empty folder."""

import gc
import os
import shutil
import sys
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cardgen.cli.main import cli

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Run Python as a user's cardgen has it: with compiled modules, and seldom collecting."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each subprocess compiles cardgen again.
    sys.dont_write_bytecode = False
    gc.set_threshold(1_000_000, 50, 100)


@pytest.fixture(autouse=True)
def small_collections():
    """Keeps pytest's objects, and earlier tests', out of the collections that cardgen asks for."""
    gc.freeze()
    yield
    gc.collect()  # So a file that was left open fails the test that opened it.


@pytest.fixture(scope="session", autouse=True)
def temporary_cache(tmp_path_factory):
    """Keeps the tests, and the processes that they start, out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(here):
    """write("game.yaml", text or bytes) saves a file there, dedented, and returns its path."""

    def write(name, content):
        path = here / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    return write


@pytest.fixture
def run(here):
    """run("check", "game.yaml", status=1) asserts the exit status, and returns click's result."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(cli, [str(a) for a in arguments], catch_exceptions=False)
        assert status is None or result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def shared():
    """The folder of source lists and samples beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "samples").is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, driven by Playwright."""
    api = pytest.importorskip("playwright.sync_api", reason="the browser tests need Playwright")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("the browser tests need Chromium")
    # Without a graphics card, imitating one takes much of Chromium's time.
    frugal = ["--disable-gpu", "--disable-software-rasterizer"]
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=frugal)
