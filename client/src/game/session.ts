import type { Speaker } from "../audio/speaker";
import type { Controls } from "../controls/controls";
import { Steering } from "../controls/steering";
import { Link, type LinkListener, type Refusal } from "../net/link";
import type { Update } from "../protocol/mirror";
import type { JoinRequest, Member } from "../protocol/packets";
import type { Frame } from "../render/frame";
import type { Renderer } from "../render/renderer";
import { controlNames } from "../ui/control_names";
import { byId, setText } from "../ui/dom";
import { showHud } from "../ui/hud";
import { ResultsCard } from "../ui/results";
import { nameInSeat, showRoster, showWatching } from "../ui/roster";
import { showScreen } from "../ui/screens";
import { LiveRound } from "../view/live_round";
import { Narrator, type Situation } from "./narrator";
import { rememberSeat } from "./seat";

// Well under a tick, so that each step leaves about when it is due.
const controlEveryMs = 10;

/** What outlives a session. */
export interface Devices {
  renderer: Renderer;
  controls: Controls;
  speaker: Speaker;
}

/** One stay in one room: it carries the link's news to the screen, and the controls to the link. */
export class Session implements LinkListener {
  readonly link: Link;
  /** As last drawn. */
  frame: Frame | null = null;
  /** Called when the ping control goes down. */
  onPing = () => {};
  private round: LiveRound | null = null;
  private staged: Pick<Situation, "game" | "snapshot"> | null = null;
  private readonly steering = new Steering();
  private readonly results = new ResultsCard();
  private readonly narrator: Narrator;
  private readonly controlTimer = setInterval(
    () => this.control(performance.now()),
    controlEveryMs,
  );
  private frameRequest = requestAnimationFrame(() => this.draw());
  private pinging = false;

  constructor(
    join: JoinRequest,
    private readonly devices: Devices,
    private readonly onEnd: (refusal: Refusal) => void,
  ) {
    this.link = new Link(location.href, join, this);
    this.narrator = new Narrator(devices.speaker, (effect) => devices.renderer.show(effect));
    devices.controls.onChange = () => this.control(performance.now());
  }

  get own(): Member | undefined {
    const { room, welcome } = this.link.mirror;
    return room?.members.find(({ id }) => id === welcome?.member);
  }

  onUpdate({ packets, snapshots }: Update): void {
    const { game, room, world, welcome, results, snapshot } = this.link.mirror;
    const brings = (...types: string[]) => packets.some(({ type }) => types.includes(type));
    if (brings("welcome", "startGame")) this.round = null;
    if (brings("welcome", "roomState")) rememberSeat(this.link.join, this.own);
    if (room && brings("roomState", "results", "resync")) {
      showRoster(room, welcome?.member);
      this.results.update(results, room, welcome?.member);
    }
    if (!game || !room || !world || !snapshot) return;

    const situation = { game, room, snapshot };
    for (const packet of packets) this.narrator.tell(packet, situation);
    if (snapshots.length === 0) return;

    if (this.staged?.game !== game || this.staged.snapshot.round !== snapshot.round) {
      this.devices.renderer.setStage(game.stage, world);
      this.staged = situation;
    }
    const ground = { world, player: game.stage.player, tickMs: 1000 / game.tickRate };
    this.round ??= new LiveRound(ground, (step) => this.link.sendStep(step), this.steering);
    for (const one of snapshots)
      this.round.receive(one, room.phase === "playing", performance.now());
    this.present(situation);
  }

  onInterrupted(): void {
    this.round = null;
    this.devices.speaker.setTension(0);
    setText(byId("link-notice"), "The connection dropped. Your seat is held while we try again…");
  }

  onRefused(refusal: Refusal): void {
    this.end();
    this.onEnd(refusal);
  }

  end(): void {
    this.link.close();
    clearInterval(this.controlTimer);
    cancelAnimationFrame(this.frameRequest);
    this.results.close();
    this.round = null;
    this.devices.speaker.setTension(0);
  }

  private present(situation: Situation): void {
    const { game, room, snapshot } = situation;
    const names = controlNames[this.devices.controls.device];
    showScreen("game");
    setText(byId("link-notice"), "");
    showHud(game, snapshot, names);
    showWatching(room, snapshot);
    this.narrator.follow(situation, names, performance.now());
  }

  private control(nowMs: number): void {
    if (!this.round) return;
    const intent = this.devices.controls.intent();
    this.round.control(intent, nowMs);
    if (intent.held.has("ping") && !this.pinging) this.onPing();
    this.pinging = intent.held.has("ping");
  }

  private draw(): void {
    this.frameRequest = requestAnimationFrame(() => this.draw());
    const nowMs = performance.now();
    this.control(nowMs);
    const frame = this.round?.frameAt(nowMs, (seat) => nameInSeat(this.link.mirror.room, seat));
    if (frame) this.devices.renderer.draw((this.frame = frame));
  }
}
