// The small pictures that float over the scene. Sizes are in CSS pixels.
import { seatColor } from "../frame";
import { cssColor } from "../numbers";
import { markerHeightPx } from "../shot";

export type Pen = CanvasRenderingContext2D;

export interface Badge {
  /** Badges with the same key look the same. */
  key: string;
  width: number;
  height: number;
  /** It is placed by its middle, and otherwise by the middle of its lower edge. */
  centered?: boolean;
  /** It lies under those that are not. */
  minor?: boolean;
  paint(pen: Pen): void;
}

export const ink = "#33211a";
export const paper = "#fffaf0";
export const gold = "#ffd23d";
export const red = "#e8352a";
const nameFont = "700 12px system-ui, sans-serif";
const callFont = "800 15px system-ui, sans-serif";
const maxNamePx = 130;

export function shape(pen: Pen, path: string, fill: string, outline = ink, lineWidth = 2.5): void {
  const outlined = new Path2D(path);
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth, lineJoin: "round" });
  pen.fill(outlined);
  pen.stroke(outlined);
}

export function line(pen: Pen, path: string, color: string, lineWidth: number): void {
  Object.assign(pen, { strokeStyle: color, lineWidth, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

/** Fills 28 by 28. */
const star =
  "M14 2l3.700 7.800 8.300 1.100-6.100 5.800 1.600 8.300-7.500-4.100-7.500 4.100 1.600-8.300L2 10.900l8.300-1.100z";
const balloon = "M14 2h18q12 0 12 12v14q0 12-12 12h-3l-6 8-6-8h-3Q2 40 2 28V14Q2 2 14 2z";
const burst = "M23 2l6 7 9-3 0 10 6 6-6 6 1 10-9-2-7 12-7-12-9 2 1-10-6-6 6-6 0-10 9 3z";

function mood(key: string, outline: string, fill: string, paintSign: (pen: Pen) => void): Badge {
  const paint = (pen: Pen) => {
    shape(pen, outline, fill);
    paintSign(pen);
  };
  return { key, width: 46, height: 50, paint };
}

export const badges = {
  snore: {
    key: "snore",
    width: 36,
    height: 36,
    paint(pen) {
      line(pen, "M8 8h20L8 28h20", "#34508f", 11);
      line(pen, "M8 8h20L8 28h20", paper, 6);
    },
  },
  shutEye: mood("shut-eye", balloon, "#a9e08a", (pen) => {
    line(pen, "M9 17q14 14 28 0M13 22l-3 5M23 25v6M33 22l3 5", ink, 3);
  }),
  waking: mood("waking", balloon, gold, (pen) => {
    shape(pen, "M6 21q17-22 34 0q-17 22-34 0z", paper);
    line(pen, "M23 21v.1", "#4f9a2f", 17);
    line(pen, "M23 21v.1", ink, 9);
    shape(pen, "M7 20q16-20 32 0q-16-3-32 0z", "#e8922a");
  }),
  listening: mood("listening", balloon, paper, (pen) => {
    line(pen, "M16 15q1-6 7-6t7 6q0 4-4 6t-3 5M23 33v.1", "#2b62c9", 5);
  }),
  spotting: mood("spotting", balloon, red, (pen) => line(pen, "M23 10v14M23 33v.1", paper, 6)),
  chasing: mood("chasing", burst, red, (pen) => {
    line(pen, "M19 14v10M19 31v.1M27 14v10M27 31v.1", paper, 4.5);
  }),
  objective: { key: "objective", width: 28, height: 28, paint: (pen) => shape(pen, star, gold) },
  pointer: {
    key: "pointer",
    width: 64,
    height: 64,
    centered: true,
    paint: (pen) => shape(pen, "M61 32L43 46.500a18 18 0 1 1 0-29z", paper),
  },
  pointerStar: {
    key: "pointer-star",
    width: 28,
    height: 28,
    centered: true,
    paint: (pen) => shape(pen, star, gold, ink, 2),
  },
  padlock: {
    key: "padlock",
    width: 28,
    height: 28,
    centered: true,
    paint(pen) {
      line(pen, "M9 13V9a5 5 0 0 1 10 0v4", ink, 3.5);
      shape(pen, "M5 12h18v13H5z", "#ff8fc0", ink, 2);
      line(pen, "M14 17v3", ink, 3);
    },
  },
  acorn: {
    key: "acorn",
    width: 20,
    height: 24,
    paint(pen) {
      shape(pen, "M4 10h12q0 9-6 12q-6-3-6-12z", "#e8a04a", ink, 2);
      shape(pen, "M2 11q0-7 8-7V2v2q8 0 8 7z", "#8a5a33", ink, 2);
    },
  },
  noise: {
    key: "noise",
    width: 40,
    height: 30,
    paint(pen) {
      const waves = "M15 10q-3 5 0 10M25 10q3 5 0 10M8 5q-6 10 0 20M32 5q6 10 0 20";
      line(pen, waves, ink, 7);
      line(pen, waves, paper, 3.5);
    },
  },
  heard: {
    key: "heard",
    width: 28,
    height: 28,
    centered: true,
    paint: (pen) =>
      line(pen, "M14 14v.1M10 10q-2 4 0 8M18 10q2 4 0 8M5 7q-4 7 0 14M23 7q4 7 0 14", red, 2.5),
  },
} satisfies Record<string, Badge>;

/** The arrow over the player whom the picture is about. */
export function markerBadge(color: number, seen: boolean): Badge {
  const paint = (pen: Pen) => {
    const arrow = "M4 5l8 3 8-3-8 15z";
    shape(pen, arrow, ink, ink, 7);
    shape(pen, arrow, cssColor(color), seen ? red : paper, 3);
  };
  return { key: `marker ${color} ${seen}`, width: 24, height: markerHeightPx, paint };
}

export function pingBadge(seat: number): Badge {
  const paint = (pen: Pen) => {
    shape(pen, "M15 38L5 21a12 12 0 1 1 20 0z", cssColor(seatColor(seat)), paper, 3);
    line(pen, "M15 14v.1", paper, 9);
  };
  return { key: `ping ${seat}`, width: 30, height: 40, paint };
}

let ruler: Pen | null = null;
/** Names are measured on every frame. */
const widths = new Map<string, number>();
const maxWidthsKept = 500;

function widthOf(text: string, font: string, maxPx: number): number {
  const key = `${font} ${text}`;
  if (!widths.has(key)) {
    ruler ??= document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = font;
    if (widths.size >= maxWidthsKept) widths.clear();
    widths.set(key, Math.ceil(ruler?.measureText(text).width ?? maxPx));
  }
  return Math.min(maxPx, widths.get(key) ?? maxPx);
}

export function callBadge(text: string): Badge {
  const textPx = widthOf(text, callFont, maxNamePx);
  const side = textPx / 2 - 4;
  const paint = (pen: Pen) => {
    const right = `M12 2h${textPx + 4}q10 0 10 10v6q0 10-10 10h-${side}`;
    shape(pen, `${right}l-6 8-6-8H12Q2 28 2 18v-6Q2 2 12 2z`, paper);
    Object.assign(pen, { font: callFont, fillStyle: ink, textBaseline: "middle" });
    pen.fillText(text, 14, 16, maxNamePx);
  };
  return { key: `call ${text}`, width: textPx + 28, height: 38, paint };
}

export function nameBadge(name: string, color: number, seen: boolean): Badge {
  const textPx = widthOf(name, nameFont, maxNamePx);
  const paint = (pen: Pen) => {
    line(pen, `M9 9h${textPx + 6}`, seen ? red : "#33211acc", 18);
    line(pen, "M9 9v.1", cssColor(color), 8);
    Object.assign(pen, { font: nameFont, fillStyle: paper, textBaseline: "middle" });
    pen.fillText(name, 17, 10, maxNamePx);
  };
  return { key: `name ${color} ${seen} ${name}`, width: textPx + 24, height: 19, paint };
}
