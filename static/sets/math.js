// <tex-math>: typesets the TeX that is its text. KaTeX is fetched only by a page that has one.

/** @type {Promise<{render: (tex: string, into: HTMLElement, options: object) => void}> | undefined} */
let katex;

function load() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/katex/dist/katex.min.css" }));
  return import("/katex/dist/katex.mjs");
}

class TexMath extends HTMLElement {
  /** @type {string | undefined} */
  #tex;

  async connectedCallback() {
    const { render } = await (katex ??= load());
    this.#tex ??= this.textContent ?? "";
    const displayMode = this.classList.contains("display");
    if (displayMode) {
      // It scrolls sideways on a phone, which a keyboard must be able to do too.
      this.tabIndex = 0;
    }
    try {
      render(this.#tex, this, { displayMode, maxSize: 20, strict: "ignore" });
    } catch (mistake) {
      this.textContent = this.#tex;
      this.title = /** @type {{rawMessage?: string}} */ (mistake).rawMessage ?? "This is not TeX.";
      this.classList.add("wrong");
    }
  }
}

customElements.define("tex-math", TexMath);
