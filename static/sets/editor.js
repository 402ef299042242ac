// The statement's editor works as a plain form. This keeps its preview up with the typing, and guards unsaved text.

const PAUSE_MS = 400;

const form = /** @type {HTMLFormElement} */ (document.getElementById("editor"));
const text = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("show-preview"));
const preview = /** @type {HTMLElement} */ (document.getElementById("preview"));
const stale = /** @type {HTMLElement} */ (document.getElementById("stale"));

let timer = 0;
let latest = 0;
let leaving = false;

async function refresh() {
  const turn = ++latest;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const html = await fetch(button.formAction, { method: "POST", body }).then((response) => response.text(), () => "");
  if (turn !== latest) {
    return;
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById("preview");
  const refusal = page.querySelector("[role=alert]");
  stale.hidden = fresh !== null && refusal === null;
  if (fresh && stale.hidden) {
    preview.replaceChildren(...fresh.childNodes);
  } else {
    stale.textContent = fresh && refusal
      ? `The preview is out of date. ${refusal.lastChild?.textContent}`
      : "The preview is out of date, since the server cannot be reached or you are signed out. Copy your text before you go on.";
  }
}

button.hidden = true;
text.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});
form.addEventListener("submit", () => (leaving = true));
addEventListener("beforeunload", (event) => {
  if (!leaving && text.value !== text.defaultValue) {
    event.preventDefault();
  }
});
