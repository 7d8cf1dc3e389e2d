// Hexes as [column, row], on a map that has `columns` and `rows`. The measures are grid.js's.

// Clockwise from the top left, so that side n faces neighbour n.
export const CORNERS = [[-10, -17], [10, -17], [20, 0], [10, 17], [-10, 17], [-20, 0]];
const STEPS = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];

const axial = ([column, row]) => [column - 1, row - 1 - Math.floor((column - 1) / 2)];
const offset = (q, r) => [q + 1, r + 1 + Math.floor(q / 2)];

export const key = ([column, row]) => column * 1000 + row;
export const same = (one, other) => Boolean(one && other) && key(one) === key(other);
export const centre = ([column, row]) => [30 * column - 10, 17 * (2 * row - (column % 2))];
export const within = (map, [column, row]) => column >= 1 && row >= 1 && column <= map.columns && row <= map.rows;
export const index = (map, [column, row]) => (row - 1) * map.columns + column - 1;
export const hexAt = (map, n) => [(n % map.columns) + 1, Math.floor(n / map.columns) + 1];

export function neighbours(hex) {
  const [q, r] = axial(hex);
  return STEPS.map(([dq, dr]) => offset(q + dq, r + dr));
}

export function disc(hex, radius) {
  const [q, r] = axial(hex);
  const found = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -radius - dq); dr <= Math.min(radius, radius - dq); dr++) {
      found.push(offset(q + dq, r + dr));
    }
  }
  return found;
}

// The straightest run of adjacent hexes on the map, with both its ends.
export function line(map, from, to) {
  const [[q0, r0], [q1, r1], [x0, y0], [x1, y1]] = [axial(from), axial(to), centre(from), centre(to)];
  const gap = (hex) => {
    const [q, r] = axial(hex);
    return Math.max(Math.abs(q - q1), Math.abs(r - r1), Math.abs(q + r - q1 - r1));
  };
  const aside = (hex) => {
    const [x, y] = centre(hex);
    return Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0));
  };
  const way = [offset(q0, r0)];
  while (gap(way.at(-1))) {
    const here = way.at(-1);
    const nearer = neighbours(here).filter((hex) => within(map, hex) && gap(hex) < gap(here));
    way.push(nearer.sort((one, other) => aside(one) - aside(other))[0]);
  }
  return way;
}

// The hexes joined to this one for whose index `alike` holds.
export function flood(map, hex, alike) {
  const found = alike(index(map, hex)) ? [hex] : [];
  const seen = new Set([key(hex)]);
  for (const here of found) {
    for (const there of neighbours(here)) {
      if (!within(map, there) || seen.has(key(there))) continue;
      seen.add(key(there));
      if (alike(index(map, there))) found.push(there);
    }
  }
  return found;
}

export function nameOf(map, hex) {
  const digits = Math.max(map.columns, map.rows) > 99 ? 3 : 2;
  return hex.map((n) => String(n).padStart(digits, "0")).join("");
}

// The hex typed as 0507, 507, 005007 or 5.7, if the map has it.
export function typed(map, text) {
  const match = /^(?:(\d{1,3})[.,](\d{1,3})|(\d\d?)(\d\d)|(\d{2,3})(\d{3}))$/.exec(text.trim());
  const hex = match?.slice(1).filter(Boolean).map(Number);
  return hex && within(map, hex) ? hex : undefined;
}
