"""Finding icons."""

from tests.support.pdfs import page_texts


def test_whole_words_come_first_and_the_sheet_shows_them_with_credit(run):
    names = run("icons", "Anchors", "--sheet", "icons.pdf").stdout.split()
    assert names[0] == "anchor" and all("anchor" in name for name in names)
    [text] = page_texts("icons.pdf")
    assert all(name in text for name in [*names, "lorc", "CC BY 3.0"])


def test_no_match_suggests_a_word(run):
    assert 'did you mean "dragon"' in run("icons", "dargon", status=1).stderr


def test_the_sheet_must_be_named_as_a_pdf(run):
    assert "ends in .pdf" in run("icons", "anchor", "--sheet", "game.yaml", status=2).stderr
