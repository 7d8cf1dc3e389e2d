// Which part of the map the board shows. A point on the map times `scale`, plus `x` and `y`, is a
// point on the board.

import { Grid } from "../grid.js";
import { centre } from "./hexes.js";

const MOST_SCALE = 4;
const KEPT_IN_SIGHT = 60;

export class View extends EventTarget {
  x = 0;
  y = 0;
  scale = 1;

  constructor(board, work) {
    super();
    this.board = board;
    this.work = work;
    this.fit();
    new ResizeObserver(() => this.pan(0, 0)).observe(board);
  }

  get grid() {
    return new Grid(this.work.map);
  }

  get #wholeScale() {
    const { width, height } = this.grid;
    return Math.min(this.board.clientWidth / (width + 30), this.board.clientHeight / (height + 30), 2);
  }

  toMap([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  hexUnder(point) {
    const hex = this.grid.at(...this.toMap(point));
    return hex && [hex.column, hex.row];
  }

  get middle() {
    return [this.board.clientWidth / 2, this.board.clientHeight / 2];
  }

  fit() {
    const [[x, y], { width, height }] = [this.middle, this.grid];
    this.scale = this.#wholeScale;
    [this.x, this.y] = [x - (width * this.scale) / 2, y - (height * this.scale) / 2];
    this.pan(0, 0);
  }

  pan(right, down) {
    const { width, height } = this.grid;
    const held = (at, length, room) => Math.max(KEPT_IN_SIGHT - length * this.scale, Math.min(room - KEPT_IN_SIGHT, at));
    this.x = held(this.x + right, width, this.board.clientWidth);
    this.y = held(this.y + down, height, this.board.clientHeight);
    this.dispatchEvent(new Event("change"));
  }

  zoom(factor, about = this.middle) {
    const [x, y] = this.toMap(about);
    this.scale = Math.max(this.#wholeScale / 2, Math.min(MOST_SCALE, this.scale * factor));
    [this.x, this.y] = [about[0] - x * this.scale, about[1] - y * this.scale];
    this.pan(0, 0);
  }

  reveal(hex) {
    const [x, y] = centre(hex);
    const shift = (at, room) => Math.max(KEPT_IN_SIGHT, Math.min(room - KEPT_IN_SIGHT, at)) - at;
    this.pan(shift(x * this.scale + this.x, this.board.clientWidth), shift(y * this.scale + this.y, this.board.clientHeight));
  }
}
