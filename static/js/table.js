// Keeps a table's page up to date. Each element with `data-live` and an id is replaced when the
// table changes. One that holds a form being filled in is left alone, unless the value of its
// `data-live` has changed, so keep the state and the forms in different ones.

const EVERY_MS = 1500;
const PATIENCE_MS = 10_000;

let leaving = false;
const touch = (field) => field.closest("[data-live]")?.classList.add("touched");
document.addEventListener("input", (event) => touch(event.target));
document.addEventListener("submit", (event) => (leaving = !event.defaultPrevented));
addEventListener("pageshow", () => (leaving = false));

function inUse(region) {
  const field = document.activeElement?.matches("input, select, textarea");
  return region.matches(".touched") || (field && region.contains(document.activeElement));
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
  if (answer.redirected || answer.status === 404) return location.reload();
  if (!answer.ok) throw new Error(answer.statusText);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const region of document.querySelectorAll("[data-live][id]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) replace(region, fresh);
  }
}

async function watch() {
  if (!document.hidden) {
    const reached = await look().then(() => true, () => false);
    document.getElementById("cut-off").hidden = reached || leaving;
  }
  setTimeout(watch, EVERY_MS);
}

if (document.getElementById("pulse")) {
  // Else reloading the page that showed a refusal would send its form again.
  history.replaceState(history.state, "", location.href);
  for (const sent of document.querySelectorAll("[name=do]")) {
    if (sent.value === document.getElementById("pulse").dataset.refused) touch(sent);
  }
  setTimeout(watch, EVERY_MS);
}
