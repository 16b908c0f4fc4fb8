import type { Note, Sound } from "./sounds";

const silence = 0.0001; // An exponential ramp cannot reach 0.
const loudness = 0.6;

/** Makes every built-in sound from oscillators and noise, so there is nothing to download. */
export class Synth {
  private readonly master: GainNode;
  private readonly limiter: DynamicsCompressorNode;
  private readonly hiss: AudioBuffer;
  private readonly tension: { tone: OscillatorNode; level: GainNode };
  private tensionMeter = 0;

  constructor(private readonly context: BaseAudioContext) {
    this.limiter = new DynamicsCompressorNode(context);
    this.master = new GainNode(context, { gain: loudness });
    this.master
      .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 4200 }))
      .connect(this.limiter)
      .connect(context.destination);

    this.hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    samples.forEach((_, at) => (samples[at] = Math.random() * 2 - 1));

    const tone = new OscillatorNode(context, { type: "triangle" });
    const level = new GainNode(context, { gain: 0 });
    tone.connect(level).connect(this.master);
    tone.start();
    this.tension = { tone, level };
  }

  /** `pan` runs from -1, the left ear, to 1. */
  play(sound: Sound, pan: number): void {
    const panner = new StereoPannerNode(this.context, { pan });
    panner.connect(this.master);
    for (const note of sound.notes) this.playNote(note, panner);
  }

  /** It goes round the filter that takes the edge off the oscillators. */
  playRecording(buffer: AudioBuffer, pan: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source
      .connect(new GainNode(this.context, { gain: loudness }))
      .connect(new StereoPannerNode(this.context, { pan }))
      .connect(this.limiter);
    source.start();
  }

  /** A tone that rises with the meter, from 0 to 1. */
  setTension(meter: number): void {
    if (meter === this.tensionMeter) return;
    this.tensionMeter = meter;
    const now = this.context.currentTime;
    this.tension.tone.frequency.setTargetAtTime(165 * 4 ** meter, now, 0.05);
    this.tension.level.gain.setTargetAtTime(0.22 * Math.sqrt(meter), now, 0.05);
  }

  private playNote(note: Note, output: AudioNode): void {
    const start = this.context.currentTime + note.atSeconds;
    const end = start + note.seconds;
    const envelope = new GainNode(this.context, { gain: silence });
    envelope.gain.setValueAtTime(silence, start);
    envelope.gain.linearRampToValueAtTime(note.gain, start + note.seconds * note.swell);
    envelope.gain.exponentialRampToValueAtTime(silence, end);

    const { source, voice } = this.voiceOf(note.wave);
    voice.frequency.setValueAtTime(note.fromHz, start);
    voice.frequency.exponentialRampToValueAtTime(note.toHz, end);
    voice.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  private voiceOf(wave: Note["wave"]) {
    if (wave !== "noise") {
      const tone = new OscillatorNode(this.context, { type: wave });
      return { source: tone, voice: tone };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    const band = new BiquadFilterNode(this.context, { type: "bandpass", Q: 1.5 });
    source.connect(band);
    return { source, voice: band };
  }
}
