// The cards by deck, with their search and filters.

import { $, make, setOptions } from "./helpers.js";
import { dropFace, makeFace, showFace } from "./face_images.js";
import { Search } from "./search.js";
import { VirtualGrid } from "./virtual_grid.js";

const TOKEN_SHARE = 0.7; // Of a card's width.
const hasProblem = (flag) => flag === "error" || flag === "warning";

export class Gallery {
  game = null;
  flags = {};
  components = []; // Those that pass the filters.
  #search = new Search(() => this.draw());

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
    for (const id of ["search", "deck", "type", "changed", "faulty"])
      $(`#${id}`).oninput = () => this.draw(true);
    for (const id of ["backs", "guides", "zoom"]) $(`#${id}`).oninput = () => this.draw();
  }

  show(game, state) {
    Object.assign(this, { game, flags: state.problems.flags });
    this.#search.show(state);
    const decks = [...game.groups.values()].map(({ id, name }) => ({ id, name }));
    setFilter($("#deck"), "All decks", decks.length > 1 || $("#deck").value ? decks : []);
    setFilter($("#type"), "All types", game.types);
    const faulty = Object.values(this.flags).some(hasProblem);
    $("#faulty").parentElement.hidden = !faulty && !$("#faulty").checked;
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
    $("#no-cards").textContent = this.#whyEmpty();
  }

  #whyEmpty() {
    if (!this.game.components.length) return "No cards yet.";
    if ($("#faulty").checked && !Object.values(this.flags).some(hasProblem))
      return "No card has a problem.";
    return $("#search").value.trim() && this.#search.waiting ? "Searching…" : "No card matches.";
  }

  #filter() {
    const matches = this.#search.matcher($("#search").value, this.game);
    const [deck, type] = [$("#deck").value, $("#type").value];
    const [changed, faulty] = [$("#changed").checked, $("#faulty").checked];
    return (component) =>
      (!deck || deck === component.group) &&
      (!type || component.types.includes(type)) &&
      (!changed || component.mark) &&
      (!faulty || hasProblem(this.flags[component.key])) &&
      matches(component);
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
    tile.dataset.mark = hasProblem(flag) ? flag : (component.mark ?? "");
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

/** Fill a filter's menu. Its choice stays on it even when a save has removed its last card. */
function setFilter(select, all, options) {
  const gone = select.value && !options.some(({ id }) => id === select.value);
  const kept = gone ? [{ id: select.value, name: select.selectedOptions[0].text }] : [];
  setOptions(select, [{ id: "", name: all }, ...options, ...kept]);
  select.hidden = select.length < 2;
}
