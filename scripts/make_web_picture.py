"""Take the manual's screenshots of the web export on a phone, docs/pictures/web.png.

Usage: python scripts/make_web_picture.py

It needs Playwright and Chromium.
"""

import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "web.png"
GAME = "labyrinth-quest"
WIDTH, HEIGHT, GAP = 360, 640, 16


def screenshots(index: Path) -> list[bytes]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.goto(index.as_uri())
        shots = []
        for selector in ("header", ".anatomy", "#cards"):
            if selector == "#cards":
                page.fill("#cards input", "companion 6")
            page.locator(selector).first.evaluate("element => element.scrollIntoView()")
            page.wait_for_timeout(500)  # Pictures load as they come into view.
            shots.append(page.screenshot())
        return shots


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command = ["export", GAME, "--to", "web", "-o", scratch]
        subprocess.run([sys.executable, "-m", "cardgen", *command], check=True)
        shots = screenshots(Path(scratch, GAME, "web", "index.html"))
    image = Image.new("RGB", (len(shots) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#dddddd")
    for place, shot in enumerate(shots):
        image.paste(Image.open(BytesIO(shot)), (GAP + place * (WIDTH + GAP), GAP))
    image.quantize(256, Image.Quantize.MEDIANCUT).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
