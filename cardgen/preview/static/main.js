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
const pdfViews = {
  sheets: new PdfPages($("#sheets"), "The game has nothing to print."),
  rulebook: new PdfPages($("#rulebook"), "The game has no rules file now."),
};
const tabs = [...document.querySelectorAll("nav button")];
let state = null;
let game = null;

function choose(view) {
  document.body.dataset.view = view;
  for (const tab of tabs) {
    const own = tab.dataset.view;
    tab.ariaPressed = own === view;
    // The view on show stays, since its file may be gone only while an editor saves it.
    tab.hidden = own in pdfViews && own !== view && !(state && documentsOf(own).length);
  }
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
  showProblems(state, open);
  showDownloads(state);
  showPanels($("#composition"), state.composition, false);
  showPanels($("#odds"), state.odds, state.counting);
  choose(document.body.dataset.view);
  const bookBehind = state.book_behind || state.behind;
  $("#book-behind").hidden = !(bookBehind && documentsOf("rulebook").length);
  if (!game) {
    $("#no-cards").textContent = "The cards appear once the game can be read.";
    $("#no-cards").hidden = false;
    return;
  }
  $("#title").textContent = game.title;
  document.title = `${game.title} · cardgen`;
  gallery.show(game, state);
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
    const focused = document.activeElement;
    show();
    // A link to a card goes with its problem or its change, so the focus passes to the cards.
    if (focused.matches(".link") && !focused.checkVisibility()) gallery.grid.focusCurrent();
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
