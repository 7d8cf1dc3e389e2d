// Sending the work to the site, and keeping it from being lost until it is there.

import { merged, submission } from "./changes.js";
import { ask, hush, part, tell, word } from "./page.js";

const SPARE = `unsaved:${location.pathname}`;
const SPARE_AFTER_MS = 800;

export function wireSaving(work) {
  const button = part("save");
  let saving = false;

  function show() {
    button.textContent = word(saving ? "saving" : work.unsaved ? "save" : "saved");
    button.className = work.unsaved ? "primary" : "done";
  }

  function join(theirs, base = work.stored.map, mine = work.map) {
    work.rebase(theirs, merged(base, mine, theirs.map, theirs.domains));
    tell("", word("joined"));
  }

  async function save() {
    if (saving || !work.unsaved) return;
    const sent = work.map;
    const draft = new Blob([JSON.stringify(submission(work.stored.map, sent, work.stored.edition))]);
    saving = true;
    hush();
    show();
    const { error, moved, ...stored } = await ask(location.pathname, { draft });
    saving = false;
    show();
    if (error) return stored.map ? tell("error", error, { join: () => join(stored) }) : tell("error", error);
    // He may have gone on working while it was being saved.
    work.settle(stored, work.map === sent ? stored.map : merged(sent, work.map, stored.map, stored.domains));
    keepSpare();
    tell(moved.length ? "" : "success", [word("map-saved"), ...moved]);
  }

  // A phone may close the page with no warning. The copy lasts as long as the tab.
  function keepSpare() {
    try {
      if (work.unsaved) sessionStorage.setItem(SPARE, JSON.stringify([work.stored.map, work.map]));
      else sessionStorage.removeItem(SPARE);
    } catch {
      sessionStorage.removeItem(SPARE); // It does not fit, and an older one would mislead.
    }
  }

  const spare = JSON.parse(sessionStorage.getItem(SPARE));
  if (spare) {
    const restore = () => work.commit(merged(...spare, work.map, work.stored.domains));
    tell("", word("spare"), { restore, discard: keepSpare });
  }

  let timer = null;
  work.addEventListener("change", () => {
    show();
    clearTimeout(timer);
    timer = setTimeout(keepSpare, SPARE_AFTER_MS);
  });
  for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, () => timer && keepSpare());
  addEventListener("beforeunload", (event) => work.unsaved && event.preventDefault());
  button.addEventListener("click", save);
  show();
  return save;
}
