// Matches what is typed in the search box against what cards print, and their fields.

import { fetchJson } from "./helpers.js";

const NUMBER = /^[-+]?\d+(\.\d+)?$/;
// These scripts have no spaces, so one between their letters is only the end of a line.
const UNSPACED = "[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Thai}]";
const LINE_END = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, "gu");

export class Search {
  #printed = null; // By a component's key, the text on its faces.
  #loaded = null; // The version of that.
  #asked = null;
  #wanted = null;
  #checking = false;
  #texts = new WeakMap();

  /** `redraw` is called when the printed text arrives. */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Whether the text of the latest save is still to come. */
  get waiting() {
    return this.#checking || this.#loaded !== this.#wanted;
  }

  show({ run, faces_snapshot, checking }) {
    this.#wanted = `${run} ${faces_snapshot}`;
    this.#checking = checking;
  }

  /** A test of whether one of the game's components matches every term of the query. */
  matcher(query, game) {
    const words = folded(query).split(/[\s:=]+/).filter(Boolean);
    if (!words.length) return () => true;
    this.#load();
    const tests = terms(words, game);
    return (component) => tests.every((test) => test(this.#textOf(component, game)));
  }

  async #load() {
    const version = this.#wanted;
    if (version === this.#asked) return;
    this.#asked = version;
    const printed = await fetchJson("/printed").catch(() => null);
    if (version !== this.#asked) return;
    if (!printed) return void (this.#asked = null); // The next key or save asks again.
    [this.#printed, this.#loaded, this.#texts] = [printed, version, new WeakMap()];
    this.redraw();
  }

  #textOf(component, game) {
    if (!this.#texts.has(component)) {
      const types = game.types.filter(({ id }) => component.types.includes(id));
      const lines = [
        component.name,
        ...types.map(({ name }) => name),
        ...component.fields.map((field) => field.join(" ")),
        this.#printed?.[component.key] ?? "",
      ];
      this.#texts.set(component, folded(lines.join("\n")).replace(LINE_END, ""));
    }
    return this.#texts.get(component);
  }
}

/** Text without what nobody types: case, accents, curly quotes, and hyphens within words. */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐–−]/g, "-")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, "")
    .replace(/[ :=]+/g, " ");
}

/** A test for each word. A field's label and the value after it, as in "strength 7", are one. */
function terms(words, game) {
  const fields = (game.fieldValues ??= fieldValues(game));
  const tests = [];
  for (let at = 0; at < words.length; at += 1) {
    const rest = words.slice(at);
    const field = fields.find(({ label, values }) => {
      const value = rest[label.length];
      if (!value || !label.every((word, n) => word === rest[n])) return false;
      return NUMBER.test(value) || values.some((known) => known.startsWith(value));
    });
    const term = rest.slice(0, field ? field.label.length + 1 : 1);
    const escaped = term.join(" ").replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const whole = field && NUMBER.test(term.at(-1)) ? "(?!\\.?\\d)" : ""; // 7 is not 70 or 7.5.
    const pattern = new RegExp(escaped + whole);
    tests.push((text) => pattern.test(text));
    at += term.length - 1;
  }
  return tests;
}

/** The words of each field's label, longest label first, with the values that it has. */
function fieldValues({ components }) {
  const fields = Map.groupBy(components.flatMap(({ fields }) => fields), ([label]) => label);
  return [...fields]
    .map(([label, pairs]) => ({
      label: folded(label).trim().split(" "),
      values: [...new Set(pairs.map(([, value]) => value))].map(folded),
    }))
    .sort((a, b) => b.label.length - a.label.length);
}
