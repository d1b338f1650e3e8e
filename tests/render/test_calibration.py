"""The test page, read as a user reads it after a printer with a known drift has printed it."""

import pdfplumber
import pytest

from tests.support.pdfs import MM


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "11x8.5in"])
def test_the_reading_undoes_the_drift(run, paper, flip):
    run("calibrate", "--paper", paper)
    right, up = 4, -8
    with pdfplumber.open("output/calibrate.pdf") as pdf:
        front, back = pdf.pages
        width, height = front.width, front.height
        bar = max(back.lines, key=lambda line: line["linewidth"])
        [x] = {line["x0"] + right * MM for line in back.lines if line["width"] == 0}
        [y] = {
            line["top"] - up * MM for line in back.lines if line["height"] == 0 and line is not bar
        }
        bar_y = bar["top"]
        if (flip == "long") == (height > width):
            x = width - x
        else:
            y, bar_y = height - y, height - bar_y
        words = front.extract_words(x_tolerance=1, y_tolerance=1)
        labels = {
            text: front.search(text)[0]
            for text in (f"X, {flip}", f"Y, {flip}", f"here: --flip {flip}")
        }

    def middle(word):
        return (word["x0"] + word["x1"]) / 2, (word["top"] + word["bottom"]) / 2

    def nearest(point):
        return min(words, key=lambda word: abs(complex(*middle(word)) - complex(*point)))["text"]

    assert abs(middle(labels[f"here: --flip {flip}"])[1] - bar_y) < 10 * MM
    assert int(nearest((x, middle(labels[f"X, {flip}"])[1]))) == -right
    assert int(nearest((middle(labels[f"Y, {flip}"])[0], y))) == -up
