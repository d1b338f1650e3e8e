"""Starting a preview inside the test's own process."""

from contextlib import ExitStack

import pytest

from cardgen.model.game import ReadOptions
from cardgen.preview.file_watcher import Timing
from cardgen.preview.server import serving
from tests.support.preview_client import GAME, Preview


@pytest.fixture
def preview(write):
    """preview(text, name) saves a game or a list, and serves it until the test ends."""
    with ExitStack() as stack:

        def preview(text=GAME, name="game.yaml", grace=0.05):
            timing = Timing(asset_poll=0.02, grace=grace, head_start=0.01)
            return Preview(
                stack.enter_context(serving(write(name, text), ReadOptions(), 0, timing))
            )

        yield preview
