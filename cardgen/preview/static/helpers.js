// Helpers that make elements and send requests. Text only ever becomes text nodes.

export const $ = (selector) => document.querySelector(selector);

/** make("p.note", "words", child). Empty children are left out. */
export function make(what, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
  return element;
}

export const address = (route, query) => `${route}?${new URLSearchParams(query)}`;

const ENDED = "the preview has ended; run cardgen preview again";

/** Fetch from the server. A failure throws its reason, with `refused` if the server gave it. */
export async function request(route, query) {
  const response = await fetch(address(route, query)).catch(() => {
    throw new Error(ENDED);
  });
  if (response.ok) return response;
  throw Object.assign(new Error(await response.text()), { refused: response.status === 409 });
}

export const fetchJson = async (route, query) => (await request(route, query)).json();

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const sentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;

/** Pixels for a picture this long on screen, in steps, so that a resize seldom draws it again. */
export function pixelsFor(length) {
  const wanted = Math.max(length * Math.max(devicePixelRatio, 1.5), 100);
  return Math.min(Math.round(1.25 ** Math.ceil(Math.log(wanted) / Math.log(1.25))), 3000);
}

/** Replace the options of a menu, which keeps its choice if it still can. */
export function setOptions(select, options) {
  const chosen = select.value;
  if (!hasChanged(select, options)) return;
  select.replaceChildren(...options.map(({ id, name }) => new Option(name, id)));
  if (options.some(({ id }) => id === chosen)) select.value = chosen;
}

const shown = new WeakMap();

/** Whether an element last showed other data. One that is left alone keeps its focus and scroll. */
export function hasChanged(element, data) {
  const before = shown.get(element);
  shown.set(element, JSON.stringify(data));
  return before !== shown.get(element);
}

export function prepareDialog(dialog) {
  dialog.querySelector(".close").onclick = () => dialog.close();
  dialog.onmousedown = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
}
