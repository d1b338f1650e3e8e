// The cards by deck, with their search and filters.

import { $, make, offer } from "./basics.js";
import { dropFace, makeFace, showFace } from "./faces.js";
import { Grid } from "./grid.js";

const TOKEN_SHARE = 0.7; // Of a card's width.
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class Gallery {
  game = null;
  flags = {};
  pieces = []; // Those that pass the filters.

  constructor(open) {
    this.grid = new Grid($("#gallery"), {
      create: (piece) => {
        const tile = make("button.tile", make("span.stand", makeFace()), make("span.caption"));
        tile.onclick = () => open(piece.key);
        return tile;
      },
      update: (tile, piece, box) => this.#update(tile, piece, box),
      drop: (tile) => dropFace(tile.querySelector(".face")),
    });
    for (const id of ["search", "deck", "type", "changed"])
      $(`#${id}`).oninput = () => this.draw(true);
    for (const id of ["backs", "guides", "zoom"]) $(`#${id}`).oninput = () => this.draw();
  }

  show(game, flags) {
    Object.assign(this, { game, flags });
    const decks = [...game.groups.values()].map(({ id, name }) => ({ id, name }));
    offer($("#deck"), [{ id: "", name: "All decks" }, ...decks]);
    offer($("#type"), [{ id: "", name: "All types" }, ...game.types]);
    $("#deck").hidden = decks.length < 2;
    $("#type").hidden = !game.types.length;
    this.draw();
  }

  draw(fromTop = false) {
    if (!this.game) return;
    this.pieces = this.game.pieces.filter(this.#filter());
    const sections = new Map();
    for (const piece of this.pieces) {
      if (!sections.has(piece.group)) sections.set(piece.group, this.#section(piece.group));
      sections.get(piece.group).items.push(piece);
    }
    this.grid.show([...sections.values()], fromTop);
    $("#no-cards").hidden = this.pieces.length > 0;
    $("#no-cards").textContent = this.game.pieces.length ? "No card matches." : "No cards yet.";
  }

  #filter() {
    const words = folded($("#search").value).split(/\s+/).filter(Boolean);
    const [deck, type, changed] = [$("#deck").value, $("#type").value, $("#changed").checked];
    const text = (piece) =>
      (piece.words ??= folded([piece.name, ...piece.facts.map(searchable)].join("\n")));
    return (piece) =>
      (!deck || deck === piece.group) &&
      (!type || piece.types.includes(type)) &&
      (!changed || piece.mark) &&
      words.every((word) => text(piece).includes(word));
  }

  #section(id) {
    const { kind, name, note, size } = this.game.groups.get(id);
    const aspect = size[0] / size[1];
    const share = kind === "token" ? TOKEN_SHARE : Math.min(Math.max(aspect, 1), 2);
    const width = $("#zoom").value * share;
    return { key: JSON.stringify(id), name, note, aspect, width, items: [] };
  }

  #update(tile, piece, box) {
    const flag = this.flags[piece.key];
    tile.dataset.mark = flag && flag !== "note" ? flag : (piece.mark ?? "");
    const caption = [
      make("span.name", piece.name),
      piece.count !== 1 && make("span.copies", `×${piece.count}`),
      tile.dataset.mark && make("span.tag", tile.dataset.mark),
    ].filter(Boolean);
    tile.lastChild.replaceChildren(...caption);
    tile.ariaLabel = caption.map((part) => part.textContent).join(", ");
    const [back, guides] = [$("#backs").checked, $("#guides").checked];
    showFace(tile.querySelector(".face"), this.game, piece, { box, back, guides });
  }
}

// A field that is true is found by its name, as a designer thinks of it.
function searchable([name, value]) {
  return value === "true" ? name : value;
}
