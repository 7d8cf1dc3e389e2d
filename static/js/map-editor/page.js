// The editor's page: its parts, its words, and its talk with the site.

export const part = (id) => document.getElementById(id);

export const word = (name) => document.querySelector(`[data-word="${name}"]`).textContent;

// Put a notice over the map, in place of the last. Each offer is a word and what to do.
export function tell(kind, lines, offers = {}) {
  const buttons = Object.entries(offers).map(([name, act]) => {
    const button = Object.assign(document.createElement("button"), { textContent: word(name) });
    button.addEventListener("click", () => (hush(), act()));
    return button;
  });
  const texts = [lines].flat().map((textContent) => Object.assign(document.createElement("p"), { textContent }));
  part("told").className = `notice ${kind}`;
  part("told-text").replaceChildren(...texts);
  part("offers").replaceChildren(...buttons);
  part("told").hidden = false;
}

export function hush() {
  part("told").hidden = true;
}

// Take the notice away if it is one of these words.
export function retract(...names) {
  if (names.map(word).includes(part("told-text").textContent)) hush();
}

// The site's answer, or { error } in the reader's words. With `fields` it is a POST.
export async function ask(url, fields) {
  const options = {};
  if (fields) {
    // The cookie is newer than the page, if he has had to sign in again.
    const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
    Object.assign(options, { method: "POST", body: new FormData() });
    options.body.set("csrfmiddlewaretoken", token ?? document.querySelector("[name=csrfmiddlewaretoken]").value);
    for (const [name, value] of Object.entries(fields)) options.body.set(name, value);
  }
  try {
    const answer = await fetch(url, options);
    if (answer.headers.get("Content-Type") === "application/json") return await answer.json();
    if (answer.status === 413) return { error: word("too-large") };
    return { error: word(answer.redirected || answer.status === 403 ? "signed-out" : "no-answer") };
  } catch {
    return { error: word("no-answer") };
  }
}

// Open a dialog. `accept` gets the pressed button's value, and gives words if it must stay open.
export function converse(dialog, accept) {
  const [form, fault] = [dialog.querySelector("form"), dialog.querySelector("[role=alert]")];
  fault.hidden = true;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const refusal = await accept(event.submitter?.value);
    form.ariaBusy = null;
    fault.textContent = refusal ?? "";
    fault.hidden = !refusal;
    if (!refusal) dialog.close();
  };
  dialog.querySelector("[data-cancel]").onclick = () => dialog.close();
  dialog.showModal();
}
