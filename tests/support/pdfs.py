"""Reading back what a PDF holds, with libraries that had no part in writing it."""

import pdfplumber
import pypdfium2
from PIL import ImageStat

MM = 72 / 25.4


def game(cards, *, top="", deck=""):
    """A game file with one deck. `cards` is a list of YAML flow mappings."""
    return f"format: 1\ntitle: Test\n{top}\ndecks:\n  main:\n    {deck}\n    cards:\n" + "".join(
        f"      - {card}\n" for card in cards
    )


def page_texts(path):
    """Each page's text, on one line, in the order in which it was drawn."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def page_sizes(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [tuple(round(side, 1) for side in page.get_size()) for page in pdf]


def characters(path, page=0):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[page].chars


def text_lines(path, page=0):
    with pdfplumber.open(path) as pdf:
        return [line["text"] for line in pdf.pages[page].extract_text_lines()]


def picture_of(path, page=0, dpi=72):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page].render(scale=dpi / 72).to_pil().convert("RGB")


def ink_on(image):
    return sum(255 - mean for mean in ImageStat.Stat(image).mean) / 765


def is_near(pixel, color, within=12):
    return all(abs(a - b) <= within for a, b in zip(pixel, color, strict=True))
