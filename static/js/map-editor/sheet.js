// The map as a whole: another size, a blank one or a generated one.

import { renewed, resized } from "./changes.js";
import { ask, converse, part, word } from "./page.js";

const freshSeed = () => String(1 + Math.floor(Math.random() * 99999));

export function wireSheet(work, view) {
  const dialog = part("sheet-dialog");
  const fields = dialog.querySelector("form").elements;
  const { generatedUrl, hexes } = part("board").dataset;

  async function make(kind) {
    const [columns, rows] = [fields.columns.valueAsNumber, fields.rows.valueAsNumber];
    if (columns * rows > hexes) return word("too-many-hexes");
    if (kind === "resize") {
      work.commit(resized(work.map, { columns, rows }, fields.ground.value));
    } else if (kind === "blank") {
      work.commit(renewed(work.map, { columns, rows, terrain: Array(columns * rows).fill(fields.ground.value) }, fields.keep.checked));
    } else {
      const [seed, shape, climate] = [fields.seed.value, fields.shape.value, fields.climate.value];
      const { error, map } = await ask(`${generatedUrl}?${new URLSearchParams({ columns, rows, seed, shape, climate })}`);
      if (error || !dialog.open) return error;
      work.commit(renewed(work.map, map, fields.keep.checked));
    }
    view.fit();
  }

  for (const button of document.querySelectorAll("[data-sheet]")) {
    button.addEventListener("click", () => {
      const kind = button.dataset.sheet;
      for (const each of dialog.querySelectorAll("[data-for]")) each.hidden = !each.dataset.for.split(" ").includes(kind);
      [fields.columns.value, fields.rows.value, fields.seed.value] = [work.map.columns, work.map.rows, freshSeed()];
      converse(dialog, () => make(kind));
    });
  }
}
