// The panel that lists what the last change did to the cards.

import { $, hasChanged, make } from "./helpers.js";

const MOST_LISTED = 6;
const LONGEST_VALUE = 90;

export function showEdits(game, open) {
  const marked = game.components.filter((component) => component.mark);
  const total = marked.length + game.removed.length;
  const listed = marked.slice(0, MOST_LISTED);
  if (!hasChanged($("#edits"), [game.edited, total, listed.map(({ key, edits }) => [key, edits])]))
    return;
  const items = listed.map((component) => {
    const name = make("button.link", component.name);
    name.onclick = () => open(component.key);
    return make("li", name, make("span.tag", component.mark), editRows(component));
  });
  for (const name of game.removed.slice(0, MOST_LISTED)) {
    items.push(make("li", make("s", name), make("span.tag", "removed")));
  }
  if (total > items.length) items.push(make("li.quiet", `and ${total - items.length} more`));
  const heading = make("h2.heading", make("span", "Last change"), make("small", game.edited));
  const panel = make("section.panel", heading, make("ul", items));
  $("#edits").replaceChildren(...(total ? [panel] : []));
}

export function editRows(component) {
  return Object.entries(component.edits).map(([key, values]) => {
    const [was, now] = excerpts(...values.map(words));
    return make("p.edit", make("span.quiet", `${key} `), make("del", was), " → ", make("ins", now));
  });
}

function words(value) {
  if (value === null || value.length === 0) return "none";
  if (typeof value !== "object") return String(value);
  return Object.values(value).map(words).join(", ");
}

/** Shorten two texts, starting just before they first differ. */
function excerpts(was, now) {
  let same = 0;
  while (same < was.length && was[same] === now[same]) same += 1;
  const start = same > 30 ? was.lastIndexOf(" ", same - 12) + 1 : 0;
  const end = start + LONGEST_VALUE;
  const cut = (text) => (start ? "…" : "") + text.slice(start, end) + (text[end] ? "…" : "");
  return [was, now].map(cut);
}
