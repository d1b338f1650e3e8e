"""Take the manual's screenshot of the preview, docs/pictures/preview.png, just after an edit.

Usage: python scripts/make_preview_picture.py

It needs Playwright and Chromium.
"""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from cardgen.files.shipped import GAMES
from cardgen.model.game import ReadOptions
from cardgen.preview.server import serving

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "preview.png"
# The two cancel, so the deck still holds what the game expects.
EDITS = (
    ("Ludo, type: companion, strength: 6", "Ludo, type: companion, strength: 4"),
    ("Climb, type: action, strength: 4", "Climb, type: action, strength: 6"),
)


def screenshot(file: Path) -> bytes:
    with serving(file, ReadOptions(), 0) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(address)
        page.wait_for_selector("#odds .panel")
        text = file.read_text(encoding="utf-8")
        for old, new in EDITS:
            text = text.replace(old, new)
        file.write_text(text, encoding="utf-8")
        page.wait_for_selector("#odds ins")
        page.evaluate(
            "Promise.all([...document.images].map(image => image.decode().catch(Object)))"
        )
        return page.screenshot(animations="disabled")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        game = shutil.copytree(GAMES / "labyrinth-quest", Path(scratch, "labyrinth-quest"))
        image = Image.open(BytesIO(screenshot(game / "game.yaml"))).convert("RGB")
    image.quantize(256, Image.Quantize.MEDIANCUT).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
