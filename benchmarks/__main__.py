"""Run the benchmark, and print its figures and ratios. docs/performance.md gives the method."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.preview_latency import seconds_to_new_picture
from benchmarks.timing import Command, Cost, run_in_turns, run_once

ROOT = Path(__file__).resolve().parent.parent
PROTOGRAF = "protograf==0.5.2"
GAMES = ("princess-bride", "prince-valiant", "labyrinth-quest")
CARDGEN = (sys.executable, "-m", "cardgen")
PEERS = Path(__file__).with_name("peers")


def protograf_python() -> Path:
    """The Python of protograf's own environment, apart for its licence and its dependencies."""
    folder = ROOT / ".venv" / "protograf"
    python = folder / "bin" / "python"
    if not (folder / "installed").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PROTOGRAF], check=True)
        (folder / "installed").touch()
    return python


def speed_commands(scratch: Path, with_peer: bool) -> dict[str, Command]:
    commands = {}
    peer = (protograf_python(), PEERS / "with_protograf.py") if with_peer else None
    baseline = (sys.executable, PEERS / "baseline.py", "cards.csv", ROOT / "fonts", "out/cards.pdf")
    for count in (200, 2_000, 20_000):
        folder = scratch / str(count)
        subprocess.run(
            [sys.executable, "-m", "benchmarks.workload", folder, str(count)], check=True
        )
        build = (*CARDGEN, "build", "cards.csv", "-o", "out")
        commands[f"cardgen, {count:,} cards"] = Command(folder, build, "out/cards/cards.pdf")
        if count < 20_000:
            commands[f"baseline, {count:,} cards"] = Command(folder, baseline, "out/cards.pdf")
        if count < 20_000 and peer:
            commands[f"protograf, {count:,} cards"] = Command(
                folder, peer, "out/cards.pdf", slow=True
            )
        if count > 200:
            commands[f"list, {count:,} rows"] = Command(
                folder, (*CARDGEN, "list", "cards.csv", "--json")
            )
    folder = scratch / "200"
    export = (*CARDGEN, "export", "cards.csv", "--to", "png", "-o", "out")
    commands["cardgen, 200 PNGs"] = Command(folder, export, "out")
    if peer:
        commands["protograf, 200 PNGs"] = Command(
            folder, peer, "out", settings={"PNG": "1"}, slow=True
        )
    commands |= {f"check {game}": Command(folder, (*CARDGEN, "check", game)) for game in GAMES}
    commands |= {f"odds {game}": Command(folder, (*CARDGEN, "odds", game)) for game in GAMES[1:]}
    commands["odds, 1,000 cards"] = Command(folder, (*CARDGEN, "odds", "balance.yaml"), slow=True)
    playtest = (*CARDGEN, "playtest", GAMES[2], "--run", "written", "--games", "10000")
    loop = (sys.executable, PEERS / "labyrinth_loop.py", ROOT / "cards" / GAMES[2] / "game.yaml")
    commands["playtest, 10,000 games"] = Command(folder, playtest, slow=True)
    commands["plain loop, 10,000 games"] = Command(folder, (*loop, "10000"), slow=True)
    commands["build all three"] = Command(folder, (*CARDGEN, "build", *GAMES, "-o", "out"))
    commands["--help"] = Command(folder, (*CARDGEN, "--help"))
    return commands


def refused_commands(folder: Path) -> dict[str, Command]:
    subprocess.run([sys.executable, "-m", "benchmarks.limits", folder], check=True)
    return {
        f"refusing {file.stem}": Command(folder, (*CARDGEN, "build", file, "-o", "out"), status=1)
        for file in sorted(folder.glob("*.*"))
    }


def targets(
    costs: dict[str, Cost], preview: float, refusals: dict[str, Cost]
) -> Iterator[tuple[str, float, str, float]]:
    """What is measured, its figure, and the bound that it must be "≥" or "≤"."""
    wall = {name: cost.wall for name, cost in costs.items()}
    baseline = wall["baseline, 200 cards"]
    for work, faster in (("200 cards", 8), ("2,000 cards", 30), ("200 PNGs", 4)):
        if peer := wall.get(f"protograf, {work}"):
            yield (
                f"{work}: times as fast as protograf",
                peer / wall[f"cardgen, {work}"],
                "≥",
                faster,
            )
    for work, within in (("200 cards", 3), ("2,000 cards", 4)):
        yield (
            f"{work}: times the baseline",
            wall[f"cardgen, {work}"] / wall[f"baseline, {work}"],
            "≤",
            within,
        )
    large, huge = costs["cardgen, 2,000 cards"], costs["cardgen, 20,000 cards"]
    yield "2,000 cards: memory, MB", large.memory, "≤", 150
    yield "2,000 cards: file, MB", large.size, "≤", 2
    yield "20,000 cards: times 2,000", huge.wall / large.wall, "≤", 11
    yield "20,000 cards: memory, MB", huge.memory, "≤", 600
    yield (
        "reading 20,000 rows: times 2,000",
        wall["list, 20,000 rows"] / wall["list, 2,000 rows"],
        "≤",
        11,
    )
    for game in GAMES:
        yield f"check {game}: times the baseline's 200", wall[f"check {game}"] / baseline, "≤", 3
    if peer := wall.get("protograf, 200 cards"):
        yield "build all three: times protograf's 200", wall["build all three"] / peer, "≤", 1
    yield "odds of 1,000 cards, s", wall["odds, 1,000 cards"], "≤", 10
    loop = wall["plain loop, 10,000 games"]
    yield "playtest: times a plain one-core loop", wall["playtest, 10,000 games"] / loop, "≤", 1
    yield "preview, save to picture: times the baseline's 200", preview / baseline, "≤", 1
    # A whole game's budget is found to be passed only by spending it.
    whole = [cost.wall for name, cost in refusals.items() if "a whole game" in name]
    others = [cost.wall for name, cost in refusals.items() if "a whole game" not in name]
    yield f"slowest of {len(others)} refusals, s", max(others), "≤", 2
    yield f"slowest of {len(whole)} refusals of a whole game, s", max(whole), "≤", 10
    yield "largest refusal, MB", max(cost.memory for cost in refusals.values()), "≤", 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--alone", action="store_true", help="leave protograf out, which is slow")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        commands = speed_commands(scratch, not given.alone)
        for warming in ("build all three", "cardgen, 200 PNGs"):  # To cache the bytecode.
            run_once(commands[warming], verify=False)
        costs = run_in_turns(commands, given.rounds)
        refusals = run_in_turns(refused_commands(scratch / "refused"), 1)
        copy = shutil.copytree(ROOT / "cards" / GAMES[0], scratch / GAMES[0])
        preview = median(seconds_to_new_picture(copy, given.rounds))
    print("| command | wall, s | CPU, s | memory, MB | output, MB |\n|---|--:|--:|--:|--:|")
    for name, (wall, cpu, memory, size) in (costs | refusals).items():
        print(
            f"| {name} | {wall:.2f} | {cpu:.2f} | {memory:.0f} | {f'{size:.2f}' if size else ''} |"
        )
    print("\n| measure | figure | target | |\n|---|--:|--:|---|")
    for what, figure, sign, bound in targets(costs, preview, refusals):
        met = figure >= bound if sign == "≥" else figure <= bound
        shown = f"{figure:.{1 if figure >= 10 else 2}f}"
        print(f"| {what} | {shown} | {sign} {bound} | {'met' if met else 'missed'} |")


if __name__ == "__main__":
    main()
