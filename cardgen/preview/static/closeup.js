// One card, large, beside its back and what is known of it.

import { $, make, prepareDialog } from "./basics.js";
import { editRows } from "./edits.js";
import { makeFace, showFace } from "./faces.js";
import { problemItem } from "./problems.js";

const NARROW = 860;

export class Closeup {
  #dialog = $("#closeup");
  #sides = [makeFace(), makeFace()];
  #piece = null;
  #state = null;

  constructor(gallery) {
    this.gallery = gallery;
    prepareDialog(this.#dialog);
    $("#sides").append(...this.#sides);
    $("#previous").onclick = () => this.#step(-1);
    $("#next").onclick = () => this.#step(1);
    $("#closeup-guides").oninput = ({ target }) => {
      $("#guides").checked = target.checked;
      gallery.draw();
      this.#draw();
    };
    this.#dialog.onkeydown = ({ key }) => this.#step({ ArrowLeft: -1, ArrowRight: 1 }[key]);
    this.#dialog.onclose = () => gallery.grid.focus(this.#piece.key);
    addEventListener("resize", () => this.#draw());
  }

  open(key) {
    this.#piece = this.gallery.game.pieces.find((piece) => piece.key === key);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#draw();
  }

  /** After a save. A card whose name has gone gives way to what is in its place. */
  show(state) {
    this.#state = state;
    if (!this.#dialog.open) return;
    const { pieces } = this.gallery.game;
    const { key, name, index } = this.#piece;
    const piece =
      pieces.find((piece) => piece.key === key) ??
      pieces.find((piece) => piece.edits?.name?.[0] === name) ??
      pieces[Math.min(index, pieces.length - 1)];
    if (piece) this.open(piece.key);
    else this.#dialog.close();
  }

  #step(by) {
    const { pieces } = this.gallery;
    const at = pieces.indexOf(this.#piece);
    if (by && pieces.length) this.open(pieces.at((at + by) % pieces.length).key);
  }

  #draw() {
    if (!this.#dialog.open) return;
    const { game } = this.gallery;
    const piece = this.#piece;
    const guides = ($("#closeup-guides").checked = $("#guides").checked);
    const width = innerWidth < NARROW ? innerWidth - 64 : (Math.min(innerWidth, 1400) - 420) / 2;
    const box = piece.shape
      ? [Math.min(width, 360), 360]
      : [width, Math.min(innerHeight - 170, 680)];
    $("#closeup-name").textContent = piece.name;
    this.#sides[1].hidden = Boolean(piece.shape);
    for (const [side, face] of this.#sides.entries()) {
      if (!face.hidden) showFace(face, game, piece, { box, back: side === 1, guides });
    }
    const facts = [
      ...(piece.shape ? [] : [["Deck", game.groups.get(piece.group).name]]),
      ["Copies", String(piece.count)],
      ...piece.facts,
      ["Written in", piece.place],
    ];
    const { behind, problems } = this.#state;
    const own = problems.shown.filter((p) =>
      behind ? p.severity === "error" : p.key === piece.key,
    );
    const parts = [
      own.length && make("ol.own-problems", own.slice(0, 5).map(problemItem)),
      piece.mark && make("div.edited", make("span.tag", piece.mark), editRows(piece)),
      make(
        "dl",
        facts.flatMap(([name, value]) => [make("dt", name), make("dd", value)]),
      ),
      guides && !piece.shape && legend(),
    ];
    $("#about").replaceChildren(...parts.filter(Boolean));
  }
}

function legend() {
  return make(
    "ul.legend",
    make("li.trim-key", "Trim: where the card is cut"),
    make("li.safe-key", "Safe area: ⅛ in inside the trim"),
  );
}
