"""What the server gives and refuses, and how the command starts and ends."""

import io
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from queue import Queue
from unittest.mock import Mock

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardgen.preview import server
from tests.support.preview_client import GAME, PATIENCE, Preview


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def test_downloads_are_what_build_writes_and_nothing_is_written(preview, write, run, here):
    write("rules.md", "# Play\n\nLay down cargo.\n")
    page = preview(GAME + "tokens: [{name: Coin}]\n")
    state = page.settled()
    names = [document["name"] for document in state["documents"]]
    assert names == ["cards.pdf", "backs.pdf", "tokens.pdf", "rulebook.pdf"]
    with ThreadPoolExecutor(8) as pool:  # All at once, and among pictures.
        pdfs = pool.map(lambda name: page.body("/download", name=name), names)
        pictures = pool.map(page.picture, page.addresses(state).values())
    assert len(list(pictures)) == 4
    assert sorted(path.name for path in here.iterdir()) == ["game.yaml", "rules.md"]
    run("build", ".")
    assert list(pdfs) == [(here / "output" / here.name / name).read_bytes() for name in names]


def test_a_picture_is_the_card_as_its_sheet_has_it(preview):
    page = preview(GAME + "print: {paper: 2.5x3.5in}\n")
    state = page.settled()
    pictures = {name: page.picture(address, 350) for name, address in page.addresses(state).items()}
    with pypdfium2.PdfDocument(page.body("/download", name="cards.pdf")) as pdf:
        printed = pdf[3].render(scale=100 / 72).to_pil().convert("RGB").crop((0, 0, 250, 350))

    def distance(image):
        return max(ImageStat.Stat(ImageChops.difference(image.convert("RGB"), printed)).mean)

    assert distance(pictures["Silk"]) < 1 < distance(pictures["Pilot"])
    pages = page.json("/pages", name="cards.pdf")
    shown = page.body("/page", name="cards.pdf", address=pages["address"], page=3, pixels=350)
    assert distance(Image.open(io.BytesIO(shown))) < 1


def test_a_sideways_card_is_shown_upright_with_or_without_bleed(preview, write):
    dot = "{left: 0, top: 0, width: 9mm, height: 9mm, fill: '#ff0000'}"
    write("mine.yaml", f"format: 1\nextends: landscape\nfront:\n  dot: {dot}\n")
    page = preview(GAME.replace("value: 5", "back: {name: Rag}") + "theme: {template: mine.yaml}\n")
    state = page.settled()
    assert page.cards(state)["groups"][0]["size"] == [252, 180]
    for side in "fb":
        picture = page.picture(page.addresses(state, side)["Silk"])
        assert (picture.size, picture.getpixel((4, 4))) == ((140, 100), (255, 0, 0))
    assert page.picture(page.addresses(state)["Silk"], 375, bleed=1).size == (375, 275)


def test_a_hand_comes_with_its_best_meld(preview):
    page = preview()
    query = {"snapshot": page.settled()["snapshot"], "from": "meld load", "hand": 3}
    values = {0: 2, 1: 5}  # Of the cargo, by its place in the deck.
    scores = set()
    for seed in range(30):
        dealt = page.json("/deal", seed=seed, **query)
        held = [card["index"] for card in dealt["cards"]]
        assert len(held) == 3 and held.count(1) <= 1 and held.count(2) <= 2
        best = sorted(values[index] for index in held if index in values)[-2:]
        melded = sorted(
            values[card["index"]] for card in dealt["cards"] if card["fills"] == "Cargo"
        )
        assert (dealt["score"], melded) == ((sum(best), best) if len(best) == 2 else (None, []))
        scores.add(dealt["score"])
    assert scores == {None, 4, 7}


def test_it_answers_only_its_own_page_and_routes(preview):
    page = preview()
    snapshot = page.settled()["snapshot"]
    for host in ("cards.example", "127.0.0.1.cards.example", "localhost@cards.example", ""):
        assert page.get("/state", {"Host": host}).status == 403
    assert page.get("/state", {"Sec-Fetch-Site": "cross-site"}).status == 403
    assert (
        "default-src 'self'"
        in page.get("/", {"Host": "localhost:1"}).headers["Content-Security-Policy"]
    )
    for path in ("/game.yaml", "/../game.yaml", "/%2e%2e/routes.py", "/static/main.js"):
        assert page.get(path).status == 404
    assert page.get("/download", name="../game.yaml").status == 409
    assert page.get("/faces", snapshot=0, faces="0f").status == 409
    assert page.get("/deal", snapshot=snapshot, hand=2, seed=1, **{"from": "deck x"}).status == 409
    for faces in ("3f", "-1f", "", "²f"):
        assert page.get("/faces", snapshot=snapshot, faces=faces).status == 400
    assert page.get("/picture", address="x", pixels=10**6).status == 400


def test_a_port_in_use_gets_a_message(run, write, taken_port):
    result = run("preview", write("game.yaml", GAME), "--port", taken_port, status=1)
    assert f"can't listen on port {taken_port}: it is in use" in result.stderr


def test_an_unknown_game_gets_a_message(run):
    assert 'there is no game or file "nope"' in run("preview", "nope", status=1).stderr


def test_the_browser_is_opened_on_another_port_if_the_usual_is_taken(
    run, write, monkeypatch, taken_port
):
    opened = Queue()
    monkeypatch.setattr(server, "USUAL_PORT", taken_port)
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    monkeypatch.setattr("time.sleep", Mock(side_effect=KeyboardInterrupt))
    address = run("preview", write("game.yaml", GAME)).stdout.strip()
    assert opened.get(timeout=PATIENCE) == address
    assert address.startswith("http://127.0.0.1:") and f":{taken_port}/" not in address


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal")
def test_ctrl_c_ends_it_cleanly_with_a_page_waiting(write):
    # A test runner in the background ignores Ctrl-C, and its children would inherit that.
    start = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from cardgen.cli.main import main; main()"
    )
    arguments = ["preview", write("game.yaml", GAME), "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", start, *arguments], **pipes) as process:
        try:
            page = Preview(process.stdout.readline().strip())
            state = page.settled()
            with ThreadPoolExecutor() as pool:
                pool.submit(page.get, "/state", seen=state["seen"])
                page.picture(page.addresses(state)["Salt"])
                process.send_signal(signal.SIGINT)
                rest, messages = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert (process.returncode, rest, len(messages.splitlines())) == (0, "", 1)
