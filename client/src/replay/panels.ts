// The words, marks and meters that lie over a replay.
import { gameText, t } from "../language/language";
import type { Snapshot } from "../protocol/snapshot";
import { showDeviceChip } from "../ui/device_chip";
import { byId, el, setAttribute, setShown, setText } from "../ui/dom";
import { showSidebar } from "../ui/sidebar";
import { site } from "../ui/site";
import { showStakes } from "../ui/stakes";
import { showTeams, swatch } from "../ui/swatch";
import { clockText, priceText, taskText } from "../ui/words";
import { playerIn } from "../view/frames";
import { captionAt } from "./captions";
import { Marks, type ShowEvent } from "./marks";
import type { Playhead } from "./playhead";
import { nameAt, type Recording } from "./recording";

/** Every seat that was ever taken, in order. */
export function seatsOf({ snapshots }: Recording): number[] {
  const seats = new Set(snapshots.flatMap(({ players }) => players.map(({ seat }) => seat)));
  return [...seats].sort((one, other) => one - other);
}

function seatLine(seat: number) {
  const name = el("bdi");
  const meter = el("meter", { min: 0, max: 1, low: 0.5, high: 0.8, optimum: 0 });
  return { seat, name, meter, line: el("li", { class: "chip" }, swatch(seat), name, meter) };
}

export class Panels {
  private readonly seats: ReturnType<typeof seatLine>[];
  private readonly marks: Marks;
  private readonly timeline = byId<HTMLInputElement>("timeline");

  /** `showEvent` is called with the tick of a mark that was pressed. */
  constructor(
    private readonly recording: Recording,
    showEvent: ShowEvent,
  ) {
    const { game, startedAt, snapshots } = recording;
    document.title = `${gameText(game.title)} · ${t("{site} replay", { site: site().name })}`;
    setText(byId("game-title"), gameText(game.title));
    const date = startedAt?.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    setText(byId("played-at"), date ?? "");
    this.timeline.max = String(snapshots.length);

    this.seats = seatsOf(recording).map(seatLine);
    for (const { meter } of this.seats) setShown(meter, game.stage.meterLabel !== "");
    setShown(
      byId("sight-choice"),
      snapshots.some(({ guards }) => guards.length > 0),
    );
    byId("players").replaceChildren(...this.seats.map(({ line }) => line));
    byId("follow").replaceChildren(
      ...this.seats.map(({ seat }) =>
        el("option", { value: seat }, nameAt(recording, seat, snapshots.length)),
      ),
      el("option", { value: "" }, t("Whole map")),
    );
    this.marks = new Marks(recording, showEvent);
  }

  update({ tick, tickRate, lastTick, playing, atEnd }: Playhead, followed: number | null): void {
    this.marks.fit();
    const snapshot = this.recording.snapshots[tick - 1];
    const time = t("{time} of {total}", {
      time: clockText(tick / tickRate),
      total: clockText(lastTick / tickRate),
    });
    this.timeline.valueAsNumber = tick;
    setAttribute(this.timeline, "aria-valuetext", time);
    setText(byId("time"), time);
    setText(byId("tick"), t("tick {tick}", { tick }));
    setText(byId("toggle"), playing ? t("Pause") : atEnd ? t("Again") : t("Play|a recording"));
    setText(byId("objective"), taskText(this.recording.game.stage, snapshot));
    showTeams(snapshot.standings);
    showSidebar(snapshot.sidebar, (seat) => nameAt(this.recording, seat, tick));
    const { stageDetails } = this.recording;
    showStakes(snapshot.stakes, stageDetails, this.recording.game.stage);
    showDeviceChip(this.recording.game, snapshot);
    const price = priceText(snapshot.stakes?.catches ?? 0, stageDetails.catchPriceSeconds);
    setText(byId("price"), price && t("Catches {price}", { price }));

    const caption = captionAt(this.recording, tick, followed);
    setShown(byId("caption"), caption !== null);
    setText(byId("caption-headline"), caption?.headline ?? "");
    setText(byId("caption-detail"), caption?.detail ?? "");
    this.updateSeats(snapshot, tick);
  }

  private updateSeats(snapshot: Snapshot, tick: number): void {
    for (const { seat, name, meter, line } of this.seats) {
      const player = playerIn(snapshot, seat);
      setShown(line, player !== undefined);
      if (!player) continue;
      const who = nameAt(this.recording, seat, tick);
      setText(name, who);
      name.classList.toggle("out", player.out);
      setAttribute(meter, "aria-label", t("{name}’s meter", { name: who }));
      setAttribute(meter, "value", player.meter.toFixed(2));
    }
  }
}
