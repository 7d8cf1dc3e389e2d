// The GM's own picture: choosing it, and bringing its hexes under the grid's.

import { Grid } from "../grid.js";
import { centre, typed } from "./hexes.js";
import { ask, converse, hush, part, tell, word } from "./page.js";

const LEAST_APART = 100; // Nearer than this along an axis, two hexes say too little of its scale.

// The placing that puts each of two points of the picture, as fractions of it, on its hex.
function aligned(picture, [one, other]) {
  const sizes = [picture.width, picture.height];
  const onMap = [0, 1].map((axis) => other.goal[axis] - one.goal[axis]);
  const onPicture = [0, 1].map((axis) => (other.spot[axis] - one.spot[axis]) * sizes[axis]);
  const apart = onMap.map((length) => Math.abs(length) >= LEAST_APART);
  const evenly = Math.hypot(...onMap) / Math.hypot(...onPicture);
  const stretch = [0, 1].map((axis) => (apart[axis] ? onMap[axis] / onPicture[axis] : evenly));
  if (!apart.some(Boolean) || !stretch.every((factor) => factor > 0.01 && factor < 100)) return null;
  const [width, height] = sizes.map((size, axis) => size * stretch[axis]);
  const corner = (axis, size) => (one.goal[axis] + other.goal[axis] - (one.spot[axis] + other.spot[axis]) * size) / 2;
  return { left: corner(0, width), top: corner(1, height), width, height };
}

export function pictureTool(work, refresh) {
  const [{ pictureUrl, megabytes }, fields] = [part("board").dataset, part("toolbox").elements];
  let pins = null;
  const placed = (changes) => ({ ...work.map, picture: { ...work.map.picture, ...changes } });

  function show() {
    const { picture } = work.map;
    for (const each of document.querySelectorAll("[data-with-picture]")) each.hidden = !picture;
    part("without-picture").hidden = Boolean(picture);
    if (!picture) return;
    fields.opacity.value = picture.opacity;
    for (const [name, step] of [["width", 30], ["height", 34]]) {
      if (document.activeElement !== fields[name]) fields[name].value = (picture[name] / step).toFixed(2);
    }
  }

  async function send(sent) {
    tell("", word("sending"));
    const { error, picture } = await ask(pictureUrl, sent);
    if (error) return tell("error", error);
    hush();
    drop();
    if (picture) part("picture-layer").src = `${pictureUrl}?${Date.now()}`;
    work.rewrite((map) => ({ ...map, picture }));
  }

  function drop() {
    if (pins) expect(null);
  }

  // The prompt is in the toolbox, since over the map it would hide the very corners it asks for.
  function expect(given) {
    pins = given;
    part("pinning").hidden = !pins;
    part("picture-options").hidden = Boolean(pins);
    part("pin-prompt").textContent = pins ? word(pins.length ? "second-pin" : "first-pin") : "";
    refresh();
  }

  function tap(_hex, [x, y]) {
    if (!pins || !work.map.picture) return;
    const [{ left, top, width, height }, dialog] = [work.map.picture, part("pin-dialog")];
    const field = dialog.querySelector("input");
    field.value = "";
    converse(dialog, () => {
      const hex = typed(work.map, field.value);
      if (!hex) return word("no-such-hex");
      const pin = { spot: [(x - left) / width, (y - top) / height], goal: centre(hex), point: [x, y] };
      if (!pins.length) return expect([pin]);
      const placing = aligned(work.map.picture, [pins[0], pin]);
      if (!placing) return word("pins-disagree");
      drop();
      work.commit(placed(placing));
    });
  }

  part("choose-picture").addEventListener("click", () => fields.file.click());
  fields.file.addEventListener("change", () => {
    const [[picture], { columns, rows }] = [fields.file.files, work.map];
    if (picture?.size > megabytes * 1e6) tell("error", word("picture-too-heavy"));
    else if (picture) send({ picture, columns, rows });
    fields.file.value = "";
  });
  part("remove-picture").addEventListener("click", () => confirm(word("remove-picture")) && send({ remove: "" }));
  part("fit-picture").addEventListener("click", () => {
    const { width, height } = new Grid(work.map);
    work.commit(placed({ left: 0, top: 0, width, height }));
  });
  part("pin-picture").addEventListener("click", () => {
    expect([]);
    part("board").focus();
  });
  part("stop-pinning").addEventListener("click", () => (drop(), part("pin-picture").focus()));
  fields.opacity.addEventListener("input", () => work.commit(placed({ opacity: Number(fields.opacity.value) }), "opacity"));
  for (const [name, step] of [["width", 30], ["height", 34]]) {
    const field = fields[name];
    field.addEventListener("input", () => field.valueAsNumber >= 1 && field.valueAsNumber <= 9999 && work.commit(placed({ [name]: field.value * step }), name));
  }
  work.addEventListener("change", show);
  show();

  return {
    tap,
    drop,
    reach: (hex) => (pins && hex ? [hex] : []),
    marks: () => (pins ?? []).map(({ point }) => point),
    get drag() {
      const { picture } = work.map;
      return picture && !pins ? (right, down) => placed({ left: picture.left + right, top: picture.top + down }) : null;
    },
  };
}
