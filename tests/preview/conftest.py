"""Starting a preview inside the test's own process."""

from contextlib import ExitStack

import pytest

from cardgen.model.game import ReadOptions
from cardgen.preview import file_watcher, session
from cardgen.preview.server import serving
from tests.support.preview_client import GAME, Preview


@pytest.fixture
def preview(write, monkeypatch):
    """preview(text, name) saves a game or a list, and serves it until the test ends."""
    monkeypatch.setattr(file_watcher, "SWEEP", 0.02)
    monkeypatch.setattr(file_watcher, "_CLOCK_SLACK", 0)  # Or files just written are read twice.
    monkeypatch.setattr(session, "GRACE", 0.05)
    monkeypatch.setattr(session, "_HEAD_START", 0.01)
    monkeypatch.setattr(session.gc, "collect", lambda: 0)  # It would sweep all of pytest.
    with ExitStack() as stack:

        def preview(text=GAME, name="game.yaml"):
            return Preview(stack.enter_context(serving(write(name, text), ReadOptions(), 0)))

        yield preview
