// Progress for a form with `data-progress` and `parts/progress.html` in it. It works without this.

function setBusy(form, busy) {
  form.toggleAttribute("data-busy", busy);
  form.querySelector(".progress").hidden = !busy;
  form.querySelector("[data-progress-fault]").hidden = true;
}

function report(form, stage, share) {
  const box = form.querySelector(".progress");
  const bar = box.querySelector("progress");
  const words = box.querySelector("[role=status]");
  if (words.textContent !== box.dataset[stage]) words.textContent = box.dataset[stage];
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  box.querySelector("small").textContent = "";
}

function fail(form, fault) {
  setBusy(form, false);
  const notice = form.querySelector("[data-progress-fault]");
  notice.textContent = notice.dataset[fault];
  notice.hidden = false;
}

function size(bytes) {
  const [unit, each] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  const style = { style: "unit", unit, maximumFractionDigits: 1 };
  return (bytes / each).toLocaleString(document.documentElement.lang, style);
}

// The answer is shown as it came: asking for its address again would lose its messages.
function showPage(html, address) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // A module runs once for each address, and the new page needs its own run.
  for (const script of page.querySelectorAll("script[type=module][src]")) {
    script.setAttribute("src", `${script.getAttribute("src")}#${Date.now()}`);
  }
  if (address !== location.href) history.pushState(null, "", address);
  document.open();
  document.write(`<!doctype html>${page.documentElement.outerHTML}`);
  document.close();
  scrollTo(0, 0);
  const shown = location.pathname + location.search;
  addEventListener("popstate", () => shown === location.pathname + location.search || location.reload());
}

function send(form, body, address) {
  const request = new XMLHttpRequest();
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    report(form, "sending", total ? loaded / total : undefined);
    form.querySelector(".progress small").textContent = `${size(loaded)} / ${size(total)}`;
  });
  request.upload.addEventListener("load", () => report(form, "reading"));
  request.addEventListener("error", () => fail(form, "lost"));
  request.addEventListener("load", () => {
    if (request.status === 413) fail(form, "large");
    else if (request.status > 500) fail(form, "lost");
    else showPage(request.responseText, request.responseURL);
  });
  report(form, "sending", 0);
  request.open("POST", address);
  request.send(body);
}

// On the window, so that a question asked by `data-confirm` comes first.
addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !form.matches("[data-progress]")) return;
  if (form.hasAttribute("data-busy")) return event.preventDefault();
  const body = new FormData(form, submitter);
  const files = [...body.values()].filter((value) => value instanceof File && value.name);
  setBusy(form, true);
  if (!files.length) return report(form, "working");
  event.preventDefault();
  const most = Number(form.dataset.progress) || Infinity;
  if (files.some((file) => file.size > most)) return fail(form, "large");
  send(form, body, submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href);
});

addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("[data-progress][data-busy]")) setBusy(form, false);
});
