import { byId } from "../ui/dom";
import { listenForKeys } from "./keys";
import { Panels } from "./panels";
import { Picture } from "./picture";
import { Playhead } from "./playhead";
import type { Recording } from "./recording";

/** A mark starts this long before its event, to show how it came about. */
const leadInSeconds = 4;
const skipSeconds = 5;

/** Plays recordings, one at a time, and answers the page's controls. */
export class Viewer {
  private readonly canvas = byId<HTMLCanvasElement>("view");
  private readonly follow = byId<HTMLSelectElement>("follow");
  private readonly speed = byId<HTMLSelectElement>("speed");
  private readonly sightLines = byId<HTMLInputElement>("sight-lines");
  private readonly picture = new Picture(this.canvas);
  private showing: { recording: Recording; playhead: Playhead; panels: Panels } | null = null;
  private frameIsDue = false;
  private lastFrameMs: number | null = null;

  /** Throws where WebGL 2 is missing. */
  constructor() {
    const timeline = byId<HTMLInputElement>("timeline");
    timeline.addEventListener("input", () => this.seek(() => timeline.valueAsNumber));
    byId("toggle").addEventListener("click", () => this.toggle());
    this.sightLines.addEventListener("change", () => this.redraw());
    // A paused picture eases nowhere, so these two cut to the new shot.
    this.follow.addEventListener("change", () => this.seek((tick) => tick));
    addEventListener("resize", () => this.seek((tick) => tick));
    listenForKeys(() => this.showing !== null, {
      toggle: () => this.toggle(),
      skip: (direction) => this.skip(direction),
      step: (direction) => this.step(direction),
    });
    this.listenForOrbit();
  }

  play(recording: Recording): void {
    const playhead = new Playhead(recording.snapshots.length, recording.game.tickRate);
    const panels = new Panels(recording, (tick, seat) => {
      if (seat !== null && this.follow.value !== "") this.follow.value = String(seat);
      playhead.playing = true;
      this.seek(() => tick - leadInSeconds * playhead.tickRate);
    });
    this.showing = { recording, playhead, panels };
    this.picture.load(recording);
    this.redraw();
  }

  stop(): void {
    this.showing = null;
  }

  private listenForOrbit(): void {
    let last = { x: 0, y: 0 };
    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      if (event.isPrimary) last = { x: event.clientX, y: event.clientY };
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary || !this.canvas.hasPointerCapture(event.pointerId)) return;
      this.picture.orbit.turn(event.clientX - last.x, event.clientY - last.y);
      last = { x: event.clientX, y: event.clientY };
      this.redraw();
    });
    const roll = (event: WheelEvent) => {
      this.picture.orbit.roll(event.deltaY);
      this.redraw();
    };
    this.canvas.addEventListener("wheel", roll, { passive: true });
  }

  private skip(direction: number): void {
    const tickRate = this.showing?.playhead.tickRate ?? 0;
    this.seek((tick) => tick + direction * skipSeconds * tickRate);
  }

  private step(direction: number): void {
    if (this.showing) this.showing.playhead.playing = false;
    this.seek((tick) => tick + direction);
  }

  private toggle(): void {
    const playhead = this.showing?.playhead;
    if (!playhead) return;
    if (playhead.atEnd) this.picture.cutTo(1);
    playhead.toggle();
    this.redraw();
  }

  private seek(tickFrom: (tick: number) => number): void {
    const playhead = this.showing?.playhead;
    if (!playhead) return;
    playhead.seek(tickFrom(playhead.tick));
    this.picture.cutTo(playhead.tick);
    this.redraw();
  }

  /** Frames are drawn only while something changes, so a paused replay costs nothing. */
  private redraw(): void {
    if (this.frameIsDue) return;
    this.frameIsDue = true;
    requestAnimationFrame((nowMs) => this.drawFrame(nowMs));
  }

  private drawFrame(nowMs: number): void {
    this.frameIsDue = false;
    if (!this.showing) return;
    const { recording, playhead, panels } = this.showing;
    playhead.speed = Number(this.speed.value);
    const passedSeconds = playhead.advance((nowMs - (this.lastFrameMs ?? nowMs)) / 1000);
    this.lastFrameMs = playhead.playing ? nowMs : null;

    const { options } = this.picture;
    options.showCones = options.showSightLines = this.sightLines.checked;
    const followed = this.follow.value === "" ? null : Number(this.follow.value);
    this.canvas.classList.toggle("turnable", followed === null);
    this.picture.draw(recording, playhead.position, followed, passedSeconds);
    panels.update(playhead, followed);
    if (playhead.playing || !this.picture.complete) this.redraw();
  }
}
