// The pages of the PDFs, and the buttons that download them.

import { $, address, counted, fetchJson, hasChanged, make } from "./helpers.js";
import { pixelsFor, request, sentence } from "./helpers.js";
import { VirtualGrid } from "./virtual_grid.js";

const WIDTH = 460;
const ENLARGED = 1400;
const titleOf = (name) => name[0].toUpperCase() + name.slice(1).replace(".pdf", "");

export class PdfPages {
  #sections = [];
  #enlarged = false;
  #version = null;

  /** `absent` is what to say when a save leaves no such PDF. */
  constructor(view, absent) {
    this.absent = absent;
    this.notice = view.querySelector(".empty");
    this.grid = new VirtualGrid(view.querySelector(".grid"), {
      create: ({ key }) => {
        const tile = make(
          "button.tile.page",
          make("span.image-box", make("img")),
          make("span.caption"),
        );
        tile.onclick = () => this.#enlarge(key);
        return tile;
      },
      update: (tile, { label, ...page }, box) => {
        const image = tile.querySelector("img");
        const source = address("/page", { ...page.query, pixels: pixelsFor(Math.max(...box)) });
        if (image.getAttribute("src") !== source || !image.naturalWidth) image.src = source;
        image.alt = "";
        tile.lastChild.textContent = label;
        tile.ariaPressed = this.#enlarged;
      },
      drop: (tile) => tile.querySelector("img").removeAttribute("src"),
    });
  }

  /** Called only while the view is on show, so a PDF that nobody looks at is never made. */
  async show(documents, version) {
    if (version === this.#version) return;
    this.#version = version;
    if (!this.#sections.length) this.#say("Laying out the pages…");
    try {
      const pdfs = await Promise.all(documents.map(({ name }) => fetchJson("/pages", { name })));
      if (version !== this.#version) return;
      this.#sections = documents.map((document, n) => section(document, pdfs[n]));
      this.#say(documents.length ? "" : this.absent);
      this.#draw();
    } catch (failure) {
      if (version !== this.#version) return;
      if (failure.refused || !this.#sections.length) this.#say(sentence(failure.message));
    }
  }

  #say(text) {
    Object.assign(this.notice, { hidden: !text, textContent: text });
  }

  #draw() {
    const width = this.#enlarged ? ENLARGED : WIDTH;
    this.grid.show(this.#sections.map((section) => ({ ...section, width })));
  }

  #enlarge(key) {
    this.#enlarged = !this.#enlarged;
    this.#draw();
    this.grid.focus(key);
    document.activeElement.scrollIntoView({ block: "start" });
  }
}

function section({ name, contents }, { address, pages }) {
  return {
    key: name,
    name: titleOf(name),
    note: `${contents} · ${counted(pages.length, "page")}`,
    aspect: Math.min(...pages.map(([width, height]) => width / height)),
    items: pages.map((_, page) => ({
      key: `${name} ${page}`,
      label: `Page ${page + 1}`,
      query: { name, address, page },
    })),
  };
}

export function showDownloads({ documents, printable, checking }) {
  const box = $("#downloads");
  const names = documents.map(({ name }) => name);
  if (hasChanged(box, names)) box.replaceChildren(...names.map(downloadButton));
  if (checking) return;
  for (const button of box.children) {
    button.disabled = !printable;
    button.title = printable ? `Download ${button.textContent}` : "Mend the errors first";
  }
}

function downloadButton(name) {
  const button = make("button", name);
  button.onclick = async () => {
    button.ariaBusy = true;
    try {
      const href = URL.createObjectURL(await (await request("/download", { name })).blob());
      Object.assign(make("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (failure) {
      alert(sentence(failure.message));
    }
    button.ariaBusy = false;
  };
  return button;
}
