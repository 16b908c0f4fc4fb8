import { t } from "../language/language";

/** One gliding tone, or with "noise" a gliding band of hiss. */
export interface Note {
  wave: OscillatorType | "noise";
  atSeconds: number;
  seconds: number;
  fromHz: number;
  toHz: number;
  gain: number;
  /** The share of its length that it takes to grow loud. */
  swell: number;
}

/** A sound comes with its caption, so that none can be added without something to see. */
export interface Sound {
  caption: (guard: string) => string;
  notes: readonly Note[];
}

function note(
  wave: Note["wave"],
  [atSeconds, seconds]: [number, number],
  [fromHz, toHz]: [number, number],
  gain: number,
  swell = 0.05,
): Note {
  return { wave, atSeconds, seconds, fromHz, toHz, gain, swell };
}

/** Plucked notes, in semitones from concert A. The last one rings on. */
function tune(beatSeconds: number, semitones: number[]): Note[] {
  return semitones.map((semitone, beat) => {
    const hertz = 440 * 2 ** (semitone / 12);
    const seconds = beatSeconds * (beat === semitones.length - 1 ? 5 : 2);
    return note("triangle", [beat * beatSeconds, seconds], [hertz, hertz], 0.3, 0.02);
  });
}

/** Its words are in a bubble, and in a caption that names the caller. */
function call(notes: Note[]): Sound {
  return { caption: () => t("Somebody calls out"), notes };
}

