"""The fanned hand: which cards it shows, in which order, on a clear ground."""

from PIL import Image

from tests.support.export_games import BACK, card, shade, write_game

CARDS = [card(n, type="rare" if n == 12 else "plain") for n in range(13)]


def from_left_to_right(path):
    """The colours that cover a large part of the picture."""
    with Image.open(path) as whole:
        assert [whole.getpixel(at)[3] for at in ((0, 0), (whole.width // 2, -1))] == [0, 0]
        image = whole.resize((200, 120), Image.Resampling.NEAREST)
    places = {}
    for x in range(image.width):
        for y in range(image.height):
            *color, opacity = image.getpixel((x, y))
            if opacity == 255:
                places.setdefault(tuple(color), []).append(x)
    large = {color: sum(xs) / len(xs) for color, xs in places.items() if len(xs) > 500}
    return sorted(large, key=large.get)


def test_it_shows_the_backs_and_then_cards_of_each_type(run, write, here):
    write_game(write, {"main": {"cards": CARDS}})
    run("export", "g", "--to", "showcase")
    shown = from_left_to_right(here / "output/g/showcase/main.png")
    assert shown == [BACK, *map(shade, (0, 12, 1, 2, 3))]


def test_the_cards_can_be_chosen_within_a_limit(run, write, here):
    write_game(write, {"main": {"cards": CARDS}})
    run("export", "g", "--to", "showcase", "--card", "Card 7", "--card", "Card 9")
    assert from_left_to_right(here / "output/g/showcase/hand.png") == [BACK, shade(7), shade(9)]
    every = [word for one in CARDS for word in ("--card", one["name"])]
    assert "past-limit" in run("export", "g", "--to", "showcase", *every, status=1).stderr
    assert "unknown-card" in run("export", "g", "--to", "showcase", "--card", "X", status=1).stderr
    assert (here / "output/g/showcase/hand.png").exists()
