"""Sheets for virtual tables: the CSV leads to each card's own front and back."""

import csv

from tests.support.export_games import BACK, card, decoded, shade, write_game


def test_each_row_of_the_csv_finds_its_card(run, write, here):
    many = [card(n, count=1 + n % 3) for n in range(72)]
    many[71] |= {"name": "=1+1, or so", "back": card(100)}
    write_game(write, {"main": {"size": "20x30mm", "cards": many}})
    run("export", "g", "--to", "grid")
    folder = here / "output/g/grid"
    with (folder / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    images = {path.name: decoded(path) for path in folder.glob("*.png")}
    assert sorted(images) == [
        "main-1.back.png",
        "main-1.fronts.png",
        "main-2.backs.png",
        "main-2.fronts.png",
    ]
    assert max(max(image.size) for image in images.values()) <= 4096

    def color(row, key):
        image = images[row[key]]
        x = (int(row["column"]) - 0.5) / int(row["columns"])
        y = (int(row["row"]) - 0.2) / int(row["rows"])
        return image.getpixel((int(x * image.width), int(y * image.height)))

    assert [color(row, "fronts") for row in rows] == [shade(n) for n in range(72)]
    assert [color(row, "backs") for row in rows] == [BACK] * 71 + [shade(100)]
    assert [int(row["count"]) for row in rows] == [1 + n % 3 for n in range(72)]
    assert [int(row["index"]) for row in rows] == [*range(1, 71), 1, 2]
    assert rows[71]["name"] == "'=1+1, or so"


def test_a_sheet_of_tiles_is_clear_outside_their_cuts(run, write, here):
    tiles = [card(0), card(1), card(2, back=card(100))]
    write_game(write, {"map": {"shape": "hexagon", "size": "30mm", "cards": tiles}})
    run("export", "g", "--to", "grid")
    folder = here / "output/g/grid"
    with (folder / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))

    def color(row, key, across, down):
        image = decoded(folder / row[key]).convert("RGBA")
        x = (int(row["column"]) - 1 + across) / int(row["columns"])
        y = (int(row["row"]) - 1 + down) / int(row["rows"])
        return image.getpixel((int(x * image.width), int(y * image.height)))

    for key, shades in {"fronts": map(shade, range(3)), "backs": [BACK, BACK, shade(100)]}.items():
        assert [color(row, key, 0.5, 0.9) for row in rows] == [(*one, 255) for one in shades]
        assert [color(row, key, 0.95, 0.95)[3] for row in rows] == [0, 0, 0]
