// The dialog that deals a random hand, and highlights its best meld.

import { $, fetchJson, counted, make, setOptions, prepareDialog, sentence } from "./helpers.js";
import { dropFace, makeFace, showFace } from "./face_images.js";

export class HandDialog {
  #dialog = $("#hand");
  #game = null;
  #seed = 0;
  #asked = 0;

  constructor() {
    prepareDialog(this.#dialog);
    $("#deal").onclick = () => {
      this.#dialog.showModal();
      this.#shuffle();
    };
    $("#deal-again").onclick = () => this.#shuffle();
    $("#hand-size").oninput = ({ target }) => (target.validity.valid ? this.#deal() : this.#ask());
    $("#hand-size").onchange = ({ target }) => target.validity.valid || this.#deal();
    $("#hand-from").oninput = () => {
      $("#hand-size").value = this.#option().hand;
      this.#shuffle();
    };
  }

  show(game) {
    const before = this.#game && this.#option();
    const same = game === this.#game;
    this.#game = game;
    setOptions($("#hand-from"), game.deals);
    $("#hand-from").hidden = game.deals.length < 2;
    $("#deal").disabled = !game.deals.length;
    const option = this.#option();
    if (!option) return this.#dialog.close();
    if (option.id !== before?.id || option.hand !== before.hand)
      $("#hand-size").value = option.hand;
    $("#hand-size").max = option.most;
    if (this.#dialog.open && !same) this.#deal();
  }

  #option() {
    return this.#game.deals.find(({ id }) => id === $("#hand-from").value);
  }

  #shuffle() {
    [this.#seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#deal();
  }

  /** While the box holds no size that can be dealt, show no hand, and say which sizes can. */
  #ask() {
    this.#asked += 1;
    $("#hand-verdict").textContent = `Type a whole number from 1 to ${this.#option().most}`;
    $("#hand-cards").classList.add("undealt");
  }

  async #deal() {
    const [game, option, serial] = [this.#game, this.#option(), (this.#asked += 1)];
    const typed = Math.round($("#hand-size").value || option.hand);
    const hand = Math.min(Math.max(typed, 1), option.most);
    if (!$("#hand-size").validity.valid) $("#hand-size").value = hand;
    const query = { snapshot: game.snapshot, from: option.id, hand, seed: this.#seed };
    const dealt = await fetchJson("/deal", query).catch((failure) => ({ failure, cards: [] }));
    if (serial !== this.#asked) return;
    $("#hand-verdict").textContent = verdict(dealt);
    const list = $("#hand-cards");
    list.classList.toggle("undealt", Boolean(dealt.failure));
    const hasMeld = dealt.cards.some((card) => card.melded);
    list.classList.toggle("with-meld", hasMeld);
    for (const item of [...list.children].slice(hand)) {
      dropFace(item.firstChild);
      item.remove();
    }
    const room = Math.min(innerWidth, 1400) - 82;
    const across = hand <= 8 && room / hand > 140 ? hand : Math.max(Math.floor(room / 170), 2);
    const width = Math.min(Math.floor((room + 16) / across) - 16, 230);
    for (const [place, { index, melded, fills }] of dealt.cards.entries()) {
      const item = list.children[place] ?? list.appendChild(make("li", makeFace(), make("span")));
      item.classList.toggle("melded", melded);
      item.lastChild.textContent = melded ? (fills ?? "In the meld") : "";
      showFace(item.firstChild, game, game.components[index], { box: [width, 2 * width] });
    }
  }
}

function verdict({ failure, cards, judged, score, meld }) {
  if (failure) return sentence(failure.message);
  if (!judged) return `A hand of ${cards.length}`;
  if (score === null) return "No meld in this hand";
  const melded = counted(cards.filter((card) => card.melded).length, "card");
  if (meld) return `The best meld is ${meld}, with ${melded}`;
  return `The best meld scores ${score}, with ${melded}`;
}
