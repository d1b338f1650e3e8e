// What the last change did to the cards.

import { $, isNews, make } from "./basics.js";

const MOST_LISTED = 6;
const LONGEST_VALUE = 90;

export function showEdits(game, open) {
  const marked = game.pieces.filter((piece) => piece.mark);
  const total = marked.length + game.removed.length;
  const listed = marked.slice(0, MOST_LISTED);
  if (!isNews($("#edits"), [game.edited, total, listed.map(({ key, edits }) => [key, edits])]))
    return;
  const items = listed.map((piece) => {
    const name = make("button.link", piece.name);
    name.onclick = () => open(piece.key);
    return make("li", name, make("span.tag", piece.mark), editRows(piece));
  });
  for (const name of game.removed.slice(0, MOST_LISTED)) {
    items.push(make("li", make("s", name), make("span.tag", "removed")));
  }
  if (total > items.length) items.push(make("li.quiet", `and ${total - items.length} more`));
  const heading = make("h2.heading", make("span", "Last change"), make("small", game.edited));
  $("#edits").replaceChildren(
    ...(total ? [make("section.panel", heading, make("ul", items))] : []),
  );
}

export function editRows(piece) {
  return Object.entries(piece.edits).map(([key, values]) => {
    const [was, now] = excerpts(...values.map(words));
    return make("p.edit", make("span.quiet", `${key} `), make("del", was), " → ", make("ins", now));
  });
}

function words(value) {
  if (value === null || value.length === 0) return "none";
  if (typeof value !== "object") return String(value);
  return Object.values(value).map(words).join(", ");
}

/** Long texts start just before the place where they part. */
function excerpts(was, now) {
  let same = 0;
  while (same < was.length && was[same] === now[same]) same += 1;
  const start = same > 30 ? was.lastIndexOf(" ", same - 12) + 1 : 0;
  const end = start + LONGEST_VALUE;
  return [was, now].map(
    (t) => (start ? "…" : "") + t.slice(start, end) + (t.length > end ? "…" : ""),
  );
}
