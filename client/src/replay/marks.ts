// The marks over the timeline. Events too close to have one each share one, with their count.
import { t } from "../language/language";
import { byId, el } from "../ui/dom";
import { clockText } from "../ui/words";
import { captionOf } from "./captions";
import type { Recording, TimedEvent } from "./recording";

const markedKinds = ["caught", "objective"];
/** As in replay.css. */
const markWidthPixels = 24;

export type ShowEvent = (tick: number, seat: number | null) => void;

/** Each group begins at least `gapTicks` after the one before it began. */
export function grouped(events: TimedEvent[], gapTicks: number): TimedEvent[][] {
  const groups: TimedEvent[][] = [];
  for (const timed of events) {
    const last = groups.at(-1);
    if (last && timed.tick - last[0].tick < gapTicks) last.push(timed);
    else groups.push([timed]);
  }
  return groups;
}

export class Marks {
  private readonly strip = byId("marks");
  private readonly spanTicks: number;
  private laidOutPixels = 0;

  constructor(
    private readonly recording: Recording,
    private readonly showEvent: ShowEvent,
  ) {
    this.spanTicks = Math.max(recording.snapshots.length - 1, 1);
    this.fit();
  }

  /** Lays them out again if the timeline's width has changed. */
  fit(): void {
    const pixels = Math.max(this.strip.clientWidth, 1);
    if (pixels === this.laidOutPixels) return;
    this.laidOutPixels = pixels;
    const events = this.recording.events.filter(({ event }) => markedKinds.includes(event.kind));
    const groups = grouped(events, (this.spanTicks * markWidthPixels) / pixels);
    this.strip.replaceChildren(...groups.map((group) => this.markOf(group)));
  }

  /** Each press shows the next of its events. */
  private markOf(group: TimedEvent[]): HTMLElement {
    const { recording } = this;
    const label = group
      .map((timed) => {
        const time = clockText(timed.tick / recording.game.tickRate);
        return t("{event} at {time}", { event: captionOf(recording, timed).headline, time });
      })
      .join("; ");
    let presses = 0;
    const onclick = () => {
      const { tick, event } = group[presses++ % group.length];
      this.showEvent(tick, event.player);
    };
    const kind = markedKinds.find((kind) => group.some(({ event }) => event.kind === kind));
    const count = group.length > 1 && el("small", {}, String(group.length));
    const mark = el("button", { class: kind, title: label, "aria-label": label, onclick }, count);
    mark.style.left = `${(100 * (group[0].tick - 1)) / this.spanTicks}%`;
    return mark;
  }
}
