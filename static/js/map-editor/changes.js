// Changes to a map, in the shape of sunset/exchange/map_drafts.py. A map is never altered: each
// function gives a new one, or the same one if there was nothing to do.

import { hexAt, index, key, same, within } from "./hexes.js";

export const WATER = "water";
const WAYS = ["roads", "rivers"];
const PLACED = ["labels", "strongholds", "notes"];

const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const link = (one, other) => Math.min(key(one), key(other)) * 1e6 + Math.max(key(one), key(other));
const linksOf = (chains) => new Set(chains.flatMap((chain) => chain.slice(1).map((hex, n) => link(chain[n], hex))));

// `layer` is "terrain" or "owners". Nobody owns water.
export function painted(map, layer, hexes, value) {
  const open = (n) => map[layer][n] !== value && (layer === "terrain" || map.terrain[n] !== WATER);
  const cells = hexes.filter((hex) => within(map, hex)).map((hex) => index(map, hex)).filter(open);
  if (!cells.length) return map;
  const values = map[layer].slice();
  for (const n of cells) values[n] = value;
  return { ...(value === WATER ? painted(map, "owners", hexes, 0) : map), [layer]: values };
}

// What is left of the chains when only the links that pass `keep` stay.
function cut(chains, keep) {
  return chains.flatMap((chain) => {
    const pieces = [[chain[0]]];
    for (let n = 1; n < chain.length; n++) {
      if (keep(chain[n - 1], chain[n])) pieces.at(-1).push(chain[n]);
      else pieces.push([chain[n]]);
    }
    return pieces.length === 1 ? [chain] : pieces.filter((piece) => piece.length > 1);
  });
}

// A way that starts or ends where another ends becomes part of it, so that the bend is rounded.
export function withWays(map, layer, ways) {
  const known = linksOf(map[layer]);
  const pieces = cut(ways.filter((way) => way.length > 1), (one, other) => !known.has(link(one, other)) && known.add(link(one, other)));
  if (!pieces.length) return map;
  const chains = [...map[layer]];
  for (const piece of pieces) {
    const before = chains.findIndex((chain) => same(chain.at(-1), piece[0]));
    const after = chains.findIndex((chain) => same(chain[0], piece[0]));
    if (before >= 0) chains[before] = [...chains[before], ...piece.slice(1)];
    else if (after >= 0) chains[after] = [...piece.slice(1).reverse(), ...chains[after]];
    else chains.push(piece);
  }
  return { ...map, [layer]: chains };
}

export function withoutWays(map, layer, hexes) {
  const gone = new Set(hexes.map(key));
  if (!map[layer].some((chain) => chain.some((hex) => gone.has(key(hex))))) return map;
  return { ...map, [layer]: cut(map[layer], (one, other) => !gone.has(key(one)) && !gone.has(key(other))) };
}

// One label, stronghold or note in place of another. Either may be missing.
export function replaced(map, layer, old, item) {
  if (equal(old, item)) return map;
  return { ...map, [layer]: [...map[layer].filter((each) => each !== old), ...(item ? [item] : [])] };
}

// Strongholds and notes beyond the new edge stay: the site moves the first and keeps the second.
export function resized(map, { columns, rows }, ground) {
  if (columns === map.columns && rows === map.rows) return map;
  const size = { columns, rows };
  const cells = (values, blank) => Array.from({ length: columns * rows }, (_, n) => {
    const hex = hexAt(size, n);
    return within(map, hex) ? values[index(map, hex)] : blank;
  });
  const ways = (chains) => cut(chains, (one, other) => within(size, one) && within(size, other));
  return {
    ...map,
    ...size,
    terrain: cells(map.terrain, ground),
    owners: cells(map.owners, 0),
    roads: ways(map.roads),
    rivers: ways(map.rivers),
    labels: map.labels.filter(({ hex }) => within(size, hex)),
  };
}

// New ground, under the old borders, strongholds and notes if they are to be kept.
export function renewed(map, { columns, rows, terrain, rivers = [] }, keep) {
  const old = resized(map, { columns, rows });
  const owners = old.owners.map((owner, n) => (keep && terrain[n] !== WATER ? owner : 0));
  return { ...old, terrain, owners, rivers, roads: [], labels: [], ...(keep ? {} : { strongholds: [], notes: [] }) };
}

function byHex(items) {
  const found = new Map();
  for (const item of items) found.set(key(item.hex), [...(found.get(key(item.hex)) ?? []), item]);
  return found;
}

// For each hex whose items differ between two lists, those that it has in the second.
function differences(before, after) {
  const [was, now] = [byHex(before), byHex(after)];
  const keys = [...new Set([...was.keys(), ...now.keys()])].filter((at) => !equal(was.get(at), now.get(at)));
  return new Map(keys.map((at) => [at, now.get(at) ?? []]));
}

// `theirs`, with every change that led from `base` to `mine` made to it too.
export function merged(base, mine, theirs, domains) {
  const size = { columns: theirs.columns, rows: theirs.rows };
  for (const side in size) if (mine[side] !== base[side]) size[side] = mine[side];
  const [was, own, other] = [base, mine, theirs].map((map) => resized(map, size));
  const pick = (layer) => (_, n) => (own.terrain[n] && own[layer][n] !== was[layer][n] ? own[layer][n] : other[layer][n]);
  const live = new Set(domains.map(({ serial }) => serial));
  const terrain = own.terrain.map(pick("terrain")).map((kind, n) => kind ?? own.terrain[n] ?? WATER);
  const owners = own.owners.map(pick("owners")).map((owner, n) => (live.has(owner) && terrain[n] !== WATER ? owner : 0));
  let map = { ...other, terrain, owners };
  for (const layer of WAYS) {
    const [old, kept] = [linksOf(was[layer]), linksOf(own[layer])];
    const left = cut(other[layer], (a, b) => kept.has(link(a, b)) || !old.has(link(a, b)));
    map = withWays({ ...map, [layer]: left }, layer, cut(own[layer], (a, b) => !old.has(link(a, b))));
  }
  for (const layer of PLACED) {
    const changed = differences(was[layer], own[layer]);
    map[layer] = [...other[layer].filter(({ hex }) => !changed.has(key(hex))), ...[...changed.values()].flat()];
  }
  map.strongholds = map.strongholds.filter(({ domain }) => live.has(domain));
  if (theirs.picture && !equal(mine.picture, base.picture)) map.picture = mine.picture ?? theirs.picture;
  return map;
}

// What the site is sent: the whole map, but only those notes and that placing which changed.
export function submission(base, map, edition) {
  const notes = [...differences(base.notes, map.notes)].map(([at, [note]]) => note ?? { hex: [Math.floor(at / 1000), at % 1000], text: "" });
  return { ...map, edition, notes, picture: equal(base.picture, map.picture) ? null : map.picture };
}
