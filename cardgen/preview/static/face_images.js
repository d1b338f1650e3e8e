// The pictures of cards: asked for in batches, and fetched only when their addresses change.

import { address, fetchJson, make, pixelsFor, styled } from "./helpers.js";

const BATCH = 100;
const waiting = new Map(); // By element: what it is to show.
let asking = false;
let latest = null; // The game last shown, which after a fault may be an earlier save.

export function makeFace() {
  return make("span.face", make("img"), make("span.trim"), make("span.safe"));
}

/** Show one side of a component of `game`, as large as fits in `box`. */
export function showFace(element, game, component, { box, back = false, guides = false }) {
  latest = game;
  const face = `${component.index}${back ? "b" : "f"}`;
  waiting.set(element, { game, component, face, back, box, guides: guides && !component.shape });
  element.dataset.shape = component.shape ?? "card";
  element.classList.toggle("turned", Boolean(component.turned));
  element.firstChild.alt = back ? `The back of ${component.name}` : component.name;
  if (!element.firstChild.src) fit(element, game.groups.get(component.group).size, box);
  if (!asking) queueMicrotask(askForFaces);
  asking = true;
}

export function dropFace(element) {
  waiting.delete(element);
  element.firstChild.removeAttribute("src"); // Cancels a picture that is still to come.
}

async function askForFaces() {
  while (waiting.size) {
    const { snapshot } = latest;
    const batch = [...waiting].slice(0, BATCH);
    const current = batch.filter(([, { game }]) => game.snapshot === snapshot);
    const faces = [...new Set(current.map(([, { face }]) => face))].join();
    // If it fails, a later save or the server's return will ask again.
    const found = faces && (await fetchJson("/faces", { snapshot, faces }).catch(() => null));
    for (const [element, wanted] of batch) {
      if (waiting.get(element) !== wanted) continue;
      waiting.delete(element);
      if (found && wanted.game.snapshot === snapshot) paint(element, wanted, found[wanted.face]);
    }
  }
  asking = false;
}

function paint(element, { game, component, back, box, guides }, face) {
  const margin = guides ? game.margin : 0;
  const size = face.size.map((side) => side + 2 * margin);
  const scale = fit(element, size, box);
  styled(element, { "--margin": `${margin * scale}px` });
  element.classList.toggle("guided", guides);
  const pixels = pixelsFor(Math.max(...size) * scale);
  const source = address("/picture", {
    address: face.address,
    pixels,
    ...(guides && { bleed: 1 }),
  });
  const image = element.firstChild;
  if (image.getAttribute("src") !== source || (image.complete && !image.naturalWidth)) {
    image.src = source;
  }
  const subject = `${component.key} ${back}`;
  if (element.subject === subject && element.address !== face.address) flash(element);
  Object.assign(element, { subject, address: face.address });
}

function fit(element, [width, height], box) {
  const scale = Math.min(box[0] / width, box[1] / height);
  styled(element, { width: `${width * scale}px`, height: `${height * scale}px` });
  return scale;
}

function flash(element) {
  element.classList.add("redrawn");
  element.onanimationend = () => element.classList.remove("redrawn");
}
