// The shapes of the admin API's replies.
import type { phases } from "../protocol/packets";
import type { SightRule } from "../world/sight";
import type { GuardPose } from "../world/stage";

export interface Status {
  version: string;
  uptime_seconds: number;
  tick_rate: number;
  rooms: number;
  players: number;
  spectators: number;
  memory_bytes: number;
  replay_bytes: number;
  refusals: Record<string, number>;
  config_folder: string | null;
  config_problem: string | null;
  replay_problem: string | null;
  storage_problem: string | null;
  results_keep_days: number;
  replays_keep_days: number;
  erasing: boolean;
  erasing_problem: string | null;
  sharing_problems: string[];
  conflicts: string[];
}

export interface Sample {
  unix_ms: number;
  players: number;
  rooms: number;
  tick_mean_ms: number;
  tick_p99_ms: number;
}

export interface Member {
  id: number;
  name: string;
  seat: number | null;
  connected: boolean;
  bot: boolean;
}

export interface RoomSummary {
  code: string;
  title: string;
  rules_hash: string;
  public: boolean;
  phase: (typeof phases)[number];
  tick: number;
  members: Member[];
}

export type Point = [x: number, y: number, z: number];

export interface Player {
  seat: number;
  position: Point;
  out: boolean;
  meter: number;
  catches: number;
  seen_by: number | null;
  sight_rule: SightRule;
  crouching: boolean;
}

export interface Guard {
  position: Point;
  yaw_deg: number;
  state: string;
  pose: GuardPose;
}

export interface RoomDetail extends RoomSummary {
  objectives_done: number;
  players: Player[];
  guards: Guard[];
  /** One for each of the map's, where it has any. */
  devices?: { active: boolean }[];
  changed_blocks: [...Point, block: number][];
}

export interface Totals {
  rounds: number;
  wins: number;
  catches: number;
  played_ms: number;
}

/** The totals are null while the database cannot be read. */
export interface GameSummary {
  name: string;
  title: string;
  current_rules: Totals | null;
  all_rules: Totals | null;
}

export type SettingValue = boolean | number | string | number[] | string[];
export interface Settings {
  [key: string]: SettingValue | Settings;
}

/** As much of JSON Schema as settings use. A group has `properties`, and a setting the rest. */
export interface Schema {
  type: "object" | "boolean" | "integer" | "number" | "string" | "array";
  properties?: Record<string, Schema>;
  description?: string;
  default?: SettingValue;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  items?: Schema;
  "x-unit"?: string;
}

export interface GameDetail {
  title: string;
  meaning: string[];
  cannot_save: string | null;
  /** Saves on two nodes that crossed. */
  conflicts: string[];
  /** Those in force. */
  settings: Settings;
  /** Those in the file, or null where there is none that can be read. */
  saved_settings: Settings | null;
  schema: Schema;
}

export interface BoardSummary {
  game: string;
  rules_hash: string;
  party_size: number;
  current_rules: boolean;
  times: number;
  last_unix_ms: number;
}

export interface RankedTime {
  rank: number;
  id: string;
  names: string[];
  time_ms: number;
  /** Only in a game that ranks by score. */
  score?: number;
  catches: number;
  replay_id: string | null;
  finished_unix_ms: number;
}

export interface RecentRound {
  finished_unix_ms: number;
  room: string;
  event: string | null;
  title: string;
  outcome: "won" | "lost";
  time_ms: number;
  score: number | null;
  catches: number;
  ranked: boolean;
  rank: number | null;
  replay_id: string | null;
  names: string[];
}

export interface Ban {
  id: string;
  name: string;
  address: string | null;
  until_unix_ms: number;
}

export interface Erased {
  /** How many times had the name. */
  changed: number;
  recordings: number;
  recordings_left: number;
}

export interface ScriptError {
  game: string;
  /** The file, the line and the cause, and then the stack. */
  message: string;
  /** Empty if the round was not recorded. */
  replay_id: string;
  unix_ms: number;
}

export interface NodeReport {
  node: string;
  version: string;
  protocol: number;
  rooms: number;
  players: number;
  tick_load: number;
  draining: boolean;
  has_vacancy: boolean;
}

export interface Cluster {
  /** The one that answered, or null for a server that runs alone. */
  node: string | null;
  nodes: NodeReport[];
  differences: string[];
  problem: string | null;
  totals:
    { game: string; rules_hash: string; rounds: number; wins: number; catches: number }[] | null;
}
