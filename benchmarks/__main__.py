"""Run the benchmark, and print its figures and ratios. docs/performance.md gives the method."""

import argparse
import compileall
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.art import art_commands, art_targets
from benchmarks.preview_latency import seconds_to_new_picture
from benchmarks.timing import CARDGEN, PEERS, ROOT, TYPST, Command, Cost, Target, run_in_turns

PROTOGRAF = "protograf==0.5.2"
GAMES = ("princess-bride", "prince-valiant", "labyrinth-quest")
BUILD = (*CARDGEN, "build", "cards.csv", "-o", "out", "--backs", "none")


def protograf_python() -> Path:
    """The Python of protograf's own environment, apart for its licence and its dependencies."""
    folder = ROOT / ".venv" / "protograf"
    python = folder / "bin" / "python"
    if not (folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PROTOGRAF], check=True)
        (folder / "installed").touch()
    return python


def workload(scratch: Path, count: int) -> Path:
    """The folder of that many cards, which is written when it is first asked for."""
    folder = scratch / str(count)
    if not folder.exists():
        subprocess.run(
            [sys.executable, "-m", "benchmarks.workload", folder, str(count)], check=True
        )
    return folder


def speed_commands(scratch: Path) -> dict[str, Command]:
    commands = {}
    baseline = (sys.executable, PEERS / "baseline.py", "cards.csv", ROOT / "fonts", "out/cards.pdf")
    for count in (200, 2_000):
        folder, work = workload(scratch, count), f"{count:,} cards"
        commands[f"cardgen, {work}"] = Command(folder, BUILD, "out/cards/cards.pdf")
        commands[f"Typst, {work}"] = Command(folder, (*TYPST, "out/cards.pdf"), "out/cards.pdf")
        commands[f"baseline, {work}"] = Command(folder, baseline, "out/cards.pdf")
    folder = workload(scratch, 200)
    export = (*CARDGEN, "export", "cards.csv", "--to", "png", "-o", "out")
    commands["cardgen, 200 PNGs"] = Command(folder, export, "out")
    commands["Typst, 200 PNGs"] = Command(folder, (*TYPST, "out/{p}.png"), "out")
    commands |= {f"check {game}": Command(folder, (*CARDGEN, "check", game)) for game in GAMES}
    playtest = (*CARDGEN, "playtest", GAMES[2], "--run", "written", "--games", "10000")
    loop = (sys.executable, PEERS / "labyrinth_loop.py", ROOT / "cards" / GAMES[2] / "game.yaml")
    commands["playtest, 10,000 games"] = Command(folder, playtest, slow=True)
    commands["plain loop, 10,000 games"] = Command(folder, (*loop, "10000"), slow=True)
    commands["--help"] = Command(folder, (*CARDGEN, "--help"))
    return commands


def protograf_commands(scratch: Path) -> dict[str, Command]:
    peer = (protograf_python(), PEERS / "with_protograf.py")
    few, many = workload(scratch, 200), workload(scratch, 2_000)
    return {
        "protograf, 200 cards": Command(few, peer, "out/cards.pdf", slow=True),
        "protograf, 2,000 cards": Command(many, peer, "out/cards.pdf", slow=True),
        "protograf, 200 PNGs": Command(few, peer, "out", settings={"PNG": "1"}, slow=True),
    }


def large_commands(scratch: Path) -> dict[str, Command]:
    folder, listing = workload(scratch, 200), (*CARDGEN, "list", "cards.csv", "--json")
    return {
        "cardgen, 20,000 cards": Command(workload(scratch, 20_000), BUILD, "out/cards/cards.pdf"),
        "list, 2,000 rows": Command(workload(scratch, 2_000), listing),
        "list, 20,000 rows": Command(workload(scratch, 20_000), listing),
        **{f"odds {game}": Command(folder, (*CARDGEN, "odds", game)) for game in GAMES[1:]},
        "odds, 1,000 cards": Command(folder, (*CARDGEN, "odds", "balance.yaml"), slow=True),
        "build all three": Command(folder, (*CARDGEN, "build", *GAMES, "-o", "out")),
    }


def refused_commands(folder: Path) -> dict[str, Command]:
    subprocess.run([sys.executable, "-m", "benchmarks.limits", folder], check=True)
    return {
        f"refusing {file.stem}": Command(folder, (*CARDGEN, "build", file, "-o", "out"), status=1)
        for file in sorted(folder.glob("*.*"))
    }


