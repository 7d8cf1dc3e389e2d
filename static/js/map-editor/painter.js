// The board's layers, from the bottom: terrain, the GM's picture, everything drawn over it, and
// the cursor. Each canvas is drawn at most once a frame, and only if it has changed. While the
// view moves they only slide with it, and are drawn afresh a few times a second.

import { Ground, drawBorders, drawGrid, inSight, realmsOf } from "./ground.js";
import { CORNERS, centre, nameOf } from "./hexes.js";
import { part } from "./page.js";

const HEX_NAMES_FROM = 1.05;
const NAMES_FROM = 0.42;
const LABELS_GROW_TO = 1.3;
const NAME_HEIGHT = 12;
const REDRAW_MS = 160;
const MARKS = ["owners", "roads", "rivers", "labels", "strongholds", "notes", "picture", "armies"];
const PALE = "#fffaf0";
const SLIP = new Path2D("M3 5h8v6l-3 3h-5z");
const FLAG = new Path2D("M-13 14V1h10l-2.5 3.5L-3 8h-10");

const curves = new WeakMap();

// As `curve` in sunset/web/drawing/shapes.py.
function curveOf(chain) {
  if (!curves.has(chain)) {
    const [path, points] = [new Path2D(), chain.map(centre)];
    path.moveTo(...points[0]);
    points.slice(1).forEach(([x, y], n) => path.quadraticCurveTo(...points[n], (points[n][0] + x) / 2, (points[n][1] + y) / 2));
    path.lineTo(...points.at(-1));
    curves.set(chain, path);
  }
  return curves.get(chain);
}

// Take the room for a name at the pen's origin, unless an earlier name has some of it.
function claim(taken, pen, text, down) {
  const { a: size, e: x, f: origin } = pen.getTransform();
  const [y, reach] = [origin + down * size, (pen.measureText(text).width / 2 + 2) * size];
  if (taken.some((other) => Math.abs(other.y - y) < NAME_HEIGHT * size && Math.abs(other.x - x) < other.reach + reach)) return false;
  taken.push({ x, y, reach });
  return true;
}

export class Painter {
  #ground = new Ground();
  #hold = new Path2D(part("s-hold").getAttribute("d"));
  #stale = new Set();
  #drawn = {};
  #drawnAt = {};
  #redraw = null;
  #tint = 0;
  #cursor = { hexes: [], points: [] };

