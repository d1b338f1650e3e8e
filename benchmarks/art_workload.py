"""The benchmark's cards, each with a picture. Usage: art_workload.py FOLDER COUNT jpg|png"""

import csv
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageChops

from benchmarks.workload import write_workload

SIZE = (1500, 1100)


def _noise(chance: random.Random, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))


def write_art_workload(folder: Path, count: int, suffix: str) -> None:
    """Write cards.csv, edited.csv with one text changed, and a photograph-like picture a card."""
    write_workload(folder, count)
    (folder / "art").mkdir()
    with (folder / "cards.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    chance = random.Random(count)
    detail = _noise(chance, (150, 110)).resize(SIZE, Image.Resampling.BICUBIC)
    texture = Image.blend(detail, _noise(chance, SIZE), 0.2)

    def write_picture(number: int, shapes: Image.Image) -> None:
        shapes = shapes.resize(SIZE, Image.Resampling.BILINEAR)
        picture = Image.blend(shapes, ImageChops.offset(texture, number * 7), 0.25)
        picture.save(folder / rows[number]["art"], quality=88, compress_level=1)

    for number, row in enumerate(rows):
        del row["icon"]
        row["art"] = f"art/{number}.{suffix}"
    with ThreadPoolExecutor() as threads:
        list(threads.map(write_picture, range(count), [_noise(chance, (8, 6)) for _ in rows]))
    for name in ("cards.csv", "edited.csv"):
        with (folder / name).open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        rows[0]["text"] = "Draw a card."


if __name__ == "__main__":
    write_art_workload(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
