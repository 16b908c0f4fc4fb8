// The game's settings, and the level's name and size. Each change applies at once.
import { differences, overlaid } from "../../admin/setting_values";
import { settingsFields } from "../../admin/settings_form";
import { byId, el } from "../../ui/dom";
import type { Change, Level } from "../level";
import type { Triple } from "../replies";
import { input, labelled, refill, tripleFields } from "../widgets";

function generalFields(level: Level): HTMLElement[] {
  const { draft } = level;
  const text = (key: "title" | "description") =>
    input(key, { value: draft[key] }, ({ value }) => {
      void level.edit(`the ${key}`, { changes: [{ file: "game", path: [key], set: value }] });
    });
  const bound = (corner: "min" | "max") => (set: Triple) =>
    void level.edit("the bounds", { changes: [{ path: ["bounds", corner], set }] });
  return [
    labelled("Title", text("title")),
    labelled("Description", text("description")),
    tripleFields("Bounds from", draft.map.bounds.min, 1, bound("min")),
    tripleFields("Bounds to", draft.map.bounds.max, 1, bound("max")),
    el("ul", { class: "meaning" }, ...draft.meaning.map((line) => el("li", {}, line))),
  ];
}

export function wireRules(level: Level): void {
  const form = byId<HTMLFormElement>("settings");
  const filter = byId<HTMLInputElement>("setting-filter");
  const applyFilter = () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const part of form.querySelectorAll<HTMLElement>("fieldset, .field"))
      part.hidden = !part.textContent?.toLowerCase().includes(wanted);
  };
  filter.oninput = applyFilter;
  form.onsubmit = (event) => event.preventDefault();

  // The form is made anew only when it shows something else than the level has.
  let shown = () => "";
  level.watch(() => {
    refill(byId("general"), ...generalFields(level));
    const { settings } = level.draft;
    if (shown() === JSON.stringify(settings)) return;
    const fields = settingsFields(level.schema, settings, settings);
    const entered = () => overlaid(settings, fields.changes());
    shown = () => JSON.stringify(entered());
    form.replaceChildren(...fields.groups);
    applyFilter();
    form.onchange = ({ target }) => {
      if (!(target as HTMLInputElement).reportValidity()) return;
      const changed = differences(level.draft.settings, entered());
      const changes = changed.map(({ key, to }): Change => ({
        file: "game",
        path: key.split("."),
        set: JSON.parse(to),
      }));
      void level.edit(`setting ${changed.at(0)?.key}`, { changes });
    };
  });
}
