// Rearranging one's side of the field by drag, tap or keyboard. It only fills in the form's hidden
// fields and keeps count; the server says what is legal.

const DRAG_FROM_PX = 8;
const LONG_PRESS_MS = 200;

class Arrangement {
  constructor(root) {
    this.root = root;
    this.held = []; // Units, or one officer.
    root.addEventListener("click", (event) => this.#click(event.target));
    root.addEventListener("change", () => this.#count());
    root.addEventListener("pointerdown", (event) => this.#drag(event));
    // A finger that rests on a unit picks it up; one that moves at once scrolls the page.
    root.addEventListener("touchmove", (event) => this.gripped && event.preventDefault(), { passive: false });
    root.addEventListener("contextmenu", (event) => this.gripped && event.preventDefault());
    this.#count();
  }

  get #officer() {
    return this.held.find((piece) => piece.matches("[data-officer]"));
  }

  #click(target) {
    if (target.closest("label") || this.justDropped) return;
    const whole = target.closest("[data-whole]");
    const piece = target.closest("[data-officer], [data-unit]");
    const zone = target.closest("[data-zone]");
    if (whole) {
      this.#hold([...this.root.querySelectorAll(`[data-division="${whole.dataset.whole}"]`)]);
    } else if (this.held.includes(piece)) {
      this.#hold([]);
    } else if (zone && (this.#officer || this.held.some((unit) => !zone.contains(unit)))) {
      this.#drop(target);
    } else {
      this.#hold(piece && !piece.matches("[data-fixed]") ? [piece] : []);
    }
  }

  #hold(pieces) {
    for (const piece of this.held) piece.querySelector("button").ariaPressed = "false";
    for (const piece of pieces) piece.querySelector("button").ariaPressed = "true";
    this.held = pieces;
    this.root.classList.toggle("holding-officer", Boolean(this.#officer));
    this.root.classList.toggle("holding-unit", pieces.length > 0 && !this.#officer);
  }

  #drop(target) {
    const zone = target?.closest("[data-zone]:not(.denied)");
    const unit = target?.closest("[data-unit]") ?? zone?.querySelector("[data-unit]");
    if (this.#officer && unit) {
      this.#officer.querySelector("input").value = unit.dataset.unit;
      unit.append(this.#officer);
    } else if (zone && !this.#officer) {
      for (const piece of this.held) {
        piece.querySelector("input").value = zone.dataset.zone;
        zone.querySelector("ul").append(piece);
        if (piece.dataset.ratings) {
          piece.dataset.br = piece.dataset.ratings.split(" ")[zone.dataset.number];
          piece.querySelector(".rating").textContent = Number(piece.dataset.br).toLocaleString(document.documentElement.lang);
        }
      }
    }
    this.#hold([]);
    this.#count();
  }

  #drag(start) {
    const piece = start.target.closest("button")?.closest("[data-officer], [data-unit]");
    if (!piece || piece.matches("[data-fixed]")) return;
    const listening = new AbortController();
    const listen = (type, handle) => document.addEventListener(type, handle, { signal: listening.signal });
    const press = setTimeout(() => {
      this.gripped = true;
      piece.classList.add("gripped");
    }, LONG_PRESS_MS);
    const letGo = () => {
      clearTimeout(press);
      this.gripped = false;
      listening.abort();
      piece.classList.remove("dragged", "gripped");
      piece.style.translate = "";
    };
    listen("pointermove", ({ pageX, pageY }) => {
      const [right, down] = [pageX - start.pageX, pageY - start.pageY];
      if (!piece.matches(".dragged") && Math.hypot(right, down) < DRAG_FROM_PX) return;
      if (!this.held.includes(piece)) this.#hold([piece]);
      piece.classList.add("dragged");
      piece.style.translate = `${right}px ${down}px`;
    });
    listen("pointerup", ({ clientX, clientY }) => {
      const target = piece.matches(".dragged") && document.elementFromPoint(clientX, clientY);
      letGo();
      if (target === false) return;
      this.#drop(target);
      this.justDropped = true; // The click that follows is not a tap.
      setTimeout(() => (this.justDropped = false));
    });
    listen("pointercancel", () => {
      // The finger was scrolling the page.
      if (piece.matches(".dragged")) this.#hold([]);
      letGo();
    });
  }

  #count() {
    const sum = (nodes, name) => [...nodes].reduce((total, node) => total + Number(node.dataset[name]), 0);
    const { leastRoom, br, moves } = this.root.dataset;
    for (const zone of this.root.querySelectorAll("[data-zone]:not(.denied)")) {
      const units = zone.querySelectorAll("[data-unit]");
      const led = Math.max(Number(leastRoom), sum(zone.querySelectorAll("[data-leadership]"), "leadership"));
      const room = Number(zone.dataset.places ?? led);
      const front = zone.dataset.zone !== "reserve";
      const strength = `${br} ${sum(units, "br").toLocaleString(document.documentElement.lang)}`;
      zone.querySelector("[data-tally]").textContent = front ? `${units.length}/${room} · ${strength}` : strength;
      zone.classList.toggle("overfull", front && units.length > room);
      if (moves) units.forEach((unit) => unit.classList.toggle("moved", unit.dataset.origin !== zone.dataset.number));
    }
    if (moves) {
      const used = this.root.querySelector("[data-moves-used]");
      used.textContent = this.root.querySelectorAll(".moved, [name=regroup]:checked").length;
      used.classList.toggle("overfull", Number(used.textContent) > Number(moves));
    }
  }
}

const root = document.getElementById("arrange");
if (root) new Arrangement(root);
