"""Write each shipped font's measurements beside it. Run this after adding or updating a font."""

import json

from cardgen.files.shipped import FONTS
from cardgen.text.font_files import measurements, parse_font


def main() -> None:
    for file in FONTS.glob("*/*.ttf"):
        measured = measurements(parse_font(file.stem, file.read_bytes()))
        text = json.dumps(measured, separators=(",", ":")) + "\n"
        file.with_suffix(".json").write_text(text, encoding="ascii")


if __name__ == "__main__":
    main()
