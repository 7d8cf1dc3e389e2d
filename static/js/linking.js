// While a Telegram link is waiting to be used, shows the page afresh once anything comes of it.

const EVERY_MS = 2000;
const waiting = document.querySelector("[data-linking]");
const typing = () => [...document.querySelectorAll("input")].some((field) => field.value !== field.defaultValue);

async function look() {
  try {
    if (!document.hidden && !typing()) {
      const answer = await fetch("?pulse");
      if (answer.redirected || answer.status === 404) return;
      if ((await answer.json()).state !== waiting.dataset.linking) return location.replace(location.pathname);
    }
  } catch {
    // A phone drops its connection while it is in another app.
  }
  setTimeout(look, EVERY_MS);
}

if (waiting) setTimeout(look, EVERY_MS);
