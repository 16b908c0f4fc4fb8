import type { Speaker } from "../audio/speaker";
import { frontPanel, type Controls } from "../controls/controls";
import { Steering } from "../controls/steering";
import type { Ghost } from "../ghost/ghost";
import { t } from "../language/language";
import { Link, type LinkListener, type Refusal } from "../net/link";
import type { Update } from "../protocol/mirror";
import type { JoinRequest, Member } from "../protocol/packets";
import type { Frame } from "../render/frame";
import type { Renderer } from "../render/renderer";
import { clearArea } from "../ui/clear_area";
import { controlNamesOf } from "../ui/control_names";
import { byId, setText } from "../ui/dom";
import { showHud } from "../ui/hud";
import { showMenuState } from "../ui/menu";
import { offerRename } from "../ui/notices";
import { isNewcomer, keepGivenName } from "../ui/own_name";
import { interactText } from "../ui/role";
import { RoomPanels } from "../ui/room_panels";
import { nameInSeat } from "../ui/roster";
import { showScreen } from "../ui/screens";
import { showWatching } from "../ui/watching";
import { isExposed } from "../ui/words";
import { LiveRound } from "../view/live_round";
import type { Situation } from "../view/situation";
import type { VoxelWorld } from "../world/voxel_world";
import { Aimer } from "./aimer";
import { Looker } from "./looker";
import { Narrator } from "./narrator";
import { Pointer } from "./pointer";
import { rememberSeat } from "./seat";
import { Thrower } from "./thrower";

// Well under a tick, so that each step leaves about when it is due.
const controlEveryMs = 10;
// Snores and hints keep their own time while the server has nothing to say.
const lullEveryMs = 100;

/** What outlives a session. */
export interface Devices {
  renderer: Renderer;
  controls: Controls;
  speaker: Speaker;
}

/** One stay in one room: it carries the link's news to the screen, and the controls to the link. */
export class Session implements LinkListener {
  readonly link: Link;
  readonly aimer: Aimer;
  /** As last drawn. */
  frame: Frame | null = null;
  /** Called when the ping control goes down. */
  onPing = () => {};
  /** Called when results come, or come again. */
  onResults = () => {};
  /** Called when a round is staged. */
  onRound = () => {};
  ghost: () => Ghost | null = () => null;
  private round: LiveRound | null = null;
  private staged: Pick<Situation, "game" | "snapshot"> | null = null;
  private readonly steering = new Steering();
  private readonly panels = new RoomPanels((packet) => this.link.send(packet));
  private readonly narrator: Narrator;
  private readonly controlTimer = setInterval(
    () => this.control(performance.now()),
    controlEveryMs,
  );
  private lullTimer: ReturnType<typeof setTimeout> | undefined;
  private frameRequest = requestAnimationFrame(() => this.draw());
  private pinging = false;

  constructor(
    join: JoinRequest,
    private readonly devices: Devices,
    /** `lastRound` sums up the results, if the stay ended on them. */
    private readonly onEnd: (refusal: Refusal, lastRound: HTMLElement[]) => void,
  ) {
    this.link = new Link(location.href, join, this);
    const tools = [
      new Looker(() => this.round?.gaze ?? null, devices.renderer),
      new Pointer(this.link, devices.renderer),
      new Thrower(this.link, devices.renderer),
    ];
    this.aimer = new Aimer(tools, () => this.frame);
    this.narrator = new Narrator(devices.speaker, (effect) => devices.renderer.show(effect));
    devices.controls.onChange = () => this.control(performance.now());
    devices.controls.onCall = (call) => this.link.send({ type: "call", call });
  }

  get own(): Member | undefined {
    const { room, welcome } = this.link.mirror;
    return room?.members.find(({ id }) => id === welcome?.member);
  }

