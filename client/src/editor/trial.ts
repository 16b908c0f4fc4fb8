// Plays the level as it is, saved or not, on the game's own page in a frame.
import { byId, el, setShown, setText } from "../ui/dom";
import type { Vec3 } from "../world/geometry";
import type { Bench } from "./bench";
import { tripleOf } from "./cells";
import { keepAsTest } from "./keep";
import { isTyping } from "./shortcuts";
import { complain } from "./toast";

export class Trial {
  private frame: HTMLIFrameElement | null = null;
  private isChanging = false;

  constructor(private readonly bench: Bench) {
    const { level } = bench;
    byId("return").onclick = () => void this.toggle(null);
    byId("keep-play").onclick = async () => {
      if (await keepAsTest(level, "play")) this.offerToKeep(0);
    };
    level.watchContent(() => this.offerToKeep(0));
  }

  /** Starts from a place, or with null from the spawn. During a play it returns to the editor. */
  async toggle(from: Vec3 | null): Promise<void> {
    if (this.isChanging) return;
    this.isChanging = true;
    await (this.frame ? this.stop() : this.start(from)).catch(complain);
    this.isChanging = false;
  }

  private async start(from: Vec3 | null): Promise<void> {
    const { level } = this.bench;
    await level.settled();
    const { room } = await level.ask<{ room: string }>(
      "play",
      from ? { from: tripleOf(from) } : {},
    );
    const frame = (this.frame = el("iframe", {
      src: `./?room=${room}`,
      title: "The game",
      allow: "gamepad; autoplay",
    }));
    const onKey = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() === "p" && !event.repeat && !isTyping(event))
        void this.toggle(null);
    };
    frame.onload = () => {
      frame.contentWindow?.addEventListener("keydown", onKey, { capture: true });
      frame.contentWindow?.focus();
    };
    byId("trial").append(frame);
    this.showPlay(true);
  }

  private async stop(): Promise<void> {
    // The server is told first, or the play would end with the player leaving.
    const stopped = this.bench.level.ask<{ seconds: number }>("stop");
    await stopped.catch(() => {});
    this.frame?.remove();
    this.frame = null;
    this.showPlay(false);
    this.bench.view.canvas.focus();
    this.offerToKeep((await stopped).seconds);
  }

  private showPlay(isPlaying: boolean): void {
    setShown(byId("trial"), isPlaying);
    setShown(byId("editor"), !isPlaying);
  }

  private offerToKeep(seconds: number): void {
    setShown(byId("played"), seconds > 0);
    setText(byId("played-text"), `You played for ${seconds.toFixed(1)} s.`);
  }
}
