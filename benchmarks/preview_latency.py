"""The time from saving one card's edit to having its new picture, asked for as the page asks.

Usage: python -m benchmarks.preview_latency GAME_FOLDER
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

IN_VIEW = 24  # Cards on a wide page.
PIXELS = 331  # The longer side of their pictures there.
_PAUSE = 0.3  # Seconds between saves, once the preview has finished with the last.


def seconds_to_new_picture(game_folder_copy: Path, rounds: int) -> list[float]:
    """Time rounds that each rename the game's first card. Its file is put back at the end."""
    command = [sys.executable, "-m", "cardgen", "preview", str(game_folder_copy)]
    with subprocess.Popen(
        [*command, "--port", "0", "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
    ) as server:
        try:
            assert server.stdout
            if not (address := server.stdout.readline().strip()):
                raise RuntimeError(f"the preview of {game_folder_copy} didn't start")
            with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
                return _rounds(_Page(connection), game_folder_copy, rounds)
        finally:
            server.terminate()


class _Page:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection
        self.state: dict[str, Any] = {"seen": "", "snapshot": None}
        self._pictures: set[str] = set()

    def follow(self, until: Callable[[dict[str, Any]], object]) -> None:
        while not until(self.state):
            self.state = json.loads(self._get("/state", seen=self.state["seen"]))
            if self.state["behind"] or not self.state["snapshot"]:
                raise RuntimeError(f"the game is broken: {self.state['problems']['shown']}")

    def refresh(self) -> tuple[dict[str, Any], int]:
        """The next snapshot's first card, and how many pictures had to be fetched."""
        last = self.state["snapshot"]
        self.follow(lambda state: state["snapshot"] != last)
        snapshot = self.state["snapshot"]
        cards = json.loads(self._get("/cards", snapshot=snapshot))["components"][:IN_VIEW]
        asked = ",".join(f"{index}f" for index in range(len(cards)))
        faces = json.loads(self._get("/faces", snapshot=snapshot, faces=asked))
        fresh = {face["address"] for face in faces.values()} - self._pictures
        for address in fresh:
            self._get("/picture", address=address, pixels=PIXELS)
        self._pictures |= fresh
        return cards[0], len(fresh)

    def _get(self, route: str, **query: object) -> bytes:
        self._connection.request("GET", f"{route}?{urlencode(query)}")
        response = self._connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise RuntimeError(f"{route}: {body.decode()}")
        return body


def _rounds(page: _Page, folder: Path, rounds: int) -> list[float]:
    card, _ = page.refresh()
    name, _, line = card["place"].rpartition(":")
    file = folder / name
    original = file.read_bytes()
    lines = original.splitlines(keepends=True)
    before, rest = b"".join(lines[: int(line) - 1]), b"".join(lines[int(line) - 1 :])
    seconds = []
    try:
        for number in range(rounds):
            page.follow(lambda state: not (state["checking"] or state["counting"]))
            time.sleep(_PAUSE)
            renamed = f"{card['name']} {number}"
            began = time.perf_counter()
            file.write_bytes(before + rest.replace(card["name"].encode(), renamed.encode(), 1))
            shown, fetched = page.refresh()
            seconds.append(time.perf_counter() - began)
            if (shown["name"], fetched) != (renamed, 1):
                raise RuntimeError(f"expected one new picture, of {renamed}; got {fetched}")
    finally:
        file.write_bytes(original)
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        times = seconds_to_new_picture(shutil.copytree(sys.argv[1], Path(scratch, "game")), 9)
    print(f"median {statistics.median(times):.3f} s, from {min(times):.3f} to {max(times):.3f}")