def speed_targets(costs: dict[str, Cost], preview: float) -> Iterator[Target]:
    for work, bound in (("200 cards", 2), ("2,000 cards", 1), ("200 PNGs", 1)):
        ratio = costs[f"cardgen, {work}"].cpu / costs[f"Typst, {work}"].cpu
        yield Target(f"{work}: times Typst's CPU", ratio, bound)
    yield Target("2,000 cards: memory, MB", costs["cardgen, 2,000 cards"].memory, 150)
    wall = {name: cost.wall for name, cost in costs.items()}
    ratio = wall["cardgen, 2,000 cards"] / wall["cardgen, 200 cards"]
    yield Target("2,000 cards: times 200", ratio, 11)
    baseline = wall["baseline, 200 cards"]
    for game in GAMES:
        yield Target(f"check {game}: times the baseline's 200", wall[f"check {game}"] / baseline, 3)
    yield Target("preview, save to picture: times the baseline's 200", preview / baseline, 1)
    ratio = wall["playtest, 10,000 games"] / wall["plain loop, 10,000 games"]
    yield Target("playtest: times a plain one-core loop", ratio, 1)


def protograf_targets(costs: dict[str, Cost]) -> Iterator[Target]:
    for work, faster in (("200 cards", 8), ("2,000 cards", 30), ("200 PNGs", 4)):
        ratio = costs[f"protograf, {work}"].wall / costs[f"cardgen, {work}"].wall
        yield Target(f"{work}: times as fast as protograf", ratio, faster, at_least=True)


def large_targets(costs: dict[str, Cost]) -> Iterator[Target]:
    large, huge = costs["cardgen, 2,000 cards"], costs["cardgen, 20,000 cards"]
    yield Target("20,000 cards: times 2,000", huge.wall / large.wall, 11)
    yield Target("20,000 cards: memory, MB", huge.memory, 600)
    ratio = costs["list, 20,000 rows"].wall / costs["list, 2,000 rows"].wall
    yield Target("reading 20,000 rows: times 2,000", ratio, 11)
    yield Target("odds of 1,000 cards, s", costs["odds, 1,000 cards"].wall, 10)


def refusal_targets(refusals: dict[str, Cost]) -> Iterator[Target]:
    # A whole game's budget is found to be passed only by spending it.
    whole = [cost.wall for name, cost in refusals.items() if "a whole game" in name]
    others = [cost.wall for name, cost in refusals.items() if "a whole game" not in name]
    yield Target(f"slowest of {len(others)} refusals, s", max(others), 2)
    yield Target(f"slowest of {len(whole)} refusals of a whole game, s", max(whole), 10)
    yield Target("largest refusal, MB", max(cost.memory for cost in refusals.values()), 500)


def print_tables(costs: dict[str, Cost], targets: list[Target]) -> None:
    print("| command | wall, s | CPU, s | memory, MB | output, MB |\n|---|--:|--:|--:|--:|")
    for name, (wall, cpu, memory, size) in costs.items():
        print(
            f"| {name} | {wall:.2f} | {cpu:.2f} | {memory:.0f} | {f'{size:.2f}' if size else ''} |"
        )
    print("\n| measure | figure | target | |\n|---|--:|--:|---|")
    for what, figure, bound, at_least in targets:
        sign, met = ("≥", figure >= bound) if at_least else ("≤", figure <= bound)
        shown = f"{figure:.{1 if figure >= 10 else 2}f}"
        print(f"| {what} | {shown} | {sign} {bound} | {'met' if met else 'missed'} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--protograf", action="store_true", help="add protograf, which is slow")
    parser.add_argument(
        "--large", action="store_true", help="add 20,000 cards, odds, whole games and refusals"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # To cache the bytecode. pip has done so for the libraries.
        compileall.compile_dir(ROOT / "cardgen", quiet=1)
        commands = speed_commands(scratch) | art_commands(scratch)
        if given.protograf:
            commands |= protograf_commands(scratch)
        if given.large:
            commands |= large_commands(scratch)
        costs = run_in_turns(commands, given.rounds)
        copy = shutil.copytree(ROOT / "cards" / GAMES[0], scratch / GAMES[0])
        preview = median(seconds_to_new_picture(copy, max(given.rounds, 5)))
        targets = [*speed_targets(costs, preview), *art_targets(costs)]
        if given.protograf:
            targets += protograf_targets(costs)
        if given.large:
            refusals = run_in_turns(refused_commands(scratch / "refused"), 1)
            targets += [*large_targets(costs), *refusal_targets(refusals)]
            costs |= refusals
    print_tables(costs, targets)


if __name__ == "__main__":
    main()
