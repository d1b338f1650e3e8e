"""The games in tests/formats/, which between them use every key of the file formats."""

from tests.conftest import ROOT

FROZEN_1 = ROOT / "tests" / "formats" / "1"  # As cardgen 1.0 saved it. It never changes.
FROZEN_1_1 = ROOT / "tests" / "formats" / "1.1"  # Every key that is newer.


def frozen_texts(name):
    """The text of that file in each frozen game."""
    return [(folder / name).read_text(encoding="utf-8") for folder in (FROZEN_1, FROZEN_1_1)]
