// The diagnostics, over whatever is on show, and the status beside the title.

import { $, counted, hasChanged, make, styled } from "./helpers.js";

const SEVERITIES = ["error", "warning", "note"];
const panel = $("#problems");
let errors = "";

// The last row of cards can be scrolled clear of the panel.
const leaveRoom = () => styled($("main"), { "--covered": `${panel.offsetHeight}px` });
new ResizeObserver(leaveRoom).observe(panel);

export function showProblems({ problems, behind, checking }, open) {
  const { counts, shown } = problems;
  const present = SEVERITIES.filter((severity) => counts[severity]);
  const summary = present.map((severity) => counted(counts[severity], severity)).join(", ");
  if (counts.error || counts.warning) showStatus(present[0], summary);
  else showStatus(checking ? "busy" : "good", checking ? "Checking…" : "No problems");
  if (!hasChanged(panel, [problems, behind])) return;
  panel.hidden = !present.length;
  panel.dataset.severity = present[0];
  const note = behind && make("span.quiet", "Showing the last save that worked.");
  panel.firstElementChild.replaceChildren(make("strong", summary), note || "");
  const more = present.reduce((sum, severity) => sum + counts[severity], 0) - shown.length;
  const rest = more ? [make("li.quiet", `and ${more.toLocaleString("en")} more`)] : [];
  const items = shown.map((problem) => problemItem(problem, open));
  panel.lastElementChild.replaceChildren(...items, ...rest);
  // It opens for new errors and closes when they are mended; between, it stays as it was left.
  const messages = shown.filter((p) => p.severity === "error").map((p) => p.message);
  const now = messages.join();
  if (now !== errors) panel.open = Boolean(now);
  errors = now;
}

export function showStatus(kind, text) {
  if (!hasChanged($("#status"), [kind, text])) return;
  $("#status").dataset.severity = kind;
  $("#status").textContent = text;
}

/** With `open`, a problem of a card links to that card. */
export function problemItem({ severity, code, message, place, source, hint, key, name }, open) {
  const link = open && key && make("button.link", `Show ${name}`);
  if (link) link.onclick = () => open(key);
  const item = make(
    "li.problem",
    make("p.message", message),
    make("p.place", `${severity}[${code}]`, place && ` · ${place}`, link && " · ", link),
    source?.some(Boolean) &&
      make("pre", source[0], source[1] && make("mark", source[1]), source[2]),
    hint && make("p.hint", hint),
  );
  item.dataset.severity = severity;
  return item;
}
