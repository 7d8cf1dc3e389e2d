// Replays a campaign on the map. Each turn is a page of its own, whose parts are swapped in.

import { Chart } from "./chart.js";

const TURN_MS = 1800;
const SLIDING_PAUSE_MS = 120;

const element = document.getElementById("map");
const offline = document.getElementById("offline");
const controls = document.querySelector(".transport");
const slider = controls.elements.turn;
const [back, on] = controls.querySelectorAll("[data-step]");
const play = controls.querySelector("[data-play]");
const last = Number(slider.max);
const chart = new Chart(element);
let shown = slider.valueAsNumber;
let playing = false;
let timer = null;
let request = null;

async function show(turn) {
  clearTimeout(timer);
  request?.abort();
  const { signal } = (request = new AbortController());
  slider.value = turn;
  const url = `?turn=${turn}`;
  try {
    const answer = await fetch(url, { signal });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const map = page.getElementById("map");
    if (!map) return location.assign(url); // The whole page will say what is wrong.
    chart.restage(map);
    document.getElementById("told").replaceWith(page.getElementById("told"));
    history.replaceState(null, "", url);
    shown = turn;
    offline.hidden = true;
  } catch {
    if (signal.aborted) return;
    slider.value = shown;
    offline.hidden = playing = false;
  }
  playing &&= shown < last;
  if (playing) timer = setTimeout(() => show(shown + 1), TURN_MS);
  reflect();
}

function stop() {
  playing = false;
  clearTimeout(timer);
  reflect();
}

// Not `disabled`, which would take the keyboard's focus away at either end.
function reflect() {
  back.ariaDisabled = shown === 1;
  on.ariaDisabled = shown === last;
  play.textContent = playing ? play.dataset.pause : play.dataset.play;
  slider.ariaValueText = document.querySelector("#told h1").textContent;
}

for (const button of [back, on]) {
  button.addEventListener("click", () => {
    stop();
    const turn = slider.valueAsNumber + Number(button.dataset.step);
    if (turn >= 1 && turn <= last) show(turn);
  });
}

slider.addEventListener("input", () => {
  stop();
  timer = setTimeout(() => show(slider.valueAsNumber), SLIDING_PAUSE_MS);
});

play.addEventListener("click", () => {
  if (playing) return stop();
  playing = true;
  reflect();
  show(shown < last ? shown + 1 : 1);
});

element.addEventListener("click", (event) => {
  if (event.target.closest("a.marker") && chart.dragged(event)) event.preventDefault();
}, { capture: true });

reflect();
