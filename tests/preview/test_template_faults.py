"""A fault that is written in a template, and that only some cards meet."""

from tests.support.preview_client import GAME

LOOK = """\
format: 1
extends: default
front:
  share: {text: "{{ 10 // (card.value - FAILING) }}", left: 6u, right: 6u, top: 30u, height: 12u}
"""


def test_it_links_to_the_card_that_meets_it(preview, write):
    write("look.yaml", LOOK.replace("FAILING", "9"))
    page = preview(GAME + "theme: {template: look.yaml}\n")
    first = page.settled()
    write("look.yaml", LOOK.replace("FAILING", "5"))
    problems = page.settled(first, lambda state: state["problems"]["counts"].get("error"))[
        "problems"
    ]
    fault = problems["shown"][0]
    assert (fault["place"], fault["name"]) == ("look.yaml:4", "Silk")
    assert problems["flags"] == {page.cards(first)["components"][1]["key"]: "error"}
