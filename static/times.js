// Shows each time in the reader's own zone, with that zone's name.

const format = new Intl.DateTimeFormat("en-GB", {
  day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit",
});
// American English has names for the most zones; the others are given as an offset from GMT.
const zones = new Intl.DateTimeFormat("en-US", { timeZoneName: "short" });
const ownZone = format.resolvedOptions().timeZone;

function localise() {
  for (const element of document.querySelectorAll("time")) {
    const time = new Date(element.dateTime);
    const zone = zones.formatToParts(time).find((part) => part.type === "timeZoneName")?.value;
    element.textContent = `${format.format(time)} ${zone}`;
    element.title = ownZone;
  }
}

localise();
document.addEventListener("htmx:afterSwap", localise);

for (const field of document.querySelectorAll("input")) {
  if ("ownZone" in field.dataset && field.value === "") field.value = ownZone;
}
