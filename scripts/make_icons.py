"""Convert SVG icons to PDF path operators, in icons/outlines.bin and icons/index.json.

Usage: python scripts/make_icons.py [icons.json]

The argument is the file of that name in the npm package @iconify-json/game-icons. Without it, only
the plain symbols of icons/symbols.json are converted again.
"""

import json
import re
import sys
import zlib
from itertools import accumulate
from pathlib import Path

from cardgen.files.icons import ICON_BOX, OWN_PREFIX, icon_names, icon_operators
from cardgen.files.shipped import ICONS
from cardgen.model.svg_path import parse_path

SVG_BOX = 512


def operators(svg_path: str) -> str:
    """Convert an SVG path to PDF operators in whole numbers, with y running down as in SVG."""
    return " ".join(
        " ".join([*(str(round(n * ICON_BOX / SVG_BOX)) for n in numbers), verb])
        for verb, numbers in parse_path(svg_path)
    )


def game_icons(package_file: Path) -> dict[str, str]:
    icons = json.loads(package_file.read_bytes())["icons"]
    return {
        name: operators(re.findall(r' d="([^"]*)"', icon["body"])[0])
        for name, icon in icons.items()
    }


def main() -> None:
    if sys.argv[1:]:
        icons = game_icons(Path(sys.argv[1]))
    else:
        icons = {n: icon_operators(n) for n in icon_names() if not n.startswith(OWN_PREFIX)}
    symbols = json.loads((ICONS / "symbols.json").read_bytes())
    icons |= {name: operators(path) for name, path in symbols.items()}
    names = sorted(icons)
    packed = [zlib.compress(icons[name].encode("ascii"), 9) for name in names]
    starts = dict(zip(names, accumulate(map(len, packed), initial=0), strict=False))
    (ICONS / "outlines.bin").write_bytes(b"".join(packed))
    (ICONS / "index.json").write_text(json.dumps(starts, indent=0), encoding="ascii")


if __name__ == "__main__":
    main()
