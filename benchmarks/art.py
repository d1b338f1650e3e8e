"""The benchmark's decks with art, beside Typst and Pillow, and their targets."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import CARDGEN, PEERS, TYPST, Command, Cost, Target, run_once


def art_commands(scratch: Path) -> dict[str, Command]:
    def workload(module: str, *arguments: str) -> Path:
        folder = scratch / "-".join(arguments)
        subprocess.run([sys.executable, "-m", module, folder, *arguments], check=True)
        return folder

    def build(folder: Path, name: str = "cards") -> Command:
        arguments = (*CARDGEN, "build", f"{name}.csv", "-o", "out", "--backs", "none")
        return Command(folder, arguments, f"out/{name}/cards.pdf")

    few, jpeg, png = (
        workload("benchmarks.art_workload", *arguments)
        for arguments in (("20", "jpg"), ("200", "jpg"), ("100", "png"))
    )
    kept_cache = {"CARDGEN_CACHE": str(scratch / "cache")}
    run_once(build(png)._replace(settings=kept_cache), verify=False)
    return {
        "cardgen, 20 cards with JPEG art": build(few),
        "cardgen, 200 cards with JPEG art": build(jpeg),
        "Typst, 200 cards with JPEG art": Command(jpeg, (*TYPST, "out/cards.pdf"), "out/cards.pdf"),
        "cardgen, 100 cards with PNG art": build(png),
        "Pillow, decoding that art": Command(png, (sys.executable, PEERS / "decode_only.py")),
        "cardgen, that again after an edit": build(png, "edited")._replace(settings=kept_cache),
        "cardgen, 100 cards": build(workload("benchmarks.workload", "100")),
    }


def art_targets(costs: dict[str, Cost]) -> Iterator[Target]:
    few, jpeg = costs["cardgen, 20 cards with JPEG art"], costs["cardgen, 200 cards with JPEG art"]
    typst = costs["Typst, 200 cards with JPEG art"]
    yield Target("200 cards with JPEG art: times Typst's CPU", jpeg.cpu / typst.cpu, 0.5)
    yield Target("200 cards with JPEG art: memory, MB", jpeg.memory, 250)
    yield Target("200 cards with JPEG art: times 20", jpeg.wall / few.wall, 11)
    png, pillow = costs["cardgen, 100 cards with PNG art"], costs["Pillow, decoding that art"]
    yield Target("100 cards with PNG art: times decoding it", png.wall / pillow.wall, 1.5)
    yield Target("100 cards with PNG art: memory, MB", png.memory, 300)
    yield Target("100 cards with PNG art: file, MB", png.size, 50)
    again, plain = costs["cardgen, that again after an edit"], costs["cardgen, 100 cards"]
    yield Target("100 cards with PNG art, again: times no art", again.wall / plain.wall, 3)
