// The company builder. Each of its forms works without this; with it, the page keeps its place.

const main = document.querySelector("main");
const PLACE = `company:${location.pathname}`;

const topOf = (id) => document.getElementById(id)?.getBoundingClientRect().top;

// Taps on + and − wait their turn, since each needs the edition that the one before it made.
let waiting = [];

async function send(button) {
  const form = document.getElementById("company");
  const body = new FormData(form);
  body.set("do", button.value);
  const answer = await fetch(location.pathname, { method: "POST", body });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!page.getElementById("company")) return location.reload();

  const [top, scrolled] = [topOf(button.id), scrollY];
  const units = new Set([...main.querySelectorAll(".unit")].map((unit) => unit.id));
  for (const open of main.querySelectorAll("details[open]")) {
    page.getElementById(open.id)?.setAttribute("open", "");
  }
  main.replaceChildren(...page.querySelector("main").childNodes);
  document.getElementById("company").elements.arms.value = body.get("arms");
  scrollTo(0, scrolled);
  // What was tapped stays under the finger, whatever has appeared above it.
  scrollBy(0, topOf(button.id) - top || 0);
  document.getElementById(button.id)?.focus({ preventScroll: true });
  if ("adds" in button.dataset) {
    const added = [...main.querySelectorAll(".unit")].findLast((unit) => !units.has(unit.id));
    added?.scrollIntoView({ block: "nearest" });
  }
  if (main.querySelector(".flashes .error")) waiting = [];
}

function cutOff() {
  const flashes = Object.assign(document.createElement("div"), { className: "flashes" });
  const textContent = document.getElementById("company").dataset.cutOff;
  const notice = { className: "notice error", role: "alert", textContent };
  flashes.append(Object.assign(document.createElement("p"), notice));
  main.append(flashes);
  waiting = [];
}

addEventListener("submit", async (event) => {
  if (event.target.id !== "company" || !event.submitter) return;
  event.preventDefault();
  const button = event.submitter;
  if (waiting.length) return button.closest(".stepper") && waiting.push(button);
  for (waiting = [button]; waiting.length; waiting.shift()) await send(waiting[0]).catch(cutOff);
});

// A part's form is another page. On the way back, the link that led to it is where it was.
main.addEventListener("click", ({ target }) => {
  const link = target.closest("#company a");
  if (link) {
    const place = link.id ? [link.id, topOf(link.id), scrollY] : null;
    sessionStorage.setItem(PLACE, JSON.stringify(place));
  }
  if (target.closest("#faults a")) target.closest("details").open = false;
});

if (document.getElementById("company")) {
  const place = JSON.parse(sessionStorage.getItem(PLACE));
  sessionStorage.removeItem(PLACE);
  if (place) {
    const [id, top, scrolled] = place;
    addEventListener("load", () => {
      scrollTo(0, scrolled);
      scrollBy(0, topOf(id) - top || 0);
    });
  }
}

// The site works out the classes and the price as they are typed.
const part = document.getElementById("part");
if (part?.querySelector("[name=weapons], [name=gun]")) {
  let asking;
  const preview = async () => {
    const query = new URLSearchParams(new FormData(part));
    query.delete("csrfmiddlewaretoken");
    asking?.abort();
    asking = new AbortController();
    try {
      const answer = await fetch(`${location.search}&preview=1&${query}`, { signal: asking.signal });
      const shown = answer.ok && !answer.redirected ? await answer.text() : "";
      document.getElementById("preview").innerHTML = shown;
    } catch (error) {
      if (error.name !== "AbortError") document.getElementById("preview").replaceChildren();
    }
  };
  part.addEventListener("input", preview);
  preview();
  part.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}
