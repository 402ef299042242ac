// Shows only the entries that the chosen state could change, and keeps a step that is not saved yet through a reload or a
// new sign-in. The form works without it.

const form = /** @type {HTMLFormElement} */ (document.getElementById("trace"));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("#step input:not([type=hidden])")]);

/** @param {string} name */
const sentAs = (name) => String(new FormData(form).get(name) ?? "");

/** It names the person, the graph and the saved steps, so nothing is put back into another's form. */
const key = `trace ${sentAs("seen")} ${sentAs("step")}`;

function showEntries() {
  const taken = sentAs("state");
  const rows = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("tr[data-from]")]);
  for (const row of rows) {
    row.hidden = !taken || !row.dataset.from?.split(" ").includes(taken);
    row.querySelectorAll("input").forEach((field) => (field.disabled = row.hidden));
  }
  /** @type {HTMLElement} */ (document.getElementById("entries")).hidden = rows.every((row) => row.hidden);
}

function keep() {
  sessionStorage.setItem(key, JSON.stringify(fields.map((field) => (field.type === "text" ? field.value : field.checked))));
}

function putBack() {
  /** @type {(string | boolean)[]} */
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "[]");
  kept.forEach((value, place) => {
    if (typeof value === "string") fields[place].value = value;
    else fields[place].checked = value;
  });
  // What was typed into other steps has been saved or given up, and must not return if these steps are removed.
  Object.keys(sessionStorage)
    .filter((other) => other.startsWith("trace ") && other !== key)
    .forEach((other) => sessionStorage.removeItem(other));
}

/** On a phone, the graph and the step fit the screen together only without the page's heading. */
function resume() {
  if (form.dataset.resumed && matchMedia("(max-width: 60rem)").matches) form.scrollIntoView();
}

if (fields.length) {
  form.addEventListener("input", showEntries);
  form.addEventListener("input", keep);
  try {
    putBack();
  } finally {
    // A browser may refuse storage.
    showEntries();
    resume();
  }
}
