// What server/tools/editor answers.
import type { Settings } from "../admin/replies";
import type { GuardPose } from "../world/stage";

export type Triple = [x: number, y: number, z: number];

/** An entry of a map file that has a place. Which keys it has depends on its list. */
export interface Entry {
  position?: Triple;
  from?: Triple;
  to?: Triple;
  name?: string;
  yaw_deg?: number;
  patrol?: (Triple | Entry)[];
  opens?: string | string[];
  puts_out?: string | string[];
  [key: string]: unknown;
}

export type ListName =
  "objectives" | "guards" | "doors" | "lights" | "levers" | "plates" | "keys" | "checkpoints";

/** A map file without its fills. */
export interface MapFile extends Partial<Record<ListName, (Triple | Entry)[]>> {
  bounds: { min: Triple; max: Triple };
  spawn?: Triple;
  markers?: Record<string, Triple>;
  regions?: Record<string, Entry>;
  palette?: Record<string, unknown>;
  /** Only their names. */
  prefabs?: string[];
}

export interface Mistake {
  /** Such as "guards[1].patrol[2]". */
  path: string;
  message: string;
  stops_play: boolean;
}

export interface Draft {
  name: string;
  title: string;
  description: string;
  type: string;
  files: string[];
  revision: number;
  unsaved: boolean;
  /** Whether the folder has its files. A shipped level has none until it is saved. */
  own: boolean;
  /** Why it cannot be saved, or empty. */
  clash: string;
  undo: string | null;
  redo: string | null;
  map: MapFile;
  mistakes: Mistake[];
  meaning: string[];
  settings: Settings;
  notes: string[];
}

export interface Levels {
  folder: string;
  levels: { name: string; own: boolean; unsaved: boolean }[];
}

export interface Look {
  guard: number;
  position: Triple;
  seen: boolean;
  rule: string;
  weight: number;
  block: { name: string | null; position: Triple } | null;
}

export interface Verdict {
  explanation: { players: { position: Triple; seen: boolean; guards: Look[] }[] };
  /** A sentence for each guard. */
  reasons: string[];
}

export interface Heat {
  summary: string;
  /** Runs of places along x. */
  strips: [x: number, y: number, z: number, length: number, color: number][];
  legend: { share: number; color: number }[];
}

export interface Bots {
  report: {
    seeds: number;
    strategies: Record<string, { wins: number; uncaught: number; median_score_s: number | null }>;
    no_route: { objective: number; message: string } | null;
  };
  trails: Record<string, { routes: Triple[][]; catches: Triple[] }>;
}

export interface Watch {
  tick_rate: number;
  ticks: { position: Triple; yaw_deg: number; pose: GuardPose }[][];
}
