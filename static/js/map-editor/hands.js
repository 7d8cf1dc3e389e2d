// Mouse, fingers and keys on the board, turned into strokes, taps and movement of the view.

import { centre, line, same, within } from "./hexes.js";

const TAP_SLACK = 6;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAPS = { Home: [-10, 0], End: [10, 0], PageUp: [0, -10], PageDown: [0, 10] };

export class Hands {
  cursor = undefined;
  #pointers = new Map();
  #stroke = null;
  #dragging = false;
  #pressedAt = null;

  // `tool` gives the tool in hand, and `pointed` is called when the cursor may have moved.
  constructor(work, view, tool, pointed) {
    Object.assign(this, { work, view, tool, pointed });
    const on = (type, handle, options) => view.board.addEventListener(type, (event) => handle.call(this, event), options);
    on("pointerdown", this.#press);
    on("pointermove", this.#move);
    on("pointerup", this.#lift);
    on("pointercancel", this.#lift);
    on("click", this.#click);
    on("keydown", this.#key);
    on("wheel", this.#wheel, { passive: false });
    on("contextmenu", (event) => event.preventDefault());
  }

  // Give up a stroke or a drag that is under way.
  drop() {
    [this.#stroke, this.#dragging, this.#pressedAt] = [null, false, null];
    this.work.try(null);
  }

  #at({ clientX, clientY }) {
    const { left, top } = this.view.board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #point(hex) {
    if (same(hex, this.cursor)) return;
    this.cursor = hex;
    this.pointed();
  }

  #press(event) {
    const at = this.#at(event);
    this.view.board.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, at);
    // The first finger of a pinch has begun a stroke by the time that the second lands.
    if (this.#pointers.size > 1 || event.button !== 0) return this.drop();
    this.#point(this.view.hexUnder(at));
    this.#dragging = Boolean(this.tool().drag);
    if (this.tool().stroke) this.#begin();
    else this.#pressedAt = at;
  }

  #begin() {
    this.#stroke = { from: this.work.map, hexes: [] };
    this.#extend();
  }

  #extend() {
    const { from, hexes } = this.#stroke;
    if (!this.cursor) return void (this.#stroke.left = true);
    if (same(hexes.at(-1), this.cursor)) return;
    hexes.push(...(hexes.length ? line(from, hexes.at(-1), this.cursor).slice(1) : [this.cursor]));
    this.work.try(this.tool().stroke(from, hexes));
  }

  #finish() {
    const { hexes } = this.#stroke;
    this.#stroke = null;
    this.work.commit();
    if (hexes.length) this.tool().finish?.(hexes);
    this.pointed();
  }

  #move(event) {
    const [at, was] = [this.#at(event), this.#pointers.get(event.pointerId)];
    if (!was) return this.#point(this.view.hexUnder(at));
    if (this.#pressedAt && Math.hypot(at[0] - this.#pressedAt[0], at[1] - this.#pressedAt[1]) < TAP_SLACK) return;
    this.#pressedAt = null;
    this.#pointers.set(event.pointerId, at);
    const [right, down] = [at[0] - was[0], at[1] - was[1]];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const gap = ([x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      this.view.pan(right / 2, down / 2);
      this.view.zoom(gap(at) / gap(was), [(at[0] + other[0]) / 2, (at[1] + other[1]) / 2]);
    } else if (this.#stroke) {
      this.#point(this.view.hexUnder(at));
      // A stroke that leaves the map and comes back elsewhere must not draw across it.
      if (this.cursor && this.#stroke.left) (this.#finish(), this.#begin());
      else this.#extend();
    } else if (this.#dragging && this.tool().drag) {
      this.work.try(this.tool().drag(right / this.view.scale, down / this.view.scale));
    } else {
      this.view.pan(right, down);
    }
  }

  #lift(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") return this.drop();
    if (this.#stroke) this.#finish();
    else if (this.#dragging) this.work.commit();
    this.#dragging = false;
  }

  // A dialog opened when the finger lifts would get the click that follows.
  #click() {
    const at = this.#pressedAt;
    this.#pressedAt = null;
    if (at) this.tool().tap?.(this.view.hexUnder(at), this.view.toMap(at));
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.view.zoom(2 ** (-Math.max(-200, Math.min(200, pixels)) / 300), this.#at(event));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || this.#pointers.size) return;
    const [step, tool] = [ARROWS[event.key] ?? LEAPS[event.key], this.tool()];
    if (step && tool.drag) this.work.commit(tool.drag(...step.map((n) => n * (event.shiftKey ? 10 : 1))), "nudge");
    else if (step) this.#step(step, event.shiftKey && tool.stroke);
    else if (event.key === "Enter" || event.key === " ") this.#use(tool);
    else if (event.key === "+" || event.key === "=") this.view.zoom(1.4);
    else if (event.key === "-") this.view.zoom(1 / 1.4);
    else if (event.key === "0") this.view.fit();
    else return;
    event.preventDefault();
  }

  // Keys need a cursor on the map. Without one, the first of them only makes one.
  #found() {
    if (this.cursor && within(this.work.map, this.cursor)) return true;
    this.#point(this.view.hexUnder(this.view.middle) ?? [1, 1]);
    this.view.reveal(this.cursor);
    return false;
  }

  #step([right, down], drawing) {
    if (!this.#found()) return;
    const [[column, row], { columns, rows }] = [this.cursor, this.work.map];
    if (drawing) this.#begin();
    this.#point([Math.max(1, Math.min(columns, column + right)), Math.max(1, Math.min(rows, row + down))]);
    if (drawing) (this.#extend(), this.#finish());
    this.view.reveal(this.cursor);
  }

  #use(tool) {
    if (!this.#found()) return;
    if (tool.stroke) (this.#begin(), this.#finish());
    else tool.tap?.(this.cursor, centre(this.cursor));
  }
}
