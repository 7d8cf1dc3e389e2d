// Edits an army without leaving the page, so that what was tapped stays under the finger.
// The editor's links and forms all work without this.

const PATIENCE_MS = 15_000;
const main = document.querySelector("main");
const byId = (id) => (id ? document.getElementById(id) : null);

const clearance = () => main.querySelector(".army-meter")?.offsetHeight ?? 0;

// Scrolls as little as shows all of it, and never hides its top.
function reveal(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const hidden = Math.min(bottom - innerHeight, top - clearance());
  if (hidden > 0) scrollBy(0, hidden);
}

function mayLeave(source) {
  const panel = main.querySelector("[data-unsaved][data-touched]");
  return !panel || panel === source || confirm(panel.dataset.unsaved);
}

// A trait that does not suit the type is hidden, unless the saved unit has it.
function offerTraits() {
  for (const box of main.querySelectorAll("[data-suits]")) {
    const suits = box.dataset.suits.split(" ").includes(box.form.elements.kind.value);
    box.closest(".field").hidden = !suits && !box.defaultChecked;
    box.disabled = !suits && !box.defaultChecked;
  }
}

function complain(near) {
  main.querySelector(".army-cut-off")?.remove();
  const notice = document.createElement("p");
  notice.className = "notice error army-cut-off";
  notice.setAttribute("role", "alert");
  notice.textContent = main.querySelector("[data-cut-off]").dataset.cutOff;
  near.after(notice);
  notice.scrollIntoView({ block: "nearest" });
}

function show(fresh, anchorId) {
  const before = byId(anchorId)?.getBoundingClientRect().top;
  main.replaceChildren(...fresh.childNodes);
  offerTraits();
  const anchor = byId(anchorId);
  if (anchor && before !== undefined) {
    scrollBy(0, anchor.getBoundingClientRect().top - Math.max(before, clearance()));
    if (anchor.matches("[aria-expanded=true]")) reveal(anchor.parentElement);
    anchor.focus({ preventScroll: true });
  }
  main.querySelector("[data-army-editor] [role=alert]")?.scrollIntoView({ block: "center" });
}

async function go(address, options, source, anchorId) {
  if (main.hasAttribute("aria-busy") || !mayLeave(source)) return;
  main.setAttribute("aria-busy", "true");
  try {
    const answer = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (answer.status >= 500) return complain(source);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (!page.querySelector("[data-army-editor]")) return location.assign(answer.url);
    history.replaceState(history.state, "", answer.url);
    show(page.querySelector("main"), anchorId);
  } catch {
    complain(source);
  } finally {
    main.removeAttribute("aria-busy");
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-army-editor] a[data-stay]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href, {}, link, link.id);
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.closest("[data-army-editor]")) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  go(location.pathname, { method: "POST", body }, form, form.dataset.row ?? submitter?.id);
});

document.addEventListener("input", (event) => {
  event.target.closest("[data-unsaved]")?.toggleAttribute("data-touched", true);
  offerTraits();
});

document.addEventListener("click", (event) => {
  const choice = event.target.closest(".army-add > summary")?.parentElement;
  if (choice) requestAnimationFrame(() => choice.open && reveal(choice));
});

offerTraits();
