// The tools that put a label, a note or a stronghold on a hex, each through a dialog.

import { WATER, replaced } from "./changes.js";
import { index, nameOf, same, typed } from "./hexes.js";
import { converse, part, retract, tell, word } from "./page.js";

const oneLine = (text) => text.replace(/\p{Cc}/gu, " ").trim();

function open(id, map, hex) {
  const dialog = part(id);
  dialog.querySelector("[data-hex]").textContent = nameOf(map, hex);
  return [dialog, dialog.querySelector("form").elements];
}

export function textTool(work, layer) {
  return {
    tap(hex) {
      if (!hex) return;
      const [dialog, fields] = open(`${layer}-dialog`, work.map, hex);
      const old = () => work.map[layer].find((item) => same(item.hex, hex));
      fields.text.value = old()?.text ?? "";
      fields.remove.hidden = !old();
      converse(dialog, (pressed) => {
        const text = layer === "labels" ? oneLine(fields.text.value) : fields.text.value.trim();
        work.commit(replaced(work.map, layer, old(), text && pressed !== "remove" ? { hex, text } : undefined));
      });
    },
  };
}

export function holdTool(work) {
  const isWater = (hex) => work.map.terrain[index(work.map, hex)] === WATER;
  const drop = () => retract("no-domains", "on-water");

  function tap(hex) {
    if (!hex) return;
    const here = () => work.map.strongholds.filter((hold) => same(hold.hex, hex));
    if (!work.stored.domains.length) return tell("error", word("no-domains"));
    if (isWater(hex) && !here().length) return tell("error", word("on-water"));
    drop();
    const [dialog, fields] = open("strongholds-dialog", work.map, hex);
    const old = () => here()[fields.which.selectedIndex];
    fields.which.replaceChildren(...here().map(({ name }) => new Option(name)), new Option(word("another")));
    fields.which.parentElement.hidden = !here().length;
    fields.domain.replaceChildren(...work.stored.domains.map(({ name, serial }) => new Option(name, serial)));
    fields.which.onchange = () => {
      fields.title.value = old()?.name ?? "";
      fields.domain.value = old()?.domain ?? (work.map.owners[index(work.map, hex)] || work.stored.domains[0].serial);
      fields.worth.value = old()?.value ?? 0;
      fields.secret.checked = old()?.hidden ?? false;
      fields.place.value = nameOf(work.map, hex);
      fields.remove.hidden = !old();
    };
    fields.which.onchange();
    converse(dialog, (pressed) => {
      if (pressed === "remove") return work.commit(replaced(work.map, "strongholds", old(), undefined));
      const [place, name] = [typed(work.map, fields.place.value), oneLine(fields.title.value)];
      if (!name) return word("no-name");
      if (!place) return word("no-such-hex");
      if (isWater(place)) return word("on-water");
      const hold = { hex: place, name, domain: Number(fields.domain.value), value: Number(fields.worth.value), hidden: fields.secret.checked };
      work.commit(replaced(work.map, "strongholds", old(), hold));
    });
  }

  return { tap, drop };
}
