"""Games that pass a limit, each of which must be refused quickly. Usage: limits.py FOLDER"""

import sys
import zipfile
import zlib
from pathlib import Path

_GAME = "format: 1\ntitle: T\n{top}\ndecks:\n  main:\n    cards: [{card}]\n"
_JINJA = {
    "a huge power": "{{ 9**(9**9) }}",
    "a huge string": "{{ 'a' * 10**10 }}",
    "a huge format width": "{{ '%9999999999d' % 1 }}",
    "nested loops": "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
}


def write_refused(folder: Path) -> None:
    """Write a game file for each case, named after it. The files that they use go in parts/."""
    (folder / "parts").mkdir(parents=True)
    laughs = "".join(f"x-{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    games = {
        "a billion copies": ("", "{name: A, count: 1000000000}"),
        "deep nesting": ("notice: " + "[" * 100_000, "{name: A}"),
        "aliases of aliases": ("x-0: &a0 [x]\n" + laughs, "{name: A}"),
        "a huge file": ("#" * 30_000_000, "{name: A}"),
        "too many values": ("x-: [" + ("[" + "a, " * 999 + "a], ") * 500 + "]", "{name: A}"),
        "a huge picture": ("", "{name: A, art: parts/huge.png}"),
        "a template of many elements": ("theme: {template: parts/many.yaml}", "{name: A}"),
    }
    for name, jinja in _JINJA.items():
        games[name] = f'effects: {{e: {{text: "{jinja}"}}}}', "{name: A, effects: [e]}"
    for name, (top, card) in games.items():
        (folder / f"{name}.yaml").write_text(_GAME.format(top=top, card=card), encoding="utf-8")
    many = "front: {a: {each: range(999), elements: {b: {each: range(999), text: '{{ item }}'}}}}"
    (folder / "parts/many.yaml").write_text(many, encoding="utf-8")
    (folder / "parts/huge.png").write_bytes(_png_start(60_000))
    with (
        zipfile.ZipFile(
            folder / "a workbook that unpacks to 1 GB.xlsx", "w", zipfile.ZIP_DEFLATED
        ) as book,
        book.open("xl/workbook.xml", "w") as sheet,
    ):
        for _ in range(1000):
            sheet.write(b" " * 1_000_000)


def _png_start(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)

    header = b"IHDR" + side.to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(side)))


if __name__ == "__main__":
    write_refused(Path(sys.argv[1]))
