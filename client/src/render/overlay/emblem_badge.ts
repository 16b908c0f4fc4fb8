import { keyBlade, type Emblem } from "../../view/emblems";
import { cssColor } from "../numbers";
import { ink, line, paper, shape, type Badge, type Pen } from "./badges";

const sidePx = 22;
const disc = "M-9.500 0a9.500 9.500 0 1 0 19 0a9.500 9.500 0 1 0-19 0z";
const arch = "M-9 10V-2q0-8 9-8t9 8v12z";
const outlines = { door: arch, key: disc, other: disc };

/** A row of emblems: arched for a door, and with a blade for a key. `note` follows them. */
export function emblemBadge(
  emblems: readonly Emblem[],
  form: keyof typeof outlines,
  note = "",
): Badge {
  const rowPx = emblems.length * sidePx + (form === "key" ? 15 : 0);
  const notePx = note === "" ? 0 : 4 + 8 * note.length;
  const paint = (pen: Pen) => {
    if (note !== "") {
      line(pen, `M11 11H${rowPx + notePx - 9}`, ink, 18);
      Object.assign(pen, { font: "700 13px system-ui, sans-serif", fillStyle: paper });
      pen.fillText(note, rowPx + 1, 15.5, notePx - 6);
    }
    emblems.forEach(({ color, symbol }, at) => {
      pen.save();
      pen.translate((at + 0.5) * sidePx, sidePx / 2);
      if (form === "key" && at === emblems.length - 1)
        shape(pen, keyBlade, cssColor(color), ink, 2);
      shape(pen, outlines[form], cssColor(color), ink, 2);
      pen.fillStyle = ink;
      pen.fill(new Path2D(symbol));
      pen.restore();
    });
  };
  const key = `emblem ${emblems.map((emblem) => emblem.key)} ${form} ${note}`;
  return { key, width: rowPx + notePx, height: sidePx, minor: true, paint };
}
