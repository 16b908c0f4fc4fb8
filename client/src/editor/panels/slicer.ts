import { clamp } from "../../render/numbers";
import { byId, setText } from "../../ui/dom";
import type { Bench } from "../bench";

/** The slider that takes off the top of the map. It gives a function that moves it by layers. */
export function wireSlicer({ level, view }: Bench): (layers: number) => void {
  const slider = byId<HTMLInputElement>("slice");
  const keepUpTo = (wanted: number) => {
    const { min, max } = level.world.bounds;
    const y = clamp(wanted, min.y, max.y);
    Object.assign(slider, { min: min.y, max: max.y });
    slider.valueAsNumber = y;
    setText(byId("slice-height"), y === max.y ? "All" : `y ${y}`);
    view.slice(y === max.y ? Infinity : y + 1);
  };
  slider.oninput = () => keepUpTo(slider.valueAsNumber);
  level.watchContent(() => keepUpTo(view.topY - 1));
  return (layers) => keepUpTo(slider.valueAsNumber + layers);
}
