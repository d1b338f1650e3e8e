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
    games |= _whole_games(folder / "parts")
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


def _whole_games(parts: Path) -> dict[str, tuple[str, str]]:
    """Games whose every face, script and meld is within its own limit, but not all together."""
    maze = "pattern: maze, spacing: 0.8mm, color: red, seed: '{{ card.n * 100 + index }}'"
    loop = "{% for a in range(3000) %}{% if a == card.n %}{{ a }}{% endif %}{% endfor %}"
    elements = {
        "patterns": f"each: range(20), {maze}",
        "texts": "each: range(2000), text: '{{ card.n }} {{ index }}'",
        "loops": f"each: range(50), text: '{loop}{{{{ index }}}}'",
    }
    field = "fields: {n: {kind: integer}}\n"
    cards = [f"{{name: C{n}, n: {n}, count: 2}}" for n in range(1000)]
    games = {}
    for name, element in elements.items():
        (parts / f"{name}.yaml").write_text(f"front: {{a: {{{element}}}}}", encoding="utf-8")
        theme = f"theme: {{template: parts/{name}.yaml}}"
        games[f"a whole game of {name}"] = field + theme, ", ".join(cards)
    worded = ", ".join(f"{{name: C{n}, n: {n}, effects: [e]}}" for n in range(5000))
    games["a whole game of wordings"] = f"{field}effects: {{e: {{text: '{loop}'}}}}", worded
    guard = "run: n, size: {min: 3}, expect: {mean_score: {min: 0}}"
    melds = "".join(
        f"  m{n}: {{hand: 12, score: {{sum: n, by_size: {{4: {n}}}}}, {guard}}}\n"
        for n in range(500)
    )
    games["a whole game of melds"] = f"{field}melds:\n{melds}", ", ".join(cards[:40])
    return games


def _png_start(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)

    header = b"IHDR" + side.to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(side)))


if __name__ == "__main__":
    write_refused(Path(sys.argv[1]))
