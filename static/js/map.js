// Joins the chart to the panel. The server draws both; this only moves things between them.

import { Chart } from "./chart.js";
import { OrderForm } from "./order.js";

const element = document.getElementById("map");
const panel = document.getElementById("panel");
const offline = document.getElementById("offline");
const chart = new Chart(element);
let order = null;

function openPanel(url) {
  htmx.trigger(panel, "htmx:abort");
  htmx.ajax("GET", url, { source: panel, target: panel, push: "true" }).catch(() => {});
}

function followPanel() {
  const form = panel.querySelector("#order");
  order = form && new OrderForm(form);
  element.classList.toggle("ordering", Boolean(form));
  for (const part of element.querySelectorAll("[data-army]")) {
    part.classList.toggle("chosen", part.dataset.army === form?.dataset.army);
  }
  const focus = panel.querySelector("[data-focus]");
  if (focus) chart.reveal(focus.dataset.focus);
  drawPanel();
}

function drawPanel() {
  chart.draw(panel.querySelectorAll("[data-draw]"));
}

chart.onTap((hex) => {
  if (order) order.tap(hex);
  else if (element.dataset.hexUrl) openPanel(`${element.dataset.hexUrl}?at=${hex}`);
});

// Caught on the way down, or Leaflet would also take a click on a marker for a tap on its hex.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a.marker, a[data-panel]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.stopPropagation();
  const onMap = link.matches(".marker");
  if (onMap && chart.dragged(event)) {
    event.preventDefault();
  } else if (order && onMap) {
    event.preventDefault();
    order.tap(link.dataset.at);
  } else if (link.matches("[data-panel]")) {
    event.preventDefault();
    openPanel(link.href);
  }
}, { capture: true });

for (const marker of element.querySelectorAll("[data-area]")) {
  const area = document.getElementById(marker.dataset.area);
  marker.addEventListener("pointerenter", () => area?.classList.add("pointed"));
  marker.addEventListener("pointerleave", () => area?.classList.remove("pointed"));
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.target.matches("textarea")) panel.querySelector("[data-close]")?.click();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  offline.hidden = true;
  if (target !== panel) {
    const goal = target.querySelector("[data-goal]");
    if (goal && order.typed) chart.reveal(goal.dataset.goal);
    return drawPanel();
  }
  followPanel();
  panel.focus({ preventScroll: true });
});

document.addEventListener("htmx:responseError", ({ detail }) => {
  // A whole page says what is wrong better than a fragment could.
  if (detail.target === panel) location.assign(detail.pathInfo.finalRequestPath);
  else offline.hidden = false;
});

for (const trouble of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(trouble, () => (offline.hidden = false));
}

followPanel();
