"""Convert SVG icons to PDF path operators, in icons/icons.zip.

Usage: python scripts/make_icons.py [icons.json]

The argument is the file of that name in the npm package @iconify-json/game-icons. Without it, only
the plain symbols of icons/symbols.json are converted again.
"""

import json
import re
import sys
import zipfile
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from cardgen.sources.assets import ICONS
from cardgen.sources.icons import ICON_BOX, OWN_PREFIX

SVG_BOX = 512
Point = tuple[float, float]


class OperatorPen(BasePen):  # type: ignore[misc]
    """Collects PDF operators in whole numbers, with y running down as in SVG."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def step(self, operator: str, *points: Point) -> None:
        self.words += [str(round(n * ICON_BOX / SVG_BOX)) for point in points for n in point]
        self.words.append(operator)

    def _moveTo(self, point: Point) -> None:
        self.step("m", point)

    def _lineTo(self, point: Point) -> None:
        self.step("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self.step("c", *points)

    def _closePath(self) -> None:
        self.step("h")


def operators(svg_path: str) -> str:
    pen = OperatorPen()
    parse_path(svg_path, pen)
    return " ".join(pen.words)


def game_icons(package_file: Path) -> dict[str, str]:
    icons = json.loads(package_file.read_bytes())["icons"]
    return {
        name: operators(re.findall(r' d="([^"]*)"', icon["body"])[0])
        for name, icon in icons.items()
    }


def converted_before(archive: Path) -> dict[str, str]:
    with zipfile.ZipFile(archive) as old:
        return {n: old.read(n).decode() for n in old.namelist() if not n.startswith(OWN_PREFIX)}


def main() -> None:
    archive = ICONS / "icons.zip"
    icons = game_icons(Path(sys.argv[1])) if sys.argv[1:] else converted_before(archive)
    symbols = json.loads((ICONS / "symbols.json").read_bytes())
    icons |= {name: operators(path) for name, path in symbols.items()}
    with zipfile.ZipFile(archive, "w") as new:
        for name in sorted(icons):
            new.writestr(zipfile.ZipInfo(name), icons[name], zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
