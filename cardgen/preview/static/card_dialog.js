// The dialog that shows one card large, with its back, fields and diagnostics.

import { $, make, prepareDialog } from "./helpers.js";
import { editRows } from "./last_change.js";
import { makeFace, showFace } from "./face_images.js";
import { problemItem } from "./diagnostics.js";

// The widths of window at which cards.css moves the back, and then the facts, beside the front.
const NARROW = 860;
const WIDE = 1200;

export class CardDialog {
  #dialog = $("#card-dialog");
  #sides = [makeFace(), makeFace()];
  #component = null;
  #state = null;
  #deleted = false; // A save removed the component, and the dialog still shows it as it was.

  constructor(gallery) {
    this.gallery = gallery;
    prepareDialog(this.#dialog);
    $("#sides").append(...this.#sides);
    $("#previous").onclick = () => this.#step(-1);
    $("#next").onclick = () => this.#step(1);
    $("#card-dialog-guides").oninput = ({ target }) => {
      $("#guides").checked = target.checked;
      gallery.draw();
      this.#draw();
    };
    this.#dialog.onkeydown = ({ key }) => this.#step({ ArrowLeft: -1, ArrowRight: 1 }[key]);
    this.#dialog.onclose = () => gallery.grid.focus(this.#component.key);
    addEventListener("resize", () => this.#draw());
  }

  open(key) {
    const component = this.gallery.game.components.find((component) => component.key === key);
    if (!component) return;
    this.#component = component;
    this.#setDeleted(false);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#draw();
  }

  /** Update after a save. A card is followed to its new name or deck. */
  show(state) {
    this.#state = state;
    if (!this.#dialog.open) return;
    const { components } = this.gallery.game;
    const { key, name } = this.#component;
    const component =
      components.find((component) => component.key === key) ??
      components.find((component) => component.edits?.name?.[0] === name) ??
      components.find((component) => component.edits?.deck && component.name === name);
    if (component) this.open(component.key);
    else this.#setDeleted(true);
  }

  #setDeleted(deleted) {
    this.#deleted = deleted;
    $("#deleted").hidden = !deleted;
    $("#deleted").textContent = deleted ? `${this.#component.name} was deleted from the game.` : "";
  }

  /** Go to the next card that passes the filters, or the one before. The open card may not pass. */
  #step(by) {
    const { components } = this.gallery;
    if (!by || !components.length) return;
    const { index } = this.#component;
    const next = this.#deleted ? index : index + 1;
    const target =
      by > 0
        ? (components.find((component) => component.index >= next) ?? components[0])
        : (components.findLast((component) => component.index < index) ?? components.at(-1));
    this.open(target.key);
  }

  #draw() {
    if (!this.#dialog.open || this.#deleted) return;
    const { game } = this.gallery;
    const component = this.#component;
    const guides = ($("#card-dialog-guides").checked = $("#guides").checked);
    const [width, height] = faceRoom();
    const group = game.groups.get(component.group);
    const box = group.kind === "token" ? [Math.min(width, 360), 360] : [width, height];
    $("#card-dialog-name").textContent = component.name;
    this.#sides[1].hidden = !component.two_sided;
    for (const [side, face] of this.#sides.entries()) {
      if (!face.hidden) showFace(face, game, component, { box, back: side === 1, guides });
    }
    const facts = [
      ...(group.kind === "card" ? [["Deck", group.name]] : []),
      ["Copies", String(component.count)],
      ...component.facts,
      ["Written in", component.place],
    ];
    const { behind, problems } = this.#state;
    const isOwn = (p) => (behind ? p.severity === "error" : p.key === component.key);
    const own = problems.shown.filter(isOwn);
    const unlisted = !own.length && problems.flags[component.key];
    const terms = facts.flatMap(([name, value]) => [make("dt", name), make("dd", value)]);
    const parts = [
      own.length && make("ol.own-problems", own.slice(0, 5).map((p) => problemItem(p))),
      unlisted && make("p.edited", "Its problem is not among those listed. Run cardgen check."),
      component.mark && make("div.edited", make("span.tag", component.mark), editRows(component)),
      make("dl", terms),
      guides && !component.shape && legend(),
    ];
    $("#about").replaceChildren(...parts.filter(Boolean));
  }
}

/** The width and height that each side of a card may take. */
function faceRoom() {
  const height = Math.min(innerHeight - 170, 680);
  if (innerWidth < NARROW) return [innerWidth - 64, height];
  return [(Math.min(innerWidth, 1400) - (innerWidth < WIDE ? 110 : 420)) / 2, height];
}

function legend() {
  const trim = make("li.trim-key", "Trim: where the card is cut");
  const safe = make("li.safe-key", "Safe area: ⅛ in inside the trim");
  return make("ul.legend", trim, safe);
}
