// The dialog that shows one card large, with its back, fields and diagnostics.

import { $, make, prepareDialog } from "./helpers.js";
import { editRows } from "./last_change.js";
import { makeFace, showFace } from "./face_images.js";
import { problemItem } from "./diagnostics.js";

const NARROW = 860;

export class CardDialog {
  #dialog = $("#card-dialog");
  #sides = [makeFace(), makeFace()];
  #component = null;
  #state = null;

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
    this.#component = this.gallery.game.components.find((component) => component.key === key);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#draw();
  }

  /** Update after a save. A card whose name has gone is replaced by the one in its place. */
  show(state) {
    this.#state = state;
    if (!this.#dialog.open) return;
    const { components } = this.gallery.game;
    const { key, name, index } = this.#component;
    const component =
      components.find((component) => component.key === key) ??
      components.find((component) => component.edits?.name?.[0] === name) ??
      components[Math.min(index, components.length - 1)];
    if (component) this.open(component.key);
    else this.#dialog.close();
  }

  #step(by) {
    const { components } = this.gallery;
    const at = components.indexOf(this.#component);
    if (by && components.length) this.open(components.at((at + by) % components.length).key);
  }

  #draw() {
    if (!this.#dialog.open) return;
    const { game } = this.gallery;
    const component = this.#component;
    const guides = ($("#card-dialog-guides").checked = $("#guides").checked);
    const width = innerWidth < NARROW ? innerWidth - 64 : (Math.min(innerWidth, 1400) - 420) / 2;
    const box = component.shape
      ? [Math.min(width, 360), 360]
      : [width, Math.min(innerHeight - 170, 680)];
    $("#card-dialog-name").textContent = component.name;
    this.#sides[1].hidden = Boolean(component.shape);
    for (const [side, face] of this.#sides.entries()) {
      if (!face.hidden) showFace(face, game, component, { box, back: side === 1, guides });
    }
    const facts = [
      ...(component.shape ? [] : [["Deck", game.groups.get(component.group).name]]),
      ["Copies", String(component.count)],
      ...component.facts,
      ["Written in", component.place],
    ];
    const { behind, problems } = this.#state;
    const isOwn = (p) => (behind ? p.severity === "error" : p.key === component.key);
    const own = problems.shown.filter(isOwn);
    const terms = facts.flatMap(([name, value]) => [make("dt", name), make("dd", value)]);
    const parts = [
      own.length && make("ol.own-problems", own.slice(0, 5).map(problemItem)),
      component.mark && make("div.edited", make("span.tag", component.mark), editRows(component)),
      make("dl", terms),
      guides && !component.shape && legend(),
    ];
    $("#about").replaceChildren(...parts.filter(Boolean));
  }
}

function legend() {
  const trim = make("li.trim-key", "Trim: where the card is cut");
  const safe = make("li.safe-key", "Safe area: ⅛ in inside the trim");
  return make("ul.legend", trim, safe);
}