  onUpdate({ packets, snapshots }: Update): void {
    const { game, room, world, snapshot, stageDetails: details } = this.link.mirror;
    const { roomOrder: order, setScores: set } = this.link.mirror;
    const brings = (...types: string[]) => packets.some(({ type }) => types.includes(type));
    if (brings("welcome", "startGame")) this.round = null;
    keepGivenName(packets, this.own?.name);
    if (brings("welcome", "roomState")) rememberSeat(this.link.join, this.own);
    if (brings("roomState", "roomOrder", "setScores", "results", "resync")) this.showRoom();
    if (brings("results")) this.onResults();
    if (!game || !room || !world || !snapshot) return;

    const situation = { game, details, room, order, set, snapshot };
    this.narrator.tell(packets, situation);
    if (snapshots.length === 0) return;

    if (this.staged?.game !== game || this.staged.snapshot.round !== snapshot.round)
      this.takeStage(situation, world);
    const { player, role } = game.stage;
    const ground = { world, player, tickMs: 1000 / game.tickRate, controls: role?.controls };
    this.round ??= new LiveRound(ground, this.link, this.steering);
    for (const one of snapshots)
      this.round.receive(one, room.phase === "playing", performance.now());
    this.present(situation);
  }

  onInterrupted(): void {
    clearTimeout(this.lullTimer);
    this.round = null;
    this.devices.speaker.setTension(0);
    const held =
      this.own?.seat === null ? t("Trying again…") : t("Your seat is held while we try again…");
    setText(byId("link-notice"), `${t("The connection dropped.")} ${held}`);
  }

  onRefused(refusal: Refusal): void {
    const lastRound = this.panels.results.summary();
    this.end();
    this.onEnd(refusal, lastRound);
  }

  end(): void {
    this.link.close();
    clearInterval(this.controlTimer);
    clearTimeout(this.lullTimer);
    cancelAnimationFrame(this.frameRequest);
    this.panels.close();
    this.round = null;
    this.devices.speaker.setTension(0);
  }

  /** For a new round, and for a new role in the same one. */
  private takeStage(situation: Situation, world: VoxelWorld): void {
    const { game, snapshot, details } = situation;
    const { role, looks } = game.stage;
    const { renderer, controls, speaker } = this.devices;
    const { staged } = this;
    this.staged = situation;
    if (staged?.game.stage.role !== role) this.round = null;
    controls.resetGait();
    controls.canThrow = details.throwRange > 0 || Boolean(role?.aimRange);
    if (staged?.game.map === game.map && staged.snapshot.round === snapshot.round) return;
    renderer.setStage(game, world);
    speaker.useSounds(looks?.sounds ?? []);
    if (!staged && isNewcomer()) offerRename();
    this.onRound();
  }

  private showRoom(): void {
    this.panels.show(this.link.mirror, this.own);
  }

  private present(situation: Situation): void {
    const { room, snapshot } = situation;
    const names = controlNamesOf(
      this.devices.controls.device,
      interactText(situation.game.stage, snapshot),
    );
    showScreen("game");
    setText(byId("link-notice"), "");
    showHud(situation, names);
    this.panels.follow(situation);
    showMenuState(room, snapshot);
    showWatching(room, snapshot);
    this.narrator.follow(situation, names, performance.now());
    clearTimeout(this.lullTimer);
    if (snapshot.lull) this.lullTimer = setTimeout(() => this.present(situation), lullEveryMs);
  }

  private control(nowMs: number): void {
    if (!this.round) return;
    const intent = this.devices.controls.intent();
    this.round.control(intent, nowMs);
    if (intent.held.has("ping") && !this.pinging) this.onPing();
    this.pinging = intent.held.has("ping");
    if (!frontPanel()) this.aimer.poll();
  }

  private draw(): void {
    this.frameRequest = requestAnimationFrame(() => this.draw());
    const nowMs = performance.now();
    this.control(nowMs);
    const frame = this.round?.frameAt(nowMs, (seat) => nameInSeat(this.link.mirror.room, seat));
    if (!frame) return;
    const { stillVisibility } = this.link.mirror.stageDetails;
    const players = frame.players.map((one) => ({ ...one, seen: isExposed(one, stillVisibility) }));
    const ghosts = this.ghost()?.playersAt(this.round?.seconds ?? 0);
    this.frame = { ...frame, players, ghosts, ...this.aimer.preview(frame) };
    this.devices.renderer.draw(this.frame, clearArea());
  }
}
