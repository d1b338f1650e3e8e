// Draws the composition and odds charts, as rows of figures, bars and columns.

import { hasChanged, make, styled } from "./helpers.js";

const MOST_LABELS = 8; // Of more columns, only the highest has its figure on top.
const LABEL_GAP = 8; // The least pixels between two labels.
const CHARTS = { rows, bars, columns, shares };

export function showPanels(box, panels, stale) {
  box.ariaBusy = stale;
  if (!hasChanged(box, panels)) return;
  box.replaceChildren(...panels.map(panel));
  box.querySelectorAll(".columns").forEach(fitLabels);
}

const fitAllLabels = () => document.querySelectorAll(".columns").forEach(fitLabels);
addEventListener("resize", fitAllLabels);
document.fonts.addEventListener("loadingdone", fitAllLabels);

/** Hide the labels of a column chart that would run into another label, a column or the edge. */
function fitLabels(chart) {
  const all = (selector) => [...chart.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const [names, tops] = [all(".axis span"), all(".top")];
  for (const label of [...names, ...tops]) label.hidden = false;
  const widest = Math.max(...names.map((name) => boxOf(name).width));
  const every = Math.ceil((widest + LABEL_GAP) / (chart.clientWidth / names.length));
  const bars = all("i").map(boxOf);
  const placed = [];
  const highestFirst = tops.map((top) => [top, boxOf(top)]).sort(([, a], [, b]) => a.top - b.top);
  for (const [top, box] of highestFirst) {
    const near = (other, gap) => box.left < other.right + gap && other.left < box.right + gap;
    top.hidden =
      placed.some((other) => near(other, LABEL_GAP)) ||
      bars.some((bar) => near(bar, 0) && bar.top < box.bottom - 2);
    if (!top.hidden) placed.push(box);
  }
  const panel = boxOf(chart.closest(".panel"));
  const cut = names.map(boxOf).map((box) => box.left < panel.left || box.right > panel.right);
  const first = Math.max(cut.indexOf(false), 0);
  names.forEach((name, n) => (name.hidden = cut[n] || (n - first) % every !== 0));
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
  const peak = figures.reduce((best, figure) => (figure.value > best.value ? figure : best));
  const items = figures.map((figure) => {
    const { label, text, was } = figure;
    const bar = gauge(figure, figures);
    const labelled = figure.value && (figures.length <= MOST_LABELS || figure === peak);
    if (labelled) bar.append(make("span.top", text));
    const item = make("li", bar, make("span.axis", make("span", label)));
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
