// Keeps a table's page up to date. Each element with `data-live` and an id is replaced when the
// table changes. One that holds a form being filled in is left alone, unless the value of its
// `data-live` has changed, so keep the state and the forms in different ones.

const EVERY_MS = 1000;
const PATIENCE_MS = 10_000;

let leaving = false;
const touch = (field) => field.closest("[data-live]")?.classList.add("touched");
document.addEventListener("input", (event) => touch(event.target));
document.addEventListener("submit", (event) => {
  if (event.target.id === "dice-switch") switchDice(event);
  leaving = !event.defaultPrevented;
});
addEventListener("pageshow", () => (leaving = false));

// A button that is replaced under a finger loses the tap.
const TAP_MS = 600;
let pressedAt = -Infinity;
document.addEventListener("pointerdown", () => (pressedAt = performance.now()));
const tapEnded = () => new Promise((go) => setTimeout(go, pressedAt + TAP_MS - performance.now()));

function inUse(region) {
  const field = document.activeElement?.matches("input, select, textarea");
  const touched = region.matches(".touched") || region.querySelector(".touched");
  return touched || (field && region.contains(document.activeElement));
}

// Returns what puts the part of the page that is in view back where it is now.
function holdStill() {
  const marks = [...document.querySelectorAll("main [id]")]
    .map((element) => ({ id: element.id, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.height && box.bottom > 0 && box.top < innerHeight)
    .sort((one, other) => (one.box.top < 0) - (other.box.top < 0) || Math.abs(one.box.top) - Math.abs(other.box.top));
  const atTop = scrollY === 0;
  return () => {
    for (const { id, box } of atTop ? [] : marks) {
      const now = document.getElementById(id)?.getBoundingClientRect();
      if (now?.height) return scrollBy(0, now.top - box.top);
    }
  };
}

function replace(region, fresh) {
  if (inUse(region) && region.dataset.live === fresh.dataset.live) return;
  for (const part of region.querySelectorAll("details[id]")) {
    const twin = fresh.querySelector(`details#${CSS.escape(part.id)}`);
    if (twin && region.dataset.live === fresh.dataset.live) twin.open = part.open;
  }
  region.replaceWith(fresh);
}

async function look() {
  const headers = { "Table-Pulse": document.getElementById("pulse").dataset.pulse };
  const answer = await fetch(location.href, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.status === 204 || leaving) return;
  if (answer.redirected || [403, 404].includes(answer.status)) return location.reload();
  if (!answer.ok) throw new Error(answer.statusText);
  await redraw(answer);
}

async function redraw(answer) {
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  await tapEnded();
  if (leaving) return;
  const restore = holdStill();
  for (const region of document.querySelectorAll("[data-live][id]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) replace(region, fresh);
  }
  restore();
}

async function watch() {
  if (!document.hidden) {
    const reached = await look().then(() => true, () => false);
    document.getElementById("cut-off").hidden = reached || leaving;
  }
  setTimeout(watch, EVERY_MS);
}

// In place, so that a form that is half filled in stays so.
function switchDice(event) {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target));
  body.set("real", event.target.querySelector("button").value);
  const taken = (answer) => (answer.ok ? redraw(answer) : location.reload());
  fetch(location.href, { method: "POST", body }).then(taken, () => (document.getElementById("cut-off").hidden = false));
}

// The keypad for real dice.
document.addEventListener("click", (event) => {
  const face = event.target.closest("[data-face]")?.dataset.face;
  if (face === undefined) return;
  const dice = [...document.querySelectorAll("input[name=die]")];
  const die = face ? dice.find((each) => !each.value) : dice.findLast((each) => each.value);
  if (die) die.value = face;
  if (event.target.closest(".d6")) dice.find((each) => !each.value)?.scrollIntoView({ block: "nearest" });
});

// Else going back to a page that asked for dice or showed a refusal would send its form again.
history.replaceState(history.state, "", location.href);

if (document.getElementById("pulse")) {
  for (const sent of document.querySelectorAll("[name=do]")) {
    if (sent.value === document.getElementById("pulse").dataset.refused) touch(sent);
  }
  setTimeout(watch, EVERY_MS);
}
