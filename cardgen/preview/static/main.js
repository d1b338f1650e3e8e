// Long-polls the server's state, and hands it to each part of the page.

import { $, fetchJson } from "./helpers.js";
import { CardDialog } from "./card_dialog.js";
import { showEdits } from "./last_change.js";
import { showPanels } from "./charts.js";
import { Gallery } from "./gallery.js";
import { HandDialog } from "./hand_dialog.js";
import { PdfPages, showDownloads } from "./pdf_pages.js";
import { showProblems, showStatus } from "./diagnostics.js";

const RETRY = 1000;
const open = (key) => cardDialog.open(key);
const gallery = new Gallery(open);
const cardDialog = new CardDialog(gallery);
const hand = new HandDialog();
const pdfViews = { sheets: new PdfPages($("#sheets")), rulebook: new PdfPages($("#rulebook")) };
const tabs = [...document.querySelectorAll("nav button")];
let state = null;
let game = null;

function choose(view) {
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaPressed = tab.dataset.view === view;
  if (state) pdfViews[view]?.show(documentsOf(view), `${state.run} ${state.pdf_snapshot}`);
}

function documentsOf(view) {
  return state.documents.filter(({ name }) => (name === "rulebook.pdf") === (view === "rulebook"));
}

async function loadGame({ snapshot, run }) {
  const loaded = await fetchJson("/cards", { snapshot });
  loaded.components.forEach((component, index) => Object.assign(component, { index }));
  return { ...loaded, run, groups: new Map(loaded.groups.map((group) => [group.id, group])) };
}

function show() {
  showProblems(state);
  showDownloads(state);
  showPanels($("#composition"), state.composition, false);
  showPanels($("#odds"), state.odds, state.counting);
  for (const tab of tabs)
    tab.hidden = tab.dataset.view in pdfViews && !documentsOf(tab.dataset.view).length;
  choose($("nav [aria-pressed=true]:not([hidden])")?.dataset.view ?? "cards");
  if (!game) {
    $("#no-cards").textContent = "The cards appear once the game can be read.";
    $("#no-cards").hidden = false;
    return;
  }
  $("#title").textContent = game.title;
  document.title = `${game.title} · cardgen`;
  gallery.show(game, state.problems.flags);
  cardDialog.show(state);
  hand.show(game);
  showEdits(game, open);
}

// A browser allows few connections to one server, so a tab that is out of sight holds none.
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
  }
}

async function follow() {
  let seen = "";
  for (;;) {
    await untilVisible();
    try {
      const update = await fetchJson("/state", { seen });
      const known = update.snapshot === game?.snapshot && update.run === game.run;
      if (update.snapshot && !known) game = await loadGame(update);
      [state, seen] = [update, update.seen];
    } catch (failure) {
      seen = "";
      if (failure.refused) continue; // A later save came first.
      showStatus("ended", "The preview has ended");
      await new Promise((resolve) => setTimeout(resolve, RETRY));
      continue;
    }
    show();
  }
}

for (const tab of tabs) tab.onclick = () => choose(tab.dataset.view);
matchMedia("(width >= 860px)").onchange = () => {
  if (document.body.dataset.view === "figures") choose("cards");
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("#search, dialog")) return;
  event.preventDefault();
  choose("cards");
  $("#search").select();
  $("#search").focus();
});
follow();
