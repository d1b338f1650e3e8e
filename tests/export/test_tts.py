from functools import cache
from pathlib import Path

import pytest

from tests.support.export_games import (
    BACK,
    TEMPLATE,
    card,
    centre,
    decoded,
    read_json,
    shade,
    write_game,
)

SMALL = "20x28mm"


def things(here, output="output"):
    return read_json(here / output / "g/tts/g.json")["ObjectStates"]


@cache
def image_at(address):
    assert address.startswith("file:///")
    path = Path(address.removeprefix("file:///"))
    return decoded(path if path.is_absolute() else "/" / path)


def pictures(one, sheets):
    """A card's front and back, cut out as the game cuts them."""
    number, slot = divmod(one["CardID"], 100)
    sheet = sheets[str(number)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows - 1

    def cell(image):
        assert image.mode == "RGB" and max(image.size) <= 4096
        assert image.width % columns == image.height % rows == 0
        width, height = image.width // columns, image.height // rows
        x, y = slot % columns * width, slot // columns * height
        return image.crop((x, y, x + width, y + height))

    back = image_at(sheet["BackURL"])
    return cell(image_at(sheet["FaceURL"])), cell(back) if sheet["UniqueBack"] else back


def test_every_id_points_at_its_own_picture(run, write, here):
    cards = [card(n, count=1 + (n % 50 == 0)) for n in range(140)]
    cards[70]["back"] = card(300)
    decks = {"main": cards, "more": [card(200, count=2)]}
    write_game(write, {id: {"size": SMALL, "cards": cards} for id, cards in decks.items()})
    run("export", "g", "--to", "tts")
    main, more = things(here)
    assert (len(main["CustomDeck"]), len(main["DeckIDs"]), len(more["DeckIDs"])) == (3, 143, 2)
    assert not main["CustomDeck"].keys() & more["CustomDeck"].keys()
    assert main["Transform"]["posX"] != more["Transform"]["posX"]
    for deck in (main, more):
        assert deck["DeckIDs"] == [one["CardID"] for one in deck["ContainedObjects"]]
        for one in deck["ContainedObjects"]:
            number = int(one["Nickname"].split()[1])
            front, back = pictures(one, deck["CustomDeck"])
            right, bottom = front.width - 1, front.height - 1
            edges = {front.getpixel(at) for at in ((0, bottom), (right, 0), (right, bottom))}
            assert edges | {centre(front)} == {shade(number)}
            assert centre(back) == (shade(300) if number == 70 else BACK)


def test_a_full_sheet_of_poker_cards_fits_4096_pixels(run, write, here):
    write_game(write, {"main": [card(n) for n in range(69)]})
    run("export", "g", "--to", "tts")
    [sheet] = things(here)[0]["CustomDeck"].values()
    image = image_at(sheet["FaceURL"])
    assert image.size == (4090, 7 * 573)
    assert image.getpixel((4000, 3900)) == BACK


def test_a_deck_of_one_is_a_card_and_its_text_stays_text(run, write, here):
    text = "**Draw** :two-coins: [Action] [ff0000]2[-]"
    write_game(write, {"main": [card(1, "[b]Ace", text=text)]})
    run("export", "g", "--to", "tts", "-o", "my café")
    [one] = things(here, "my café")
    assert (one["Name"], one["Nickname"]) == ("Card", "[\u200bb]Ace")
    assert one["Description"] == "Draw (two coins) [Action] [\u200bff0000]2[\u200b-]"
    assert centre(pictures(one, one["CustomDeck"])[0]) == shade(1)


def test_a_sideways_card_lies_wide_and_upright(run, write, here):
    look = TEMPLATE.replace("format: 1", "format: 1\norientation: landscape")
    write_game(write, {"main": [card(1, back=card(2))]}, look)
    run("export", "g", "--to", "tts")
    [one] = things(here)
    for side in pictures(one, one["CustomDeck"]):
        assert (side.size, side.getpixel((20, 20))) == ((1050, 750), (0, 0, 0))


def test_tokens_come_in_bags_with_the_credit(run, write, here):
    tokens = [{"name": "Coin", "count": 5, "icon": "crown"}]
    write_game(write, {"main": {"size": SMALL, "cards": [card(1)]}}, tokens=tokens)
    run("export", "g", "--to", "tts")
    _, bag = things(here)
    assert [piece["Name"] for piece in bag["ContainedObjects"]] == ["Custom_Token"] * 5
    image = image_at(bag["ContainedObjects"][0]["CustomImage"]["ImageURL"])
    assert (image.getpixel((0, 0))[3], centre(image)[3]) == (0, 255)
    assert "lorc" in bag["GMNotes"]


def test_web_addresses_are_escaped_once_and_change_with_the_picture(run, write, here):
    addresses = []
    for number in (1, 2):
        write_game(write, {"main": {"size": SMALL, "cards": [card(number)]}})
        run("export", "g", "--to", "tts", "--base-url", "https://example.com/a%20b/my café/")
        [sheet] = things(here)[0]["CustomDeck"].values()
        base, _, name = sheet["FaceURL"].rpartition("/")
        assert base == "https://example.com/a%20b/my%20caf%C3%A9"
        assert [path.name for path in here.glob("output/g/tts/*faces*")] == [name]
        addresses.append(name)
    assert addresses[0] != addresses[1]


@pytest.mark.parametrize("address", ["example.com", "https://example.com/a?b=1", "https://"])
def test_a_base_url_that_is_no_web_folder_is_refused(run, address):
    assert "folder" in run("export", "g", "--to", "tts", "--base-url", address, status=2).stderr
