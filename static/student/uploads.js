// Lets files be dropped on a file field's whole box, and keeps a double click from sending them twice.

for (const box of document.querySelectorAll("label.drop")) {
  const field = /** @type {HTMLInputElement} */ (box.querySelector("input"));
  const form = /** @type {HTMLFormElement} */ (field.form);
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

  box.addEventListener("dragover", (event) => {
    event.preventDefault();
    box.classList.add("over");
  });
  box.addEventListener("dragleave", () => box.classList.remove("over"));
  box.addEventListener("drop", (event) => {
    event.preventDefault();
    box.classList.remove("over");
    const dropped = /** @type {DragEvent} */ (event).dataTransfer;
    if (!dropped?.files.length) return;
    field.files = dropped.files;
    // A browser cannot send a folder, and would fail with only a network error.
    const folder = [...dropped.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    field.setCustomValidity(folder ? "That is a folder. Zip it, or drop the files that are in it." : "");
    field.reportValidity();
  });
  field.addEventListener("change", () => field.setCustomValidity(""));

  form.addEventListener("submit", (event) => {
    if (button.ariaBusy) event.preventDefault();
    button.ariaBusy = "true";
    // In case the sending is stopped, and the page stays.
    setTimeout(() => (button.ariaBusy = null), 5000);
  });
}