/** config/game/looks.hpp lists their names, for games that bring sounds of their own. */
export const sounds = {
  snore: {
    caption: (guard) => t("{guard} snores", { guard }),
    notes: [
      note("sawtooth", [0, 1.1], [29, 38], 0.1, 0.7),
      note("noise", [0, 1.1], [260, 420], 0.12, 0.7),
      note("noise", [1.3, 1], [1100, 600], 0.07, 0.3),
    ],
  },
  creak: {
    caption: () => t("Planks creak"),
    notes: [
      note("sawtooth", [0, 0.2], [170, 310], 0.2, 0.5),
      note("sawtooth", [0.14, 0.3], [330, 140], 0.2, 0.2),
      note("square", [0, 0.4], [38, 24], 0.08, 0.3),
    ],
  },
  sprint: {
    caption: () => t("Loud footsteps"),
    notes: [0, 0.14, 0.28].map((at) => note("noise", [at, 0.1], [380, 160], 0.9)),
  },
  rope: {
    caption: () => t("A rope whips loose"),
    notes: [
      note("noise", [0, 0.3], [500, 3200], 0.4, 0.6),
      note("triangle", [0.22, 0.45], [190, 80], 0.45),
    ],
  },
  wake: {
    caption: (guard) => t("{guard} stirs", { guard }),
    notes: [
      note("sawtooth", [0, 0.5], [190, 400], 0.13, 0.7),
      note("sawtooth", [0.36, 0.9], [400, 160], 0.15, 0.15),
    ],
  },
  sleep: {
    caption: (guard) => t("{guard} settles down", { guard }),
    notes: tune(0.2, [-2, -5, -9]),
  },
  alert: { caption: (guard) => t("{guard} heard that", { guard }), notes: tune(0.09, [7, 13]) },
  chase: {
    caption: (guard) => t("{guard} gives chase", { guard }),
    notes: [0, 0.18, 0.36].map((at) => note("square", [at, 0.16], [1500, 1900], 0.08, 0.2)),
  },
  caught: {
    caption: () => t("Somebody is caught"),
    notes: [
      note("noise", [0, 0.45], [3600, 1500], 0.4),
      note("sawtooth", [0.05, 0.6], [520, 70], 0.22),
    ],
  },
  objective: { caption: () => t("One step closer"), notes: tune(0.09, [3, 7, 10, 15]) },
  won: { caption: () => t("A fanfare"), notes: tune(0.13, [3, 7, 10, 15, 10, 15, 19, 22]) },
  lost: { caption: () => t("A sad tune"), notes: tune(0.3, [-2, -3, -4, -9]) },
  pickup: { caption: () => t("An acorn is picked up"), notes: tune(0.06, [10, 17]) },
  throw: {
    caption: () => t("An acorn whistles by"),
    notes: [
      note("noise", [0, 0.35], [700, 2400], 0.3, 0.4),
      note("sine", [0.1, 0.6], [1400, 800], 0.06, 0.3),
    ],
  },
  acorn: {
    caption: () => t("An acorn clatters down"),
    notes: [0, 0.16, 0.26].map((at) => note("triangle", [at, 0.07], [820, 380], 0.5 - at)),
  },
  freed: {
    caption: () => t("The cage swings open"),
    notes: [note("square", [0, 0.08], [1200, 700], 0.1), ...tune(0.1, [3, 10, 15])],
  },
  door_open: {
    caption: () => t("A door grinds open"),
    notes: [
      note("noise", [0, 0.45], [180, 520], 0.7, 0.3),
      note("sawtooth", [0, 0.4], [55, 90], 0.14, 0.3),
    ],
  },
  door_shut: {
    caption: () => t("A door thuds shut"),
    notes: [
      note("noise", [0, 0.25], [480, 160], 0.6, 0.5),
      note("triangle", [0.22, 0.3], [120, 45], 0.7),
    ],
  },
  lever: {
    caption: () => t("A lever clunks"),
    notes: [
      ...[0, 0.05, 0.1].map((at) => note("square", [at, 0.03], [900, 600], 0.08)),
      note("triangle", [0.16, 0.16], [240, 90], 0.55),
    ],
  },
  plate: {
    caption: () => t("A plate clicks"),
    notes: [
      note("square", [0, 0.04], [700, 400], 0.12),
      note("triangle", [0.04, 0.12], [170, 110], 0.45),
    ],
  },
  key: { caption: () => t("A key jingles"), notes: tune(0.05, [22, 27, 24, 29]) },
  checkpoint: { caption: () => t("A checkpoint’s flag goes up"), notes: tune(0.1, [-2, 3, 10]) },
  light_out: {
    caption: () => t("A light hisses out"),
    notes: [note("noise", [0, 0.45], [3400, 700], 0.35, 0.1)],
  },
  light_on: {
    caption: () => t("A light flares up"),
    notes: [
      note("noise", [0, 0.35], [400, 2200], 0.35, 0.5),
      note("sine", [0.15, 0.4], [520, 780], 0.1, 0.3),
    ],
  },
  fell: {
    caption: () => t("Somebody falls, and is put back"),
    notes: [
      note("sine", [0, 0.55], [1100, 220], 0.2, 0.1),
      note("triangle", [0.55, 0.15], [260, 520], 0.3),
    ],
  },
  pop: { caption: () => t("A pop"), notes: [note("sine", [0, 0.12], [320, 980], 0.5)] },
  beep: { caption: () => t("A beep"), notes: [note("square", [0, 0.16], [880, 880], 0.1)] },
  crack: {
    caption: () => t("Something cracks"),
    notes: [
      note("noise", [0, 0.07], [2600, 1100], 0.45),
      note("noise", [0.05, 0.16], [700, 220], 0.5),
    ],
  },
  ping: { caption: () => t("Somebody points out a spot"), notes: tune(0.06, [15, 22]) },
  settle: {
    caption: () => t("Your disguise has set"),
    notes: [note("triangle", [0, 0.14], [240, 110], 0.6), ...tune(0.08, [3, 10])],
  },
  call_wait: call(tune(0.16, [5, 0])),
  call_go: call(tune(0.07, [3, 7, 15])),
  call_over_here: call([0, 0.2].map((at) => note("sine", [at, 0.18], [900, 1700], 0.25, 0.4))),
  call_laugh: call(tune(0.08, [14, 10, 12, 8, 10, 7])),
  call_cheer: call(tune(0.07, [7, 10, 15, 19])),
  call_oops: call([note("triangle", [0, 0.45], [620, 190], 0.35, 0.1)]),
} satisfies Record<string, Sound>;

const soundsByName = new Map<string, Sound>(Object.entries(sounds));

/** Undefined for a sound that only a newer server knows. */
export function soundNamed(name: string): Sound | undefined {
  return soundsByName.get(name);
}
