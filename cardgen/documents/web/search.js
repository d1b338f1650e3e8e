// Show only the cards that hold every word typed, in any case and with or without accents.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const box = document.querySelector("#cards input");
const cards = [...document.querySelectorAll("#cards article")].map((element) => ({
  element,
  text: fold(`${element.textContent} ${element.dataset.printed}`),
}));

box?.addEventListener("input", () => {
  const words = fold(box.value).split(/\s+/);
  for (const { element, text } of cards) element.hidden = !words.every((w) => text.includes(w));
  for (const deck of document.querySelectorAll("#cards .deck")) {
    deck.hidden = !deck.querySelector("article:not([hidden])");
  }
  document.querySelector("#no-match").hidden = cards.some(({ element }) => !element.hidden);
  // The matches start under the box, however far down the list was scrolled.
  document.querySelector("#cards").scrollIntoView();
});
