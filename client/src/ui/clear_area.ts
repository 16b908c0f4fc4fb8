import type { Area } from "../render/shot";
import { byId } from "./dom";

/** The part of the screen that the HUD leaves to the picture's subjects. */
export function clearArea(): Area {
  const { left, top, right, bottom } = byId("clear").getBoundingClientRect();
  const words = byId("words").getBoundingClientRect();
  const beside = words.height > 0 && words.bottom > top;
  return { left: beside ? words.right : left, top, right, bottom };
}
