// Follows the server's news, and hands it to each part of the page.

import { $, ask } from "./basics.js";
import { Closeup } from "./closeup.js";
import { showEdits } from "./edits.js";
import { showPanels } from "./figures.js";
import { Gallery } from "./gallery.js";
import { Hand } from "./hand.js";
import { Pages, showDownloads } from "./pages.js";
import { showProblems, showStatus } from "./problems.js";

const RETRY = 1000;
const open = (key) => closeup.open(key);
const gallery = new Gallery(open);
const closeup = new Closeup(gallery);
const hand = new Hand();
const books = { sheets: new Pages($("#sheets")), rulebook: new Pages($("#rulebook")) };
const tabs = [...document.querySelectorAll("nav button")];
let state = null;
let game = null;

function choose(view) {
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaPressed = tab.dataset.view === view;
  if (state) books[view]?.show(documentsOf(view), `${state.run} ${state.proofed}`);
}

function documentsOf(view) {
  return state.documents.filter(({ name }) => (name === "rulebook.pdf") === (view === "rulebook"));
}

async function loadGame({ snapshot, run }) {
  const loaded = await ask("/cards", { snapshot });
  loaded.pieces.forEach((piece, index) => Object.assign(piece, { index }));
  return { ...loaded, run, groups: new Map(loaded.groups.map((group) => [group.id, group])) };
}

function show() {
  showProblems(state);
  showDownloads(state);
  showPanels($("#composition"), state.composition, false);
  showPanels($("#odds"), state.odds, state.counting);
  for (const tab of tabs)
    tab.hidden = tab.dataset.view in books && !documentsOf(tab.dataset.view).length;
  choose($("nav [aria-pressed=true]:not([hidden])")?.dataset.view ?? "cards");
  if (!game) {
    $("#no-cards").textContent = "The cards appear once the game can be read.";
    $("#no-cards").hidden = false;
    return;
  }
  $("#title").textContent = game.title;
  document.title = `${game.title} · cardgen`;
  gallery.show(game, state.problems.flags);
  closeup.show(state);
  hand.show(game);
  showEdits(game, open);
}

// A browser allows few connections to one server, so a tab that is out of sight holds none.
async function inSight() {
  while (document.hidden) {
    await new Promise((resolve) => addEventListener("visibilitychange", resolve, { once: true }));
  }
}

async function follow() {
  let seen = "";
  for (;;) {
    await inSight();
    try {
      const news = await ask("/state", { seen });
      const known = news.snapshot === game?.snapshot && news.run === game.run;
      if (news.snapshot && !known) game = await loadGame(news);
      [state, seen] = [news, news.seen];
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
