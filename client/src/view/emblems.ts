// Each door and light has a colour and a symbol, which it shares with whatever works it.
import { gameText, phrase, t } from "../language/language";
import { targetsOf, type Device } from "../world/devices";

export interface Emblem {
  /** Emblems with the same key look the same. */
  key: string;
  color: number;
  colorName: string;
  /** An SVG path that fills about 12 by 12 round the origin. */
  symbol: string;
}

// No amber or red, which are the cones' and the objectives'.
const colors = [
  { color: 0x3d9bff, colorName: phrase("blue") },
  { color: 0x4ed45e, colorName: phrase("green") },
  { color: 0xff7ad0, colorName: phrase("pink") },
  { color: 0xa980ff, colorName: phrase("violet") },
  { color: 0x2fe0d6, colorName: phrase("turquoise") },
  { color: 0xf4f1e8, colorName: phrase("white") },
  { color: 0xcfe83a, colorName: phrase("lime") },
];

const symbols = [
  "M0-6l6 10.500H-6z",
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
  "M-4.500-4.500h9v9h-9z",
  "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z",
  "M0-6.500L5.500 0 0 6.500-5.500 0z",
  "M2.500-5.500a6 6 0 1 0 3 9a6 6 0 0 1-3-9z",
  "M2-7L-5 1h4l-1 6 7-8H1z",
  "M-5-5.500H5L1 0l4 5.500H-5L-1 0z",
];

function isWorked({ kind }: Device): boolean {
  return kind === "door" || kind === "light";
}

/** A door's or a light's own, or one for each thing that a switch works. */
export function emblemsOf(device: Device, all: readonly Device[]): Emblem[] {
  return (isWorked(device) ? [device] : targetsOf(device, all)).map(({ index }) => {
    const rank = all.slice(0, index).filter(isWorked).length;
    const symbol = symbols[rank % symbols.length];
    return { key: String(rank), ...colors[rank % colors.length], symbol };
  });
}

/** "study_door" is told as "study door". */
export function spokenName({ name, kind }: Device): string {
  if (name) return gameText(name.replace(/_/g, " "));
  return kind === "door" ? t("door") : t("light");
}

/** The bow is a disc of radius 10 round the origin, and the blade points right. */
export const keyBlade = "M8-2.500h16v9h-4v-4h-2.500v3h-4v-3H8z";
