// The hex grid's arithmetic, in the measures of sunset/web/drawing/shapes.py.

const RADIUS = 20;
const HALF_HEIGHT = 17;
const COLUMN_STEP = 30;

export class Grid {
  constructor({ columns, rows, digits }) {
    this.columns = Number(columns);
    this.rows = Number(rows);
    this.digits = Number(digits);
    this.width = COLUMN_STEP * (this.columns - 1) + 2 * RADIUS;
    this.height = HALF_HEIGHT * (2 * this.rows + 1);
  }

  hex(column, row) {
    const name = [column, row].map((n) => String(n).padStart(this.digits, "0")).join("");
    const x = RADIUS + COLUMN_STEP * (column - 1);
    return { name, column, row, x, y: HALF_HEIGHT * (2 * row - (column % 2)) };
  }

  // An old report or note may name a hex that the map has since lost.
  has(name) {
    const { column, row } = this.named(name);
    return name.length === 2 * this.digits && column >= 1 && column <= this.columns && row >= 1 && row <= this.rows;
  }

  named(name) {
    return this.hex(Number(name.slice(0, this.digits)), Number(name.slice(this.digits)));
  }

  // The hexes whose centres are in or near a rectangle.
  *within(left, top, right, bottom) {
    const lastColumn = Math.min(this.columns, Math.ceil(right / COLUMN_STEP) + 1);
    const lastRow = Math.min(this.rows, Math.ceil(bottom / HALF_HEIGHT / 2) + 1);
    for (let column = Math.max(1, Math.floor(left / COLUMN_STEP)); column <= lastColumn; column++) {
      for (let row = Math.max(1, Math.floor(top / HALF_HEIGHT / 2)); row <= lastRow; row++) {
        yield this.hex(column, row);
      }
    }
  }

  // The hex under a point, or undefined off the map.
  at(x, y) {
    const gap = (hex) => Math.hypot(hex.x - x, hex.y - y);
    const [nearest] = [...this.within(x, y, x, y)].sort((a, b) => gap(a) - gap(b));
    return nearest && gap(nearest) <= RADIUS ? nearest : undefined;
  }
}
