// The order form in the panel: taps become waypoints, and every change asks for a new preview.

const TYPING_PAUSE_MS = 350;

export class OrderForm {
  constructor(form) {
    this.form = form;
    this.input = form.elements.waypoints;
    form.querySelector("[data-undo]").addEventListener("click", () => this.#set(this.#waypoints().slice(0, -1)));
    this.input.addEventListener("input", () => {
      delete form.dataset.standing;
      this.typed = true;
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.#replan(), TYPING_PAUSE_MS);
    });
    form.addEventListener("change", ({ target }) => {
      if (target.id === "enemy" && target.value) this.#set([target.value]);
      else if (["pace", "start_day"].includes(target.name)) this.#replan();
    });
    if (matchMedia("(min-width: 720px) and (min-height: 500px)").matches) {
      form.querySelector("[data-open-when-wide]").open = true;
    }
  }

  // The first tap replaces a standing route, and later ones add to the new one, or take the place
  // of a waypoint that was just refused.
  tap(hex) {
    const kept = "standing" in this.form.dataset ? [] : this.#waypoints();
    if (this.form.querySelector("#preview .error")?.textContent.includes(kept.at(-1))) kept.pop();
    if (kept.at(-1) !== hex) this.#set([...kept, hex]);
  }

  #waypoints() {
    return this.input.value.split(/[\s,;]+/).filter(Boolean);
  }

  #set(waypoints) {
    delete this.form.dataset.standing;
    this.typed = false;
    this.input.value = waypoints.join(" ");
    this.#replan();
  }

  #replan() {
    this.form.querySelector("[data-about-route]")?.remove();
    this.form.dispatchEvent(new Event("replan"));
  }
}
