// The map editor: joins the work, the board, the tools and the page's controls.

import { Hands } from "./hands.js";
import { index, nameOf, same, within } from "./hexes.js";
import { hush, part } from "./page.js";
import { Painter } from "./painter.js";
import { pictureTool } from "./picture.js";
import { holdTool, textTool } from "./places.js";
import { wireSaving } from "./saving.js";
import { wireSheet } from "./sheet.js";
import { ownerBrush, terrainBrush, wayTool } from "./tools.js";
import { View } from "./view.js";
import { Work } from "./work.js";

const toolbox = part("toolbox");
const work = new Work(JSON.parse(part("stored").textContent));
const view = new View(part("board"), work);
const painter = new Painter(work, view);
const tools = {
  terrain: terrainBrush(work),
  owner: ownerBrush(work),
  road: wayTool(work, "roads"),
  river: wayTool(work, "rivers"),
  label: textTool(work, "labels"),
  hold: holdTool(work),
  note: textTool(work, "notes"),
  picture: pictureTool(work, showCursor),
};
const tool = () => tools[toolbox.elements.tool.value] ?? {};
const hands = new Hands(work, view, tool, showCursor);
const save = wireSaving(work);
wireSheet(work, view);

// What is in a hex, in words.
function account(map, hex) {
  const here = (items) => items.filter((item) => same(item.hex, hex));
  const ways = (layer, name) => map[layer].some((chain) => chain.some((each) => same(each, hex))) && part(`tool-${name}`).textContent;
  return [
    nameOf(map, hex),
    document.querySelector(`[data-terrain="${map.terrain[index(map, hex)]}"]`).title,
    work.domain(map.owners[index(map, hex)])?.name,
    ways("roads", "road"),
    ways("rivers", "river"),
    ...here([...map.strongholds, ...work.stored.armies]).map(({ name }) => name),
    ...here([...map.labels, ...map.notes]).map(({ text }) => text.slice(0, 120)),
  ].filter(Boolean).join(" · ");
}

function showCursor() {
  const { map } = work;
  const hex = hands.cursor && within(map, hands.cursor) ? hands.cursor : undefined;
  painter.point(tool().reach?.(hex) ?? (hex ? [hex] : []), tool().marks?.());
  const text = hex ? account(map, hex) : `${map.columns} × ${map.rows}`;
  if (part("readout").textContent !== text) part("readout").textContent = text;
}

function showTool() {
  const name = toolbox.elements.tool.value;
  for (const each of toolbox.querySelectorAll("[data-for]")) each.hidden = !each.dataset.for.split(" ").includes(name);
  part("board").classList.toggle("drawing", name !== "move" && name !== "sheet");
  painter.stressOwners(name === "owner");
  part("chosen-terrain").textContent = toolbox.querySelector("[name=terrain]:checked").parentElement.title;
  showCursor();
}

let listed = null;

function showWork() {
  part("undo").ariaDisabled = !work.canUndo;
  part("redo").ariaDisabled = !work.canRedo;
  if (listed !== work.stored.domains) {
    const { owner } = toolbox.elements;
    const [was, nobody] = [listed && owner.value, owner.lastElementChild];
    listed = work.stored.domains;
    owner.replaceChildren(...listed.map(({ name, serial }) => new Option(name, serial)), nobody);
    owner.selectedIndex = Math.max(0, [...owner.options].findIndex(({ value }) => value === was));
  }
  showCursor();
}

function dropAll() {
  hands.drop();
  for (const each of Object.values(tools)) each.drop?.();
}

const commands = {
  undo: () => (dropAll(), work.undo()),
  redo: () => (dropAll(), work.redo()),
  "zoom-in": () => view.zoom(1.5),
  "zoom-out": () => view.zoom(1 / 1.5),
  "zoom-fit": () => view.fit(),
  hush,
};
for (const [id, command] of Object.entries(commands)) part(id).addEventListener("click", command);

toolbox.addEventListener("submit", (event) => event.preventDefault());
toolbox.addEventListener("change", ({ target }) => {
  if (target.name === "tool") dropAll();
  showTool();
});

// Under a Russian layout a letter is known by its key's place.
document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") return dropAll();
  const digit = event.target === part("board") && /^Digit([1-9])$/.exec(event.code)?.[1];
  const held = event.ctrlKey || event.metaKey;
  if (digit && !held && !event.altKey && !event.shiftKey) return toolbox.elements.tool[digit - 1].click();
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const command = held && { KeyZ: event.shiftKey ? commands.redo : commands.undo, KeyY: commands.redo, KeyS: save }[letter];
  if (!command) return;
  event.preventDefault();
  command();
});

work.addEventListener("change", showWork);
showWork();
showTool();
view.fit();
