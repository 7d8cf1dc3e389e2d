// Terrain and borders on a canvas. Only what is in sight is drawn, and each run of like hexes in
// a column is one shape, so the cost follows the screen and not the map.

import { CORNERS, centre, index, neighbours, within } from "./hexes.js";

const SYMBOLS_FROM = 0.5;
const GRID_FROM = 0.24;
const CORNERS_FROM = 0.2;
const TILE = [60, 34]; // Symbols and the grid repeat every two columns and one row.

// The first and last columns and rows in sight.
export function inSight(map, view) {
  const [[left, top], [right, bottom]] = [view.toMap([0, 0]), view.toMap([view.board.clientWidth, view.board.clientHeight])];
  return {
    columns: [Math.max(1, Math.floor(left / 30)), Math.min(map.columns, Math.ceil(right / 30) + 1)],
    rows: [Math.max(1, Math.floor(top / 34)), Math.min(map.rows, Math.ceil(bottom / 34) + 1)],
  };
}

function* runs(map, values, { columns, rows }) {
  for (let column = columns[0]; column <= columns[1]; column++) {
    const at = (row) => values[(row - 1) * map.columns + column - 1];
    for (let row = rows[0], first = row; row <= rows[1]; row++) {
      if (row < rows[1] && at(row + 1) === at(row)) continue;
      yield [at(row), centre([column, first]), row - first + 1];
      first = row + 1;
    }
  }
}

// `spare` makes the run a little too large, so that no seam shows between it and the next.
function fillRun(pen, [x, y], count, scale, spare = 0) {
  if (scale < CORNERS_FROM) return pen.fillRect(x - 15, y - 17, 30 + 2 * spare, 34 * count + 2 * spare);
  pen.beginPath();
  for (let n = 0; n <= 2 * count; n++) pen.lineTo(x + (n % 2 ? 20 : 10) + spare, y - 17 + 17 * n + (n === 2 * count ? spare : 0));
  for (let n = 2 * count; n >= 0; n--) pen.lineTo(x - (n % 2 ? 20 : 10), y - 17 + 17 * n + (n === 2 * count ? spare : 0));
  pen.fill();
}

export class Ground {
  #inks = {};
  #patterns = new Map();
  #fineness = 0;

  // The colours are terrain.css's, as they now are on the palette's swatches.
  readInks() {
    for (const swatch of document.querySelectorAll("[data-terrain]")) {
      const [style, kind] = [getComputedStyle(swatch), swatch.dataset.terrain];
      const [ground, mark, tint] = ["ground", "mark", "tint"].map((name) => style.getPropertyValue(`--${name}`).trim());
      this.#inks[kind] = { ground, mark, tint, symbol: new Path2D(document.getElementById(`s-${kind}`).getAttribute("d")) };
    }
    this.#patterns.clear();
  }

  terrain(pen, map, view) {
    for (const [kind, top, count] of runs(map, map.terrain, inSight(map, view))) {
      pen.fillStyle = view.scale < SYMBOLS_FROM ? this.#inks[kind].ground : this.#pattern(pen, kind);
      fillRun(pen, top, count, view.scale, 0.7 / view.scale);
    }
  }

  #pattern(pen, kind) {
    const fineness = Math.ceil(pen.getTransform().a * 2) / 2;
    if (fineness !== this.#fineness) this.#patterns.clear();
    this.#fineness = fineness;
    if (!this.#patterns.has(kind)) {
      const { ground, mark, tint, symbol } = this.#inks[kind];
      const tile = Object.assign(document.createElement("canvas"), { width: TILE[0] * fineness, height: TILE[1] * fineness });
      const ink = Object.assign(tile.getContext("2d"), { fillStyle: ground, strokeStyle: mark, lineWidth: 1.1, lineCap: "round", lineJoin: "round" });
      ink.fillRect(0, 0, tile.width, tile.height);
      ink.fillStyle = tint || "transparent";
      for (const [x, y] of [[20, 17], [50, 0], [50, 34]]) {
        ink.setTransform(fineness, 0, 0, fineness, x * fineness, y * fineness);
        ink.fill(symbol);
        ink.stroke(symbol);
      }
      const pattern = pen.createPattern(tile, "repeat");
      pattern.setTransform(new DOMMatrix().scale(1 / fineness));
      this.#patterns.set(kind, pattern);
    }
    return this.#patterns.get(kind);
  }
}

export function drawGrid(pen, map, view) {
  if (view.scale < GRID_FROM) return;
  const { columns, rows } = inSight(map, view);
  pen.lineWidth = 1 / pen.getTransform().a;
  for (let column = columns[0]; column <= columns[1]; column++) {
    const [x, y] = centre([column, rows[0]]);
    const halves = 2 * (rows[1] - rows[0] + 1);
    pen.beginPath();
    for (const side of column === map.columns ? [-1, 1] : [-1]) {
      pen.moveTo(x + side * 10, y - 17);
      for (let n = 1; n <= halves; n++) pen.lineTo(x + side * (n % 2 ? 20 : 10), y - 17 + 17 * n);
    }
    for (let n = 0; n <= halves; n += 2) {
      pen.moveTo(x - 10, y - 17 + 17 * n);
      pen.lineTo(x + 10, y - 17 + 17 * n);
    }
    pen.stroke();
  }
}

const realms = new WeakMap();

// For each owner, the sides of his hexes that face outward, and the hex nearest his land's middle.
export function realmsOf(map) {
  if (realms.has(map.owners)) return realms.get(map.owners);
  const found = new Map();
  map.owners.forEach((owner, n) => {
    if (!owner) return;
    if (!found.has(owner)) found.set(owner, { border: new Path2D(), points: [] });
    const { border, points } = found.get(owner);
    const hex = [(n % map.columns) + 1, Math.floor(n / map.columns) + 1];
    const [x, y] = centre(hex);
    points.push([x, y]);
    neighbours(hex).forEach((other, side) => {
      if (within(map, other) && map.owners[index(map, other)] === owner) return;
      const [from, to] = [CORNERS[side], CORNERS[(side + 1) % 6]];
      border.moveTo(x + from[0] * 0.93, y + from[1] * 0.93);
      border.lineTo(x + to[0] * 0.93, y + to[1] * 0.93);
    });
  });
  for (const realm of found.values()) {
    const [x, y] = [0, 1].map((axis) => realm.points.reduce((sum, point) => sum + point[axis], 0) / realm.points.length);
    const gap = (point) => (point[0] - x) ** 2 + (point[1] - y) ** 2;
    realm.middle = realm.points.reduce((best, point) => (gap(point) < gap(best) ? point : best));
    realm.points = null;
  }
  realms.set(map.owners, found);
  return found;
}

export function drawBorders(pen, map, view, colourOf, tint) {
  pen.globalAlpha = tint;
  for (const [owner, top, count] of runs(map, map.owners, inSight(map, view))) {
    if (!owner) continue;
    pen.fillStyle = colourOf(owner);
    fillRun(pen, top, count, view.scale);
  }
  pen.globalAlpha = 1;
  pen.lineWidth = Math.max(2.5, 1 / view.scale);
  for (const [owner, { border }] of realmsOf(map)) {
    pen.strokeStyle = colourOf(owner);
    pen.stroke(border);
  }
}
