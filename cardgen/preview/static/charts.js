// Draws the composition and odds charts, as rows of figures, bars and columns.

import { hasChanged, make, styled } from "./helpers.js";

const MOST_LABELS = 8;
const CHARTS = { rows, bars, columns, shares };

export function showPanels(box, panels, stale) {
  box.ariaBusy = stale;
  if (hasChanged(box, panels)) box.replaceChildren(...panels.map(panel));
}

function panel({ title, note, charts }) {
  return make(
    "section.panel",
    make("h2.heading", make("span", title), make("small", note)),
    charts.flatMap((chart) => [chart.title && make("h3", chart.title), CHARTS[chart.kind](chart)]),
  );
}

function value({ text, was }) {
  return make("span.value", was === null ? text : [make("del", was), make("ins", text)]);
}

function rows({ figures }) {
  const items = figures.map((figure) => make("li", make("span", figure.label), value(figure)));
  return make("ul.rows", items);
}

/** A bar, and a line where it used to end. */
function gauge(figure, figures) {
  const most = Math.max(...figures.flatMap(({ value, old }) => [value, old ?? 0])) || 1;
  const moved = figure.old !== null && Math.abs(figure.value - figure.old) > most / 100;
  const bar = styled(make("span.gauge", make("i"), moved && make("b")), {
    "--now": `${(100 * figure.value) / most}%`,
    "--old": `${(100 * figure.old) / most}%`,
  });
  return figure.color ? styled(bar, { "--bar": figure.color }) : bar;
}

function bars({ figures }) {
  const items = figures.map((f) => make("li", make("span", f.label), gauge(f, figures), value(f)));
  return make("ul.bars", items);
}

function columns({ figures }) {
  const longest = Math.max(...figures.map(({ label }) => label.length));
  const every = Math.ceil(figures.length / (longest > 4 ? MOST_LABELS / 2 : MOST_LABELS * 1.5));
  const peak = figures.reduce((best, figure) => (figure.value > best.value ? figure : best));
  const items = figures.map((figure, n) => {
    const { label, text, was } = figure;
    const labelled = figure.value && (figures.length <= MOST_LABELS || figure === peak);
    const bar = gauge(figure, figures);
    if (labelled) bar.append(make("span.top", text));
    const item = make("li", bar, make("span.axis", n % every === 0 && label));
    item.title = item.ariaLabel = `${label}: ${text}${was === null ? "" : `, was ${was}`}`;
    item.classList.toggle("moved", was !== null);
    return item;
  });
  return make("ul.columns", items);
}

function shares(chart) {
  const parts = chart.figures.map(({ value }) => styled(make("i"), { "flex-grow": value * 100 }));
  return make("div.shares", make("div.stacked-bar", parts), rows(chart));
}
