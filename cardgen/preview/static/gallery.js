// The cards by deck, with their search and filters.

import { $, make, setOptions } from "./helpers.js";
import { dropFace, makeFace, showFace } from "./face_images.js";
import { VirtualGrid } from "./virtual_grid.js";

const TOKEN_SHARE = 0.7; // Of a card's width.
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class Gallery {
  game = null;
  flags = {};
  components = []; // Those that pass the filters.

  constructor(open) {
    this.grid = new VirtualGrid($("#gallery"), {
      create: (component) => {
        const tile = make("button.tile", make("span.image-box", makeFace()), make("span.caption"));
        tile.onclick = () => open(component.key);
        return tile;
      },
      update: (tile, component, box) => this.#update(tile, component, box),
      drop: (tile) => dropFace(tile.querySelector(".face")),
    });
    for (const id of ["search", "deck", "type", "changed"])
      $(`#${id}`).oninput = () => this.draw(true);
    for (const id of ["backs", "guides", "zoom"]) $(`#${id}`).oninput = () => this.draw();
  }

  show(game, flags) {
    Object.assign(this, { game, flags });
    const decks = [...game.groups.values()].map(({ id, name }) => ({ id, name }));
    setOptions($("#deck"), [{ id: "", name: "All decks" }, ...decks]);
    setOptions($("#type"), [{ id: "", name: "All types" }, ...game.types]);
    $("#deck").hidden = decks.length < 2;
    $("#type").hidden = !game.types.length;
    this.draw();
  }

  draw(fromTop = false) {
    if (!this.game) return;
    this.components = this.game.components.filter(this.#filter());
    const sections = new Map();
    for (const component of this.components) {
      const { group } = component;
      if (!sections.has(group)) sections.set(group, this.#section(group));
      sections.get(group).items.push(component);
    }
    this.grid.show([...sections.values()], fromTop);
    $("#no-cards").hidden = this.components.length > 0;
    $("#no-cards").textContent = this.game.components.length ? "No card matches." : "No cards yet.";
  }

  #filter() {
    const words = folded($("#search").value).split(/\s+/).filter(Boolean);
    const [deck, type, changed] = [$("#deck").value, $("#type").value, $("#changed").checked];
    const text = (component) =>
      (component.words ??= folded([component.name, ...component.facts.map(searchable)].join("\n")));
    return (component) =>
      (!deck || deck === component.group) &&
      (!type || component.types.includes(type)) &&
      (!changed || component.mark) &&
      words.every((word) => text(component).includes(word));
  }

  #section(id) {
    const { kind, name, note, size } = this.game.groups.get(id);
    const aspect = size[0] / size[1];
    const share = kind === "token" ? TOKEN_SHARE : Math.min(Math.max(aspect, 1), 2);
    const width = $("#zoom").value * share;
    return { key: JSON.stringify(id), name, note, aspect, width, items: [] };
  }

  #update(tile, component, box) {
    const flag = this.flags[component.key];
    tile.dataset.mark = flag && flag !== "note" ? flag : (component.mark ?? "");
    const caption = [
      make("span.name", component.name),
      component.count !== 1 && make("span.copies", `×${component.count}`),
      tile.dataset.mark && make("span.tag", tile.dataset.mark),
    ].filter(Boolean);
    tile.lastChild.replaceChildren(...caption);
    tile.ariaLabel = caption.map((part) => part.textContent).join(", ");
    const [back, guides] = [$("#backs").checked, $("#guides").checked];
    showFace(tile.querySelector(".face"), this.game, component, { box, back, guides });
  }
}

// A field that is true is found by its name, as a designer thinks of it.
function searchable([name, value]) {
  return value === "true" ? name : value;
}
