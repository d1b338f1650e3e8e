"""`cardgen.load` reads a list as the flags of the same names do."""

import pytest
from PIL import Image

import cardgen
from tests.support.pdfs import page_sizes


def test_markup_can_be_left_as_typed(write):
    path = write("cards.csv", "Name,Text\nToll,Gain <b>2</b>.\n")
    texts = [next(cardgen.load(path, markup=markup).cards()).text for markup in (True, False)]
    assert texts == ["Gain **2**.", "Gain <b>2</b>."]


def test_size_and_picture_bleed_give_the_commands_pdf(run, here):
    (here / "deck").mkdir()
    Image.linear_gradient("L").resize((900, 1500)).save("deck/Tower.png")
    game = cardgen.load("deck", card_size="tarot", picture_bleed="2mm")
    built = cardgen.build(game, "api", paper="tarot", backs="none")
    flags = "--card-size tarot --picture-bleed 2mm --paper tarot --backs none"
    run("build", "deck", *flags.split())
    assert built.files[0].read_bytes() == (here / "output/deck/cards.pdf").read_bytes()
    assert page_sizes(built.files[0]) == [(198.0, 342.0)]


@pytest.mark.parametrize("keyword", ["card_size", "picture_bleed"])
def test_a_bad_length_is_an_input_error(write, keyword):
    with pytest.raises(cardgen.InputError) as problem:
        cardgen.load(write("cards.csv", "Name\nToll\n"), **{keyword: "huge"})
    assert any("huge" in found.message for found in problem.value.diagnostics)
