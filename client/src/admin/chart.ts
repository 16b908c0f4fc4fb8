import { el } from "../ui/dom";
import type { Sample } from "./replies";

export interface Series {
  name: string;
  valueOf: (sample: Sample) => number;
}

const box = { width: 480, height: 170, left: 38, right: 8, top: 10, bottom: 24 };
const spansMinutes = [1, 2, 4, 10];

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/** The least round number, with a round half, that is not under `value`. */
export function axisTop(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 4, 6, 8].find((step) => step * power >= value) ?? 10);
}

function figure(value: number): string {
  return String(Number(value >= 100 ? value.toFixed(0) : value.toPrecision(2)));
}

/** Lines over the last minutes, with a legend that gives each one's present and peak value. */
export function chart(samples: Sample[], lines: Series[], unit: string, leastTop: number): Node[] {
  const endMs = samples.at(-1)?.unix_ms ?? 0;
  const ageMinutes = (sample: Sample) => (endMs - sample.unix_ms) / 60_000;
  const oldest = samples.length > 0 ? ageMinutes(samples[0]) : 0;
  const span = spansMinutes.find((minutes) => minutes >= oldest) ?? 10;
  const shown = samples.filter((sample) => ageMinutes(sample) <= span);
  const peaks = lines.map(({ valueOf }) => Math.max(0, ...shown.map(valueOf)));
  const top = axisTop(Math.max(leastTop, ...peaks));
  const xOf = (age: number) =>
    box.width - box.right - (age / span) * (box.width - box.left - box.right);
  const yOf = (value: number) => box.top + (1 - value / top) * (box.height - box.top - box.bottom);

  const picture = shape("svg", {
    viewBox: `0 0 ${box.width} ${box.height}`,
    "aria-hidden": "true",
  });
  for (const value of [0, top / 2, top]) {
    const y = yOf(value);
    picture.append(
      shape("line", { x1: xOf(span), x2: xOf(0), y1: y, y2: y }),
      shape("text", { x: box.left - 6, y: y + 4, "text-anchor": "end" }, figure(value)),
    );
  }
  picture.append(
    shape("text", { x: xOf(span), y: box.height - 5 }, `${span} min ago`),
    shape("text", { x: xOf(0), y: box.height - 5, "text-anchor": "end" }, "now"),
  );
  const legend = lines.map(({ name, valueOf }, index) => {
    const points = shown.map((sample) => `${xOf(ageMinutes(sample))},${yOf(valueOf(sample))}`);
    picture.append(shape("polyline", { class: `series-${index}`, points: points.join(" ") }));
    const now = figure(shown.map(valueOf).at(-1) ?? 0);
    const text = `${name}: ${now}${unit} (peak ${figure(peaks[index])})`;
    return el("li", { class: `series-${index}` }, text);
  });
  return [picture, el("ul", { class: "legend" }, ...legend)];
}
