// Small comforts for every page. Each form works without them.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

for (const select of document.querySelectorAll("[data-guess-zone]")) {
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

const adopt = document.querySelector("[data-adopt-zone]");
if (adopt && zone !== "UTC") {
  const body = new FormData(adopt);
  body.set("timezone", zone);
  fetch(adopt.action, { method: "POST", body }).then((answer) => answer.ok && location.reload());
}

// A second tap would throw away the first one's answer, and with it a one-time link's sign-in.
const PATIENCE_MS = 10_000;
let sent = null;
addEventListener("pageshow", () => (sent = null));

function repeats(event) {
  if (!sent || sent.defaultPrevented || event.timeStamp - sent.timeStamp > PATIENCE_MS) return false;
  return sent.target === event.target && sent.submitter === event.submitter;
}

document.addEventListener("submit", (event) => {
  if (repeats(event)) return event.preventDefault();
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.target.getAttribute("method") === "post") sent = event;
});

document.addEventListener("click", async (event) => {
  const filler = event.target.closest("[data-fill]");
  if (filler) {
    const input = document.getElementById(filler.dataset.fill);
    input.value = input.value === input.max ? "" : input.max;
  }
  if (event.target.closest("[data-print]")) print();
  const copier = event.target.closest("[data-copy]");
  if (copier) {
    const input = copier.parentElement.querySelector("input, textarea");
    input.select();
    // Browsers offer the clipboard only over HTTPS and on loopback.
    if (navigator.clipboard) await navigator.clipboard.writeText(input.value);
    else document.execCommand("copy");
    copier.textContent = copier.dataset.copy;
  }
});

for (const group of document.querySelectorAll("[data-group]")) {
  const all = group.querySelector("[data-all]");
  const boxes = [...group.querySelectorAll("[type=checkbox]:not([data-all])")];
  const reflect = () => {
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  };
  all.addEventListener("change", () => boxes.forEach((box) => (box.checked = all.checked)));
  group.addEventListener("change", reflect);
  reflect();
}

for (const form of document.querySelectorAll("[data-send-on-change]")) {
  form.addEventListener("change", () => form.submit());
}

for (const menu of document.querySelectorAll("[data-menu]")) {
  document.addEventListener("pointerdown", (event) => (menu.open &&= menu.contains(event.target)));
  document.addEventListener("keydown", (event) => (menu.open &&= event.key !== "Escape"));
}
