import type { SoundFile } from "../protocol/generated";
import { preferences } from "../ui/storage";
import { Recordings } from "./recordings";
import { soundNamed } from "./sounds";
import { Synth } from "./synth";

/** The page's sound. It is silent while muted, while hidden, and until the first key or tap. */
export class Speaker {
  private output: { context: AudioContext; synth: Synth } | null = null;
  private recordings = new Recordings([]);
  private isMuted = preferences.get("muted") === "yes";

  constructor() {
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.refresh());
    document.addEventListener("visibilitychange", () => this.output && this.refresh());
  }

  get muted(): boolean {
    return this.isMuted;
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    preferences.set("muted", this.isMuted ? "yes" : "no");
    this.refresh();
  }

  /** A game's own, in place of the built-in sounds of their names and of the last game's. */
  useSounds(files: readonly SoundFile[]): void {
    if (files !== this.recordings.files) this.recordings = new Recordings(files);
  }

  play(name: string, pan: number): void {
    // A suspended context would keep the sound and play it late.
    if (this.output?.context.state !== "running") return;
    const [recording, sound] = [this.recordings.named(name), soundNamed(name)];
    if (recording) this.output.synth.playRecording(recording, pan);
    else if (sound) this.output.synth.play(sound, pan);
  }

  setTension(meter: number): void {
    this.output?.synth.setTension(meter);
  }

  private refresh(): void {
    if (this.isMuted || document.hidden) {
      void this.output?.context.suspend();
    } else if (this.output) {
      void this.output.context.resume();
    } else if (typeof AudioContext !== "undefined") {
      const context = new AudioContext();
      this.output = { context, synth: new Synth(context) };
    }
  }
}
