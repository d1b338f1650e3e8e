"""A preview that a test starts for itself on 127.0.0.1, and asks as the page would."""

import io
import json
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from PIL import Image

PATIENCE = 30

GAME = """\
format: 1
title: Harbour
types:
  cargo: {color: "#b5651d", icon: wooden-crate}
  crew: {color: "#2a6f97", icon: pirate-captain}
fields:
  value: {kind: integer}
decks:
  main:
    cards:
      - {name: Salt, type: cargo, value: 2, count: 3}
      - {name: Silk, type: cargo, value: 5}
      - {name: Pilot, type: crew, value: 1, count: 2, text: Draw **2** cards.}
melds:
  load: {deck: main, hand: 2, size: 2, slots: {cargo: 2}, score: {sum: value}}
  watch: {deck: main, hand: 2, slots: {crew: 1}}
"""


class Preview:
    def __init__(self, address):
        self.address = address

    def get(self, route, headers=None, **query):
        with closing(HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)) as connection:
            connection.request("GET", f"{route}?{urlencode(query)}", headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
        return response

    def body(self, route, **query):
        response = self.get(route, **query)
        assert response.status == 200, response.body
        return response.body

    def json(self, route, **query):
        return json.loads(self.body(route, **query))

    def settled(self, after=None, until=lambda state: True):
        """The state once all work is done, on a later save than that of the state `after`."""
        deadline = time.monotonic() + PATIENCE
        state = self.json("/state", seen=after["seen"] if after else "")
        while state["checking"] or state["counting"] or not until(state):
            assert time.monotonic() < deadline, state
            state = self.json("/state", seen=state["seen"])
        return state

    def cards(self, state):
        return self.json("/cards", snapshot=state["snapshot"])

    def addresses(self, state, side="f"):
        """Each card's picture, by its name."""
        names = [component["name"] for component in self.cards(state)["components"]]
        asked = ",".join(f"{index}{side}" for index in range(len(names)))
        faces = self.json("/faces", snapshot=state["snapshot"], faces=asked)
        return {name: face["address"] for name, face in zip(names, faces.values(), strict=True)}

    def picture(self, address, pixels=140, **query):
        return Image.open(
            io.BytesIO(self.body("/picture", address=address, pixels=pixels, **query))
        )


def codes(state):
    return [problem["code"] for problem in state["problems"]["shown"]]


def png(color):
    output = io.BytesIO()
    Image.new("RGB", (900, 900), color).save(output, "PNG")
    return output.getvalue()
