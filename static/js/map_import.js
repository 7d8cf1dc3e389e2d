// Ties each line of the matching form to its hexes in the picture.

const form = document.querySelector(".matching");
let pointed;

function point(name) {
  pointed = name;
  for (const each of form.querySelectorAll("[data-spot], [data-match]")) {
    each.classList.toggle("pointed", (each.dataset.spot ?? each.dataset.match) === name);
  }
}

for (const type of ["focusin", "pointermove"]) {
  form.addEventListener(type, (event) => {
    const line = event.target.closest("[data-match]");
    if (line && line.dataset.match !== pointed) point(line.dataset.match);
  });
}

form.addEventListener("click", (event) => {
  const name = event.target.dataset.spot;
  if (!name) return;
  form.elements[name].focus({ preventScroll: true });
  form.elements[name].scrollIntoView({ block: "nearest" });
});

const stale = document.getElementById("stale");
for (const type of ["htmx:sendError", "htmx:responseError"]) {
  form.addEventListener(type, () => (stale.hidden = false));
}
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) stale.hidden = true;
  point(pointed);
});
