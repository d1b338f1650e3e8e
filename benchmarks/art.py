"""Measure decks with art beside Typst and Pillow. docs/performance.md gives the method."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Command, Cost, run_in_turns

PEERS = Path(__file__).with_name("peers")
FONTS = Path(__file__).resolve().parent.parent / "fonts"


def art_commands(scratch: Path) -> dict[str, Command]:
    def workload(module: str, *arguments: str) -> Path:
        folder = scratch / "-".join(arguments)
        subprocess.run([sys.executable, "-m", module, folder, *arguments], check=True)
        return folder

    def build(folder: Path, name: str = "cards", cache: Path = Path("out/cache")) -> Command:
        """Each run starts with no out/, and so with an empty cache unless it is kept elsewhere."""
        arguments = (sys.executable, "-m", "cardgen", "build", f"{name}.csv", "-o", "out")
        settings = {"CARDGEN_CACHE": str(folder / cache)}
        return Command(
            folder, (*arguments, "--backs", "none"), f"out/{name}/cards.pdf", 0, settings
        )

    few, jpeg, png = (
        workload("benchmarks.art_workload", *arguments)
        for arguments in (("20", "jpg"), ("200", "jpg"), ("100", "png"))
    )
    again = shutil.copytree(png, scratch / "again")
    first = build(again, cache=Path("cache"))
    subprocess.run(first.arguments, cwd=again, env=first.settings, check=True, capture_output=True)
    typst = (sys.executable, PEERS / "with_typst.py", FONTS, "out/cards.pdf")
    return {
        "cardgen, 20 JPEGs": build(few),
        "cardgen, 200 JPEGs": build(jpeg),
        "Typst, 200 JPEGs": Command(jpeg, typst, "out/cards.pdf"),
        "cardgen, 100 PNGs": build(png),
        "Pillow, 100 PNGs": Command(png, (sys.executable, PEERS / "decode_only.py")),
        "cardgen, 100 PNGs again": build(again, "edited", Path("cache")),
        "cardgen, 100 without art": build(workload("benchmarks.workload", "100")),
    }


def art_targets(costs: dict[str, Cost]) -> Iterator[tuple[str, float, float]]:
    """What is measured, its figure, and the most that it may be."""
    few, jpeg, typst, png, pillow, again, plain = costs.values()
    yield "200 JPEGs: times Typst's CPU", jpeg.cpu / typst.cpu, 0.5
    yield "200 JPEGs: memory, MB", jpeg.memory, 250
    yield "200 JPEGs: times 20", jpeg.wall / few.wall, 11
    yield "100 PNGs: times decoding them", png.wall / pillow.wall, 1.5
    yield "100 PNGs: memory, MB", png.memory, 300
    yield "100 PNGs: file, MB", png.size, 50
    yield "100 PNGs again: times no art", again.wall / plain.wall, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        costs = run_in_turns(art_commands(Path(scratch)), rounds)
    print("| command | wall, s | CPU, s | memory, MB | output, MB |\n|---|--:|--:|--:|--:|")
    for name, (wall, cpu, memory, size) in costs.items():
        print(f"| {name} | {wall:.2f} | {cpu:.2f} | {memory:.0f} | {size:.1f} |")
    print("\n| measure | figure | target | |\n|---|--:|--:|---|")
    for what, figure, most in art_targets(costs):
        print(f"| {what} | {figure:.2f} | ≤ {most} | {'met' if figure <= most else 'missed'} |")


if __name__ == "__main__":
    main()