  constructor(work, view) {
    Object.assign(this, { work, view });
    const restyle = () => {
      const style = getComputedStyle(document.body);
      this.ink = (name) => style.getPropertyValue(`--${name}`).trim();
      this.#ground.readInks();
      this.#spoil("terrain", "marks", "cursor");
    };
    restyle();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
    view.addEventListener("change", () => {
      this.#spoil("cursor");
      this.#redraw ??= setTimeout(() => ((this.#redraw = null), this.#spoil("terrain", "marks")), REDRAW_MS);
    });
    work.addEventListener("change", () => this.#spoil("cursor"));
  }

  // Outline these hexes, and cross these points.
  point(hexes, points = []) {
    this.#cursor = { hexes, points };
    this.#spoil("cursor");
  }

  // A strong tint shows whose a hex is, but falsifies its terrain.
  stressOwners(wanted) {
    this.#tint = wanted ? 0.3 : 0.07;
    this.#spoil("marks");
  }

  #spoil(...layers) {
    if (!this.#stale.size) requestAnimationFrame(() => this.#draw());
    for (const layer of layers) this.#stale.add(layer);
  }

  #draw() {
    const [{ map }, stale] = [this.work, this.#stale];
    this.#stale = new Set();
    const now = { ...map, armies: this.work.stored.armies };
    const changed = (name) => now[name] !== this.#drawn[name];
    if (stale.has("terrain") || changed("terrain")) this.#ground.terrain(this.#pen("terrain"), map, this.view);
    if (stale.has("marks") || MARKS.some(changed)) this.#marks(this.#pen("marks"), map);
    if (stale.has("cursor")) this.#outline(this.#pen("cursor"));
    this.#drawn = now;
    for (const [layer, then] of Object.entries(this.#drawnAt)) {
      const grown = this.view.scale / then.scale;
      part(`${layer}-layer`).style.transform = `translate(${this.view.x - then.x * grown}px, ${this.view.y - then.y * grown}px) scale(${grown})`;
    }
    this.#placePicture(map.picture);
  }

  // A cleared canvas that draws in the map's units.
  #pen(layer) {
    const [canvas, { board, scale, x, y }] = [part(`${layer}-layer`), this.view];
    const fineness = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(board.clientWidth * fineness), Math.round(board.clientHeight * fineness)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${board.clientWidth}px`, height: `${board.clientHeight}px` });
    this.#drawnAt[layer] = { x, y, scale };
    const pen = canvas.getContext("2d");
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale * fineness, 0, 0, scale * fineness, x * fineness, y * fineness);
    return Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle", globalAlpha: 1 });
  }

  #placePicture(picture) {
    const [image, { scale, x, y }] = [part("picture-layer"), this.view];
    image.hidden = !picture;
    if (!picture) return;
    const [across, down] = [(picture.width * scale) / image.width, (picture.height * scale) / image.height];
    image.style.transform = `matrix(${across}, 0, 0, ${down}, ${x + picture.left * scale}, ${y + picture.top * scale})`;
    image.style.opacity = picture.opacity / 100;
  }

  #marks(pen, map) {
    const { view } = this;
    Object.assign(pen, { strokeStyle: this.ink("chart-ink"), globalAlpha: map.picture ? 0.55 : 0.24 });
    drawGrid(pen, map, view);
    pen.globalAlpha = 1;
    this.#ways(pen, map.rivers, "river", 3.5);
    drawBorders(pen, map, view, (serial) => this.#colour(serial), this.#tint);
    if (view.scale >= NAMES_FROM) this.#ways(pen, map.roads, "halo", 4);
    this.#ways(pen, map.roads, "road", 1.9);
    if (view.scale >= HEX_NAMES_FROM) this.#hexNames(pen, map);
    this.#things(pen, map);
    this.#names(pen, map);
  }

  #colour(serial) {
    return this.work.domain(serial)?.colour ?? "gray";
  }

  #ways(pen, chains, ink, width) {
    Object.assign(pen, { strokeStyle: this.ink(ink), lineWidth: Math.max(width, 1 / this.view.scale) });
    for (const chain of chains) pen.stroke(curveOf(chain));
  }

  #hexNames(pen, map) {
    const { columns, rows } = inSight(map, this.view);
    Object.assign(pen, { font: `${nameOf(map, [1, 1]).length > 4 ? 5.5 : 7}px ${this.ink("sans")}`, fillStyle: this.ink("chart-ink"), globalAlpha: 0.75 });
    for (let column = columns[0]; column <= columns[1]; column++) {
      for (let row = rows[0]; row <= rows[1]; row++) {
        const [x, y] = centre([column, row]);
        pen.fillText(nameOf(map, [column, row]), x, y - 12);
      }
    }
    pen.globalAlpha = 1;
  }

  // Call `draw` for each item in sight, with the origin at its hex, and larger when zoomed out.
  #each(pen, items, draw, at = ({ hex }) => centre(hex)) {
    const { scale, board } = this.view;
    const size = Math.max(1, Math.min(1 / scale, Math.max(1.9, 0.6 / scale)));
    for (const item of items) {
      const [x, y] = at(item);
      const [left, top] = [x * scale + this.view.x, y * scale + this.view.y];
      if (left < -150 || top < -80 || left > board.clientWidth + 150 || top > board.clientHeight + 80) continue;
      pen.save();
      pen.transform(size, 0, 0, size, x, y);
      draw(item);
      pen.restore();
    }
  }

  #things(pen, map) {
    const stamp = (shape, fillStyle, strokeStyle) => {
      Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 1.2 });
      pen.fill(shape);
      pen.stroke(shape);
    };
    this.#each(pen, map.strongholds, ({ domain, hidden }) => {
      if (hidden) pen.setLineDash([2, 2.5]);
      stamp(this.#hold, this.#colour(domain) + (hidden ? "77" : ""), hidden ? this.ink("chart-ink") : PALE);
    });
    this.#each(pen, map.notes, () => stamp(SLIP, "#fbe38e", "#6b5416"));
    this.#each(pen, this.work.stored.armies, ({ domain }) => stamp(FLAG, this.#colour(domain), this.ink("chart-ink")));
  }

  #names(pen, map) {
    Object.assign(pen, { fillStyle: this.ink("chart-ink"), strokeStyle: this.ink("halo"), lineWidth: 3 });
    const write = (text, y) => (pen.strokeText(text, 0, y), pen.fillText(text, 0, y));
    pen.font = `700 13px ${this.ink("serif")}`;
    this.#each(pen, realmsOf(map), ([serial]) => write(this.work.domain(serial)?.name.toUpperCase() ?? "", 17), ([, realm]) => realm.middle);
    if (this.view.scale < NAMES_FROM) return;
    const taken = [];
    pen.font = `700 11px ${this.ink("serif")}`;
    this.#each(pen, map.strongholds, ({ name }) => claim(taken, pen, name, -17) && write(name, -17));
    // Labels stop growing with the map, so that zooming in makes room for them all.
    const shrunk = Math.min(1, LABELS_GROW_TO / this.view.scale);
    Object.assign(pen, { font: `italic ${11.5 * shrunk}px ${this.ink("serif")}`, lineWidth: 3 * shrunk });
    this.#each(pen, map.labels, ({ text }) => write(claim(taken, pen, text, 0) ? text : "…", 0));
  }

  #outline(pen) {
    const [path, pixel] = [new Path2D(), 1 / this.view.scale];
    for (const [x, y] of this.#cursor.hexes.map(centre)) {
      CORNERS.forEach(([right, down], n) => path[n ? "lineTo" : "moveTo"](x + right, y + down));
      path.closePath();
    }
    for (const [x, y] of this.#cursor.points) {
      path.addPath(new Path2D("M-10 0h20M0-10v20"), new DOMMatrix([pixel, 0, 0, pixel, x, y]));
    }
    for (const [strokeStyle, width] of [["#2a1a08", 3.5], ["#f7b955", 1.5]]) {
      Object.assign(pen, { strokeStyle, lineWidth: width * pixel }).stroke(path);
    }
  }
}
