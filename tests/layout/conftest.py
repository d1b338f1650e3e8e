import pytest

from tests.support.pdfs import game


@pytest.fixture
def card(write, run, here):
    """Build cards, one a page at their own size. Returns the PDF, or with a status the messages."""

    def card(*cards, template=None, top="", deck="", options=(), status=0):
        if template:
            write("t.yaml", "format: 1\n" + template)
            deck += "\n    template: t.yaml"
        write("g.yaml", game(cards, top=top, deck=deck))
        result = run("build", "g.yaml", "--paper", "2.5x3.5in", *options, status=status)
        card.messages = result.stderr
        return result.stderr if status else here / "output/g/cards.pdf"

    return card
