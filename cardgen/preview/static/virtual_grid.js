// A scrolling grid of tiles under headings. Only those in view are in the document.

import { make, styled } from "./helpers.js";

const PAD = 24;
const GAP = 18;
const HEADING = 46;
const CAPTION = 26;
const AHEAD = 200; // Pixels above and below the view that are filled too.

export class VirtualGrid {
  #rows = [];
  #places = new Map(); // By key: an item, with its row and its box.
  #elements = new Map();
  #sections = [];
  #current = null; // The key of the one tile that Tab reaches.
  #cutShort = null; // The scroll positions `from` and `to`, if the grid shrank beneath the view.

  /** `tiles` has create(item), update(element, item, box) and drop(element). Items have keys. */
  constructor(scroller, tiles) {
    this.scroller = scroller;
    this.tiles = tiles;
    this.surface = scroller.appendChild(make("div.surface"));
    scroller.tabIndex = -1; // It holds the focus while it has no tiles.
    scroller.onscroll = () => this.#fill(false);
    scroller.onkeydown = (event) => this.#move(event);
    scroller.addEventListener("focusin", ({ target }) => this.#choose(target.dataset.key));
    new ResizeObserver(() => this.show(this.#sections)).observe(scroller);
  }

  /** Each section has a key, name, note, items, and its tiles' width and aspect. */
  show(sections, fromTop = false) {
    this.#sections = sections;
    if (!this.scroller.clientWidth) return;
    const top = this.scroller.scrollTop;
    const inView = top && !fromTop ? this.#within(top, top + this.scroller.clientHeight) : [];
    const focused = this.scroller.contains(document.activeElement);
    const before = this.#keys();
    this.#arrange();
    if (!fromTop && !this.#places.has(this.#current)) this.#current = this.#successor(before);
    // Most of the view stays still, whatever was added, moved or removed above it.
    const shifts = inView
      .filter(({ item }) => this.#places.has(item.key))
      .map(({ item, y }) => this.#places.get(item.key).y - y)
      .sort((a, b) => a - b);
    let wanted = top + (shifts[shifts.length >> 1] ?? 0);
    if (this.#cutShort?.to === top) wanted = this.#cutShort.from; // Nobody has scrolled since.
    if (fromTop) wanted = 0;
    this.scroller.scrollTop = wanted;
    const to = this.scroller.scrollTop;
    this.#cutShort = to < wanted - 1 ? { from: wanted, to } : null;
    this.#fill(true);
    if (focused) this.focusCurrent();
  }

  /** Give the focus to the tile that Tab reaches, without scrolling. */
  focusCurrent() {
    (this.#elements.get(this.#current) ?? this.scroller).focus({ preventScroll: true });
  }

  #keys() {
    return this.#rows.flat().flatMap(({ item }) => (item.heading ? [] : [item.key]));
  }

  /** The key of the tile that took the place of the current one, among the keys `before`. */
  #successor(before) {
    if (!before.includes(this.#current)) return null;
    const keys = this.#keys();
    const earlier = before.slice(0, before.indexOf(this.#current));
    const previous = earlier.findLast((key) => this.#places.has(key));
    return keys[keys.indexOf(previous) + 1] ?? previous;
  }

  focus(key) {
    if (!this.#places.has(key)) return this.focusCurrent();
    this.#current = key;
    this.#fill(false);
    this.#elements.get(key).focus({ preventScroll: true });
    this.#elements.get(key).scrollIntoView({ block: "nearest" });
  }

  #arrange() {
    const pad = this.scroller.clientWidth < 500 ? PAD / 2 : PAD;
    const room = this.scroller.clientWidth - 2 * pad;
    this.#rows = [];
    let y = 4;
    for (const section of this.#sections) {
      const item = { key: `heading ${section.key}`, heading: section };
      this.#rows.push([{ item, x: pad, y, width: room, height: HEADING }]);
      y += HEADING;
      const across = Math.max(Math.round((room + GAP) / (section.width + GAP)), 1);
      const width = Math.floor((room + GAP) / across - GAP);
      const height = Math.round(Math.min(width / section.aspect, 4 * width)) + CAPTION;
      for (let first = 0; first < section.items.length; first += across) {
        const items = section.items.slice(first, first + across);
        this.#rows.push(
          items.map((item, n) => ({ item, x: pad + n * (width + GAP), y, width, height })),
        );
        y += height + GAP / 2;
      }
    }
    this.#places = new Map(this.#rows.flat().map((place) => [place.item.key, place]));
    this.surface.style.height = `${y + PAD}px`;
  }

  #within(top, bottom) {
    return this.#rows.filter(([{ y, height }]) => y + height > top && y < bottom).flat();
  }

  #fill(afresh) {
    const { scrollTop, clientHeight } = this.scroller;
    const wanted = new Set(this.#within(scrollTop - AHEAD, scrollTop + clientHeight + AHEAD));
    if (!this.#places.has(this.#current)) {
      this.#current = [...wanted].find(({ item }) => !item.heading)?.item.key;
    }
    if (this.#current) wanted.add(this.#places.get(this.#current));
    for (const [key, element] of this.#elements) {
      if (wanted.has(this.#places.get(key))) continue;
      if (element.dataset.key) this.tiles.drop(element);
      element.remove();
      this.#elements.delete(key);
    }
    for (const place of wanted) {
      if (afresh || !this.#elements.has(place.item.key)) this.#put(place);
    }
    this.#choose(this.#current);
  }

  #put({ item, x, y, width, height }) {
    let element = this.#elements.get(item.key);
    if (!element) {
      element = item.heading ? make("h2.heading") : this.tiles.create(item);
      if (!item.heading) element.dataset.key = item.key;
      this.#elements.set(item.key, this.surface.appendChild(element));
    }
    styled(element, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    if (!item.heading) this.tiles.update(element, item, [width, height - CAPTION]);
    else element.replaceChildren(make("span", item.heading.name), make("small", item.heading.note));
  }

  #choose(key) {
    this.#current = key ?? this.#current;
    for (const [each, element] of this.#elements) {
      if (element.dataset.key) element.tabIndex = each === this.#current ? 0 : -1;
    }
  }

  #move(event) {
    const place = this.#places.get(event.target.dataset.key);
    if (!place || event.altKey || event.metaKey) return;
    const rows = this.#rows.filter(([{ item }]) => !item.heading);
    const all = rows.flat();
    const row = rows.findIndex((places) => places.includes(place));
    const down = (by) => {
      const places = rows[Math.max(Math.min(row + by, rows.length - 1), 0)];
      return places[rows[row].indexOf(place)] ?? places.at(-1);
    };
    const page = Math.max(Math.floor(this.scroller.clientHeight / place.height), 1);
    const target = {
      ArrowLeft: all[all.indexOf(place) - 1],
      ArrowRight: all[all.indexOf(place) + 1],
      ArrowUp: down(-1),
      ArrowDown: down(1),
      PageUp: down(-page),
      PageDown: down(page),
      Home: all[0],
      End: all.at(-1),
    }[event.key];
    if (!target) return;
    event.preventDefault();
    this.focus(target.item.key);
  }
}
