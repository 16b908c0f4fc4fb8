// The port of minigames/azrael_sneak/cat.cpp: when he sleeps, and where he looks.
import { turnBetween, type Vec3, wayBetween } from "../../../client/src/world/geometry";
import { wrapDegrees, yawOf } from "../../../client/src/world/geometry";
import type { GuardPose } from "../../../client/src/world/stage";
import { type Level, type Settings, tickRate, ticksIn, within } from "./level";
import { Sweep } from "./sweep";

export interface Senses {
  somebodyClose: boolean;
  seesSomebody: boolean;
  /** The player in view whose meter is fullest, if it is full enough. */
  noticed: Vec3 | null;
}

interface Suspicion {
  phase: "turning" | "staring" | "crossing";
  bearingDeg: number;
  stepDeg: number;
  aimOffDeg: number;
  stareTicks: number;
}

export class Cat {
  yawDeg: number;
  noiseCount = 0;
  pose: GuardPose = "asleep";
  state: "asleep" | "waking" | "awake" = "asleep";
  private ticksLeft = 0;
  private suspicion: Suspicion | null = null;
  private readonly sweep: Sweep;
  private readonly settings: Settings["guard"];

  constructor(private readonly level: Level) {
    this.settings = level.settings.guard;
    this.sweep = new Sweep(level);
    this.yawDeg = level.firstGazeDeg;
    this.enter("asleep");
  }

  hear(place: Vec3): void {
    if (++this.noiseCount < this.settings.noises_to_rouse) return;
    if (!this.suspicion || this.suspicion.phase === "crossing") {
      this.suspicion = {
        phase: "turning",
        bearingDeg: 0,
        stepDeg: within(this.settings.noise_turn_speed) / tickRate,
        aimOffDeg: within(this.settings.aim_off_deg),
        stareTicks: ticksIn(this.settings.stare_seconds),
      };
    }
    if (this.suspicion.phase === "turning") this.suspicion.bearingDeg = this.bearingOf(place);
  }

  tick(senses: Senses): void {
    this.keepTime(senses);
    if (this.state !== "awake") {
      this.pose = this.state;
      return;
    }
    if (senses.noticed && this.settings.follow_speed > 0) {
      const step = this.settings.follow_speed / tickRate;
      const toGo = turnBetween(this.yawDeg, this.bearingOf(senses.noticed));
      this.yawDeg = wrapDegrees(this.yawDeg + Math.max(-step, Math.min(step, toGo)));
    } else if (this.suspicion) {
      this.lookInto(this.suspicion);
    } else {
      this.yawDeg = this.sweep.advance(this.yawDeg);
    }
    this.pose = senses.noticed ? "spotting" : this.suspicion ? "listening" : "calm";
  }

  private bearingOf(place: Vec3): number {
    return yawOf(wayBetween(this.level.post.position, place));
  }

  private enter(state: Cat["state"]): void {
    const { waking_seconds, asleep_seconds, awake_seconds } = this.settings;
    this.state = state;
    this.sweep.restart();
    const seconds = state === "asleep" ? asleep_seconds : awake_seconds;
    this.ticksLeft = ticksIn(state === "waking" ? waking_seconds : within(seconds));
  }

  private keepTime({ somebodyClose, seesSomebody }: Senses): void {
    if (this.state === "asleep" && (this.ticksLeft === 0 || somebodyClose || this.suspicion)) {
      this.enter("waking");
    }
    if (this.state === "waking" && this.ticksLeft === 0) this.enter("awake");
    if (this.state === "awake" && this.ticksLeft === 0 && !seesSomebody && !this.suspicion) {
      this.enter("asleep");
    }
    if (this.ticksLeft > 0) --this.ticksLeft;
  }

  private lookInto(suspicion: Suspicion): void {
    const toNoise = turnBetween(this.yawDeg, suspicion.bearingDeg);
    const direction = toNoise < 0 ? -1 : 1;
    if (suspicion.phase === "turning") {
      const toGo = Math.abs(toNoise) - suspicion.aimOffDeg;
      if (toGo <= suspicion.stepDeg) suspicion.phase = "staring";
      if (toGo > 0) {
        this.yawDeg = wrapDegrees(this.yawDeg + direction * Math.min(suspicion.stepDeg, toGo));
        return;
      }
    }
    if (suspicion.phase === "staring") {
      if (--suspicion.stareTicks > 0) return;
      suspicion.phase = "crossing";
      this.noiseCount = 0;
      const pastDeg = direction * within(this.settings.sweep_past_deg);
      return this.sweep.restart(wrapDegrees(suspicion.bearingDeg + pastDeg));
    }
    this.yawDeg = this.sweep.advance(this.yawDeg);
    const stillToGo = turnBetween(this.yawDeg, suspicion.bearingDeg) * direction;
    if (stillToGo <= 0 || stillToGo > Math.abs(toNoise)) this.suspicion = null;
  }
}
