"""Fail unless an output holds every card. Usage: python verify.py CARDS.csv OUTPUT.pdf|FOLDER"""

import csv
import re
import sys
from pathlib import Path

import pypdfium2
from PIL import Image


def main(source: Path, output: Path) -> None:
    with source.open(newline="", encoding="utf-8") as file:
        titles = {row["name"] for row in csv.DictReader(file)}
    if output.is_dir():
        pictures = set()
        for path in output.rglob("*.png"):
            with Image.open(path) as image:
                if abs(image.width - 750) <= 2 and abs(image.height - 1050) <= 2:
                    pictures.add(hash(image.tobytes()))
        missing = max(len(titles) - len(pictures), 0)
    else:
        with pypdfium2.PdfDocument(output) as pdf:
            text = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
        missing = len(titles - set(re.findall(r"[A-Z][a-z]+ [A-Z][a-z]+ \d+", text)))
    if missing:
        sys.exit(f"{output} lacks {missing} of {len(titles)} cards")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
