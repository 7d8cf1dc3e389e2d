// Shturm's sheet keeps its ticks and its open squads: while the other phone changes the game under
// them, and across the pages of a step. Without this script the ticks still work.

const CHIPS = "input[name=u]";
const STORE = `shturm ${location.pathname}`;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const kept = recall();
// Ticks are wanted again after a step that was given up, and not after one that was taken.
const [visit] = performance.getEntriesByType("navigation");
const returned = location.hash === "#ticked-again" || visit?.type === "back_forward";
const ticked = new Set(returned ? kept.ticked : []);
if (location.hash === "#ticked-again") history.replaceState(history.state, "", location.pathname);

function recall() {
  try {
    return { ticked: [], open: [], ...JSON.parse(sessionStorage.getItem(STORE)) };
  } catch {
    return { ticked: [], open: [] };
  }
}

function keep() {
  const open = all(".force details[open]").map((card) => card.id);
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ ticked: [...ticked], open }));
  } catch {
    // A browser that stores nothing only folds the squads again.
  }
}

function draw() {
  for (const chip of all(CHIPS)) chip.checked = ticked.has(chip.value) && !chip.disabled;
  for (const count of all("[data-count]")) {
    const text = String(all(`${CHIPS}:checked`, count.closest("details") ?? document).length || "");
    if (count.textContent !== text) count.textContent = text;
  }
}

function tick(chips, on) {
  for (const chip of chips) ticked[on ? "add" : "delete"](chip.value);
  draw();
}

// table.js stops updating a region that is being filled in, so a tick must not look like that.
addEventListener("input", (event) => event.target.matches(CHIPS) && event.stopPropagation(), true);

document.addEventListener("change", ({ target }) => {
  if (!target.matches(CHIPS)) return;
  tick([target], target.checked);
  if (!target.matches(":focus-visible")) target.blur();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-tick-all]")) return;
  const men = all(`.chip:not(.out) ${CHIPS}`, target.closest("[data-men]"));
  tick(men, !men.every((man) => man.checked));
});

document.addEventListener("reset", () => tick(all(CHIPS), false));
addEventListener("pagehide", keep);
new MutationObserver(draw).observe(document.querySelector("main"), { childList: true, subtree: true });

for (const card of all(".force details")) card.open = kept.open.includes(card.id);
draw();
