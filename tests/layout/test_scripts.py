"""Hebrew, Arabic, Devanagari, Thai and emoji print rightly with the shipped fonts, and copy."""

import os
import re
import subprocess
import sys

import pdfplumber
from pdfminer.pdftypes import PDFStream

from cardgen.files.shipped import FONTS
from tests.support.pdfs import characters, is_near, page_texts, picture_of, text_lines

TEXT = "front: {text: {text: '{{ card.text }}', inset: 5mm, size: %s, align: %s}}"
SAMPLES = ["שלום עולם", "السلام عليكم", "हिन्दी किताब क्षत्रिय", "น้ำผู้ชนะ", "waffle 👍🏽🇩🇪 go"]


def saying(*texts):
    return [f'{{name: N{n}, text: "{text}"}}' for n, text in enumerate(texts)]


def from_left_to_right(pdf, page=0):
    return "".join(c["text"] for c in sorted(characters(pdf, page), key=lambda c: c["x0"]))


def test_each_script_copies_as_typed_and_gives_the_same_bytes_in_another_process(card, here):
    pdf = card(*saying(*SAMPLES), template=TEXT % ("12pt", "center"))
    assert page_texts(pdf) == SAMPLES
    first = pdf.read_bytes()
    command = [sys.executable, "-m", "cardgen", "build", "g.yaml", "--paper", "2.5x3.5in"]
    pdf.unlink()
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"LANG": "tr_TR"})
    assert pdf.read_bytes() == first


def test_right_to_left_text_mixes_with_numbers_and_latin_and_starts_at_the_right(card):
    texts = "אב 12 **גד** ab cd הו.", "ab אב גד 12 cd", "אב " * 20 + "גד"
    pdf = card(*saying(*texts), template=TEXT % ("12pt", "start"))
    assert from_left_to_right(pdf) == ".וה ab cd דג 12 בא"
    assert from_left_to_right(pdf, 1) == "ab 12 דג בא cd"
    assert round(max(c["x1"] for c in characters(pdf))) == 166
    assert round(min(c["x0"] for c in characters(pdf, 1))) == 14
    letters = characters(pdf, 2)
    assert next(c["top"] for c in letters if c["text"] == "ג") > letters[0]["top"] + 10


def test_arabic_letters_join(card):
    pdf = card(*saying("سسس", "س\u200cس\u200cس"), template=TEXT % ("30pt", "center"))

    def blots(page):
        ink = picture_of(pdf, page, dpi=144).convert("L").point(lambda grey: grey < 160)
        return len("".join(" #"[column] for column in ink.getprojection()[0]).split())

    assert (blots(0), blots(1)) == (1, 3)


def test_a_devanagari_vowel_goes_before_its_consonant(card):
    """In कि the stem of the vowel is at the left, and in की at the right, under a hook."""
    pdf = card(*saying("कि", "की"), template=TEXT % ("80pt", "center"))

    def stem_is_first(page):
        ink = picture_of(pdf, page).convert("L").point(lambda grey: 255 * (grey < 128))
        left, _, _, bottom = ink.getbbox()
        return ink.crop((0, bottom - 3, 180, bottom)).getbbox()[0] - left < 12

    assert (stem_is_first(0), stem_is_first(1)) == (True, False)


def test_thai_breaks_between_words(card):
    words = ["วันนี้", "อากาศ", "ดี"]
    typed = "คะแนน\u200b" * 12
    pdf = card(*saying("".join(words) * 5, typed), template=TEXT % ("14pt", "left"))
    lines = text_lines(pdf)
    assert len(lines) > 1 and "".join(lines) == "".join(words) * 5
    assert all(line.startswith((*words, "นี้")) for line in lines)
    assert all(line.startswith("คะแนน") for line in text_lines(pdf, 1))
    assert "text-overflow" not in card.messages


def test_emoji_are_in_colour_and_credited_and_plain_signs_are_not(card, run, here):
    pdf = card(*saying("🟩", "❤️", "♥"), template=TEXT % ("60pt", "center"))
    colors = [picture_of(pdf, page).getpixel((90, 126)) for page in range(3)]
    assert is_near(colors[0], (120, 177, 89)) and is_near(colors[1], (221, 46, 68))
    assert max(colors[2]) < 60
    run("build", "g.yaml", "-o", "sheets")
    assert "Twemoji, CC BY 4.0" in page_texts(here / "sheets/g/cards.pdf")[0]


def test_a_cmyk_pdf_has_the_same_text_in_subsets_and_no_rgb(card, run, here):
    card(*saying("कि office 👍🏽"), template=TEXT % ("12pt", "center, outline: red"))
    run("export", "g.yaml", "--to", "drivethru", "-o", "shop")
    (pdf,) = here.glob("shop/**/*.pdf")
    assert page_texts(pdf)[1] == "कि office 👍🏽"
    assert all(re.match(r"[A-Z]{6}\+", c["fontname"]) for c in characters(pdf, 1))
    with pdfplumber.open(pdf) as document:
        objects = map(document.doc.getobj, document.doc.xrefs[0].get_objids())
        streams = [stream for stream in objects if isinstance(stream, PDFStream)]
        drawn = b" ".join(s.get_data() for s in streams if "Length1" not in s)
    assert set(re.findall(rb"\d (rg|RG|k|K)\s", drawn)) == {b"k", b"K"}


def test_each_shipped_family_has_its_licence():
    folders = {file.parent for file in FONTS.rglob("*.ttf")}
    assert len(folders) > 10 and all((folder / "LICENSE.txt").exists() for folder in folders)
