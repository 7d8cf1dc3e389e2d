// The GM's work: the map as he sees it, the steps that led to it, and what the site has stored.

const MOST_STEPS = 200;

export class Work extends EventTarget {
  #steps;
  #now = 0;
  #trial = null;
  #gesture = null;

  constructor(stored) {
    super();
    this.stored = stored;
    this.#steps = [stored.map];
  }

  get map() {
    return this.#trial ?? this.#steps[this.#now];
  }

  get unsaved() {
    return this.map !== this.stored.map;
  }

  get canUndo() {
    return this.#now > 0;
  }

  get canRedo() {
    return this.#now < this.#steps.length - 1;
  }

  domain(serial) {
    return this.stored.domains.find((domain) => domain.serial === serial);
  }

  // Show a stroke that is not finished, or with null, give it up.
  try(map) {
    const shown = this.map;
    this.#trial = map;
    if (this.map !== shown) this.#tell();
  }

  // Changes that follow one another under the same `gesture` are undone as one.
  commit(map = this.map, gesture = null) {
    this.#trial = null;
    if (map !== this.map) {
      const kept = gesture && gesture === this.#gesture ? this.#now : this.#now + 1;
      this.#steps = [...this.#steps.slice(0, kept), map].slice(-MOST_STEPS - 1);
      this.#now = this.#steps.length - 1;
      this.#gesture = gesture;
    }
    this.#tell();
  }

  undo() {
    if (this.canUndo) this.#go(-1);
  }

  redo() {
    if (this.canRedo) this.#go(1);
  }

  // The site has stored this. `map` takes the place of the present step.
  settle(stored, map) {
    this.stored = stored;
    this.#steps[this.#now] = map;
    this.#go(0);
  }

  // Start afresh from another's map. Undoing further would silently take his changes back.
  rebase(stored, map) {
    this.stored = stored;
    this.#steps = [stored.map, map];
    this.#now = 1;
    this.#go(0);
  }

  // Change what is stored and every step alike, for what the site keeps at once.
  rewrite(change) {
    const stored = change(this.stored.map);
    this.#steps = this.#steps.map((map) => (map === this.stored.map ? stored : change(map)));
    this.stored = { ...this.stored, map: stored };
    this.#go(0);
  }

  #go(steps) {
    this.#trial = this.#gesture = null;
    this.#now += steps;
    this.#tell();
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
