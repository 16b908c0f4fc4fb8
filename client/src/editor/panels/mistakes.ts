// Lists what is wrong with the level, and has it marked where it is.
import { byId, el } from "../../ui/dom";
import type { Bench } from "../bench";
import type { PlaceLayer } from "../place_layer";
import { placeAt } from "../places";
import type { Mistake } from "../replies";
import { button, quiet, refill } from "../widgets";

/** Walking the map is slow, so it waits for a lull. */
const lullMs = 600;

/** `onMissing` is given the path of a mistake that has no place, such as "guards". */
export function wireMistakes(
  { level, view }: Bench,
  layer: PlaceLayer,
  onMissing: (path: string) => void,
): void {
  const itemOf = ({ path, message, stops_play }: Mistake) => {
    const place = placeAt(layer.places, path);
    // The server counts from 0, as the file does, and the pins from 1.
    const cause = message.replace(
      /^(the spawn|guard|patrol point|objective)\b.*?\bat \[.*?\],? /,
      "it ",
    );
    const text = place ? `${place.title}: ${cause}` : message;
    const go = button(text[0].toUpperCase() + text.slice(1), () => {
      if (!place) return onMissing(path);
      layer.select(place.key);
      view.camera.lookAt(place.position);
      view.redraw();
    });
    return el("li", { class: stops_play ? "stops" : "warns" }, go);
  };
  const show = (mistakes: Mistake[]) => {
    layer.mark(mistakes);
    const list =
      mistakes.length > 0 ? el("ul", {}, ...mistakes.map(itemOf)) : quiet("No mistakes found.");
    refill(byId("mistakes"), list);
  };

  let timer: number | undefined;
  level.watchContent(() => {
    const { mistakes, revision } = level.draft;
    show(mistakes);
    clearTimeout(timer);
    timer = window.setTimeout(async () => {
      const traps = await level.ask<Mistake[]>("traps").catch(() => []);
      if (traps.length > 0 && level.draft.revision === revision) show([...mistakes, ...traps]);
    }, lullMs);
  });
}
