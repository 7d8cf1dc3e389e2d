// What each tool does. A tool may have:
//   stroke(map, hexes)  the map after a stroke through these hexes
//   finish(hexes)       called once the stroke has been committed
//   tap(hex, point)     for a tool with no stroke; dragging then pans the map
//   drag(right, down)   the map after a drag by so many of its units, in place of panning
//   reach(hex)          the hexes to outline under the cursor
//   marks()             points to cross
//   drop()              give up whatever it is in the middle of

import { WATER, painted, withWays, withoutWays } from "./changes.js";
import { disc, flood, index, line, same, within } from "./hexes.js";
import { part } from "./page.js";

const chosen = (name) => part("toolbox").elements[name].value;

function brush(work, layer, value) {
  const filling = () => chosen("brush") === "fill";
  const reach = (hex) => (filling() ? [hex] : disc(hex, Number(chosen("brush"))));

  function patch(map, hex) {
    const like = map[layer][index(map, hex)];
    return flood(map, hex, (n) => map[layer][n] === like && (layer === "terrain" || map.terrain[n] !== WATER));
  }

  return {
    reach: (hex) => (hex ? reach(hex).filter((each) => within(work.map, each)) : []),
    stroke: (map, hexes) => painted(map, layer, filling() ? patch(map, hexes[0]) : hexes.flatMap(reach), value()),
  };
}

export const terrainBrush = (work) => brush(work, "terrain", () => chosen("terrain"));
export const ownerBrush = (work) => brush(work, "owners", () => Number(chosen("owner")));

// Drawn by dragging, or by tapping one hex after another.
export function wayTool(work, layer) {
  const erasing = () => chosen("way") === "erase";
  let last = null;
  const anchor = () => (last && !erasing() && within(work.map, last) ? last : null);

  // A finger that wavers on a corner would leave a spur or a triangle.
  function straightened(map, hexes) {
    const way = [];
    for (const hex of hexes) {
      while (way.length > 1 && line(map, way.at(-2), hex).length <= 2) way.pop();
      if (!same(way.at(-1), hex)) way.push(hex);
    }
    return way;
  }

  return {
    reach: (hex) => (anchor() && hex ? line(work.map, anchor(), hex) : [anchor() ?? hex].filter(Boolean)),
    stroke(map, hexes) {
      if (erasing()) return withoutWays(map, layer, hexes);
      return withWays(map, layer, [hexes.length === 1 && anchor() ? line(map, anchor(), hexes[0]) : straightened(map, hexes)]);
    },
    finish(hexes) {
      last = hexes.length === 1 && !erasing() && !same(last, hexes[0]) ? hexes[0] : null;
    },
    drop: () => (last = null),
  };
}
