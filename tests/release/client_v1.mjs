// The released client's codec for version 1 of the protocol. It is frozen: never edit it.
const blockShapes = ["cube", "slab", "plant", "fence", "liquid"];
const airBlock = 0;

function sectionIndexOf(x, y, z) {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}
const VoxelWorld = class {
  /** `blocks` is indexed by block id, with air first. No chunk is loaded yet. */
  constructor(blocks, bounds) {
    this.blocks = blocks;
    this.bounds = bounds;
    const { min, max } = bounds;
    this.sectionBounds = {
      min: { x: min.x >> 4, y: min.y >> 4, z: min.z >> 4 },
      max: { x: max.x >> 4, y: max.y >> 4, z: max.z >> 4 },
    };
    this.opaque = Uint8Array.from(blocks, (type) => Number(type.stopsSight));
    this.solid = Float32Array.from(blocks, (type) => {
      if (!type.stopsMovement) return 0;
      return type.shape === "slab" ? 0.5 : 1;
    });
  }
  blocks;
  bounds;
  /** The sections that the bounds touch, in units of 16 blocks. */
  sectionBounds;
  /** Rises with every change. */
  revision = 0;
  chunks = new Map();
  opaque;
  solid;
  // Rays and meshing ask about the same chunk many times in a row.
  lastKey = NaN;
  lastChunk;
  /** Loads or replaces a 16 by 16 column. Sections left out are air. The arrays are kept. */
  loadChunk(chunkX, chunkZ, sections) {
    const { min, max } = this.sectionBounds;
    if (chunkX < min.x || chunkX > max.x || chunkZ < min.z || chunkZ > max.z) return;
    const chunk = { sections: [], revision: ++this.revision };
    for (const { y, blocks } of sections) {
      if (y >= min.y && y <= max.y) chunk.sections[y - min.y] = blocks;
    }
    this.chunks.set(keyOf(chunkX, chunkZ), chunk);
    this.lastKey = NaN;
  }
  unloadChunk(chunkX, chunkZ) {
    if (this.chunks.delete(keyOf(chunkX, chunkZ))) ++this.revision;
    this.lastKey = NaN;
  }
  isLoaded(chunkX, chunkZ) {
    return this.chunk(chunkX, chunkZ) !== void 0;
  }
  /** The world's revision when the chunk was loaded, or 0 if it is not. */
  chunkRevision(chunkX, chunkZ) {
    return this.chunk(chunkX, chunkZ)?.revision ?? 0;
  }
  /** Undefined where all is air or nothing is loaded. */
  section(chunkX, sectionY, chunkZ) {
    const level = sectionY - this.sectionBounds.min.y;
    return level < 0 ? void 0 : this.chunk(chunkX, chunkZ)?.sections[level];
  }
  blockAt(x, y, z) {
    return this.section(x >> 4, y >> 4, z >> 4)?.[sectionIndexOf(x, y, z)] ?? airBlock;
  }
  typeAt(x, y, z) {
    return this.blocks[this.blockAt(x, y, z)];
  }
  stopsSight(x, y, z) {
    return !this.isLoaded(x >> 4, z >> 4) || this.opaque[this.blockAt(x, y, z)] === 1;
  }
  /** How far up its cell a block stops movement: 0, 0.5 or 1. */
  solidHeight(x, y, z) {
    return this.isLoaded(x >> 4, z >> 4) ? this.solid[this.blockAt(x, y, z)] : 1;
  }
  chunk(chunkX, chunkZ) {
    const key = keyOf(chunkX, chunkZ);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastChunk = this.chunks.get(key);
    }
    return this.lastChunk;
  }
};
function keyOf(chunkX, chunkZ) {
  return chunkX * 32768 + chunkZ;
}

const sightRules = [
  "not_watching",
  "sheltered",
  "close_range",
  "out_of_range",
  "outside_cone",
  "blocked",
  "in_view",
];

const guardModels = ["cat", "watchman"];
const framings = ["subjects", "area"];
const sightModes = ["binary", "falloff"];
const objectiveKinds = ["usual", "rope", "key", "vault", "finish"];
const guardPoses = ["asleep", "waking", "calm", "listening", "spotting", "chasing"];

const ProtocolError = class extends Error {};
const Reader = class {
  constructor(source) {
    this.source = source;
  }
  source;
  at = 0;
  get remaining() {
    return this.source.length - this.at;
  }
  take(count) {
    if (count > this.remaining) throw new ProtocolError("a packet is cut short");
    return this.source.subarray(this.at, (this.at += count));
  }
  byte() {
    if (this.remaining === 0) throw new ProtocolError("a packet is cut short");
    return this.source[this.at++];
  }
};
function mapped(codec, decode, encode) {
  return {
    read: (from) => decode(codec.read(from)),
    write: (out, value) => codec.write(out, encode(value)),
  };
}
const byte = {
  read: (from) => from.byte(),
  write: (out, value) => void out.push(value & 255),
};
const signedByte = mapped(byte, (wire) => (wire << 24) >> 24, Number);
const bool = mapped(byte, Boolean, Number);
const uint = {
  read(from) {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = from.byte();
      if (shift === 28 && next > 15) throw new ProtocolError("a number is too long");
      value |= (next & 127) << shift;
      if (next < 128) return value >>> 0;
    }
  },
  write(out, value) {
    let rest = value >>> 0;
    for (; rest >= 128; rest >>>= 7) out.push((rest & 127) | 128);
    out.push(rest);
  },
};
const int = mapped(
  uint,
  (zigzag) => (zigzag >>> 1) ^ -(zigzag & 1),
  (value) => (value << 1) ^ (value >> 31),
);
const double = {
  read(from) {
    const bytes = from.take(8);
    return new DataView(bytes.buffer, bytes.byteOffset, 8).getFloat64(0, true);
  },
  write(out, value) {
    const bytes = new Uint8Array(8);
    new DataView(bytes.buffer).setFloat64(0, value, true);
    out.push(...bytes);
  },
};
const utf8 = { decoder: new TextDecoder(), encoder: new TextEncoder() };
const text = {
  read: (from) => utf8.decoder.decode(from.take(uint.read(from))),
  write: (out, value) => list(byte).write(out, [...utf8.encoder.encode(value)]),
};
function list(item) {
  return {
    read(from) {
      const length = uint.read(from);
      if (length > from.remaining) throw new ProtocolError("a list is cut short");
      return Array.from({ length }, () => item.read(from));
    },
    write(out, items) {
      uint.write(out, items.length);
      for (const value of items) item.write(out, value);
    },
  };
}
function optional(codec) {
  return {
    read: (from) => (bool.read(from) ? codec.read(from) : null),
    write(out, value) {
      bool.write(out, value !== null);
      if (value !== null) codec.write(out, value);
    },
  };
}
function nameAt(names, index2) {
  if (!(index2 in names)) throw new ProtocolError(`${index2} is none of ${names.join(", ")}`);
  return names[index2];
}
function oneOf(names) {
  return mapped(
    byte,
    (index2) => nameAt(names, index2),
    (name) => names.indexOf(name),
  );
}
function numbers(count) {
  return {
    read(from) {
      const mask = uint.read(from);
      if (mask >>> count !== 0) throw new ProtocolError("a change names an unknown field");
      return Array.from({ length: count }, (_, at) => ((mask >> at) & 1 ? int.read(from) : 0));
    },
    write(out, values) {
      const mask = values.reduce((bits, value, at) => (value ? bits | (1 << at) : bits), 0);
      uint.write(out, mask);
      for (const value of values) if (value) int.write(out, value);
    },
  };
}
function struct(fields) {
  const keys = Object.keys(fields);
  return {
    read: (from) => Object.fromEntries(keys.map((key) => [key, fields[key].read(from)])),
    write: (out, value) => keys.forEach((key) => fields[key].write(out, value[key])),
  };
}
function tagged(bodies) {
  const types = oneOf(Object.keys(bodies));
  return {
    read(from) {
      const type = types.read(from);
      return { type, ...bodies[type].read(from) };
    },
    write(out, packet) {
      types.write(out, packet.type);
      bodies[packet.type].write(out, packet);
    },
  };
}

const protocolVersion = 1;
const unitsPerBlock = 128;
const buttons = { jump: 1, sprint: 2, crouch: 4, interact: 8 };
const phases = ["waiting", "countdown", "playing", "results"];
const outcomes = ["playing", "won", "lost"];
const eventKinds = ["noise", "caught", "objective", "chase", "won", "lost"];
const numberCounts = { player: 9, guard: 6, camera: 6, progress: 4 };
const triple = (part) => struct({ x: part, y: part, z: part });
const vec3 = triple(double);
const point = triple(
  mapped(
    int,
    (units) => units / unitsPerBlock,
    (blocks) => Math.round(blocks * unitsPerBlock),
  ),
);
const index = mapped(
  int,
  (wire) => (wire < 0 ? null : wire),
  (value) => value ?? -1,
);
const stage = struct({
  player: struct({
    width: double,
    height: double,
    chestHeight: double,
    crouchChestHeight: double,
    headHeight: double,
    walkSpeed: double,
    sprintSpeed: double,
    crouchSpeed: double,
    jumpHeight: double,
    stepHeight: double,
    gravity: double,
    maxFallSpeed: double,
  }),
  sight: struct({
    fullAngleDeg: double,
    range: double,
    closeRange: double,
    mode: oneOf(sightModes),
    showCone: bool,
    eyeHeight: double,
  }),
  guardModel: oneOf(guardModels),
  guardSize: struct({ width: double, height: double }),
  objectives: list(struct({ position: vec3, kind: oneOf(objectiveKinds) })),
  objectiveReach: double,
  objectiveSeconds: double,
  cage: optional(vec3),
  framing: oneOf(framings),
  areaWidth: double,
  areaDepth: double,
  limitSeconds: double,
  meterFillSeconds: double,
  noisePips: int,
  meterLabel: text,
  goal: text,
  hints: list(text),
});
const map = struct({
  hash: text,
  bounds: struct({ min: triple(int), max: triple(int) }),
  spawn: vec3,
  blocks: list(
    struct({
      name: text,
      stopsMovement: bool,
      stopsSight: bool,
      creaks: bool,
      shape: oneOf(blockShapes),
      texture: text,
      color: uint,
      topColor: uint,
    }),
  ),
  guards: list(
    struct({ position: vec3, blockedArcs: list(struct({ fromDeg: double, toDeg: double })) }),
  ),
});
const member = struct({ id: uint, name: text, seat: index, connected: bool, wantsRematch: bool });
const serverPacket = tagged({
  disconnect: struct({ reason: text, message: text }),
  welcome: struct({ version: uint, member: uint, room: text, token: text }),
  roomState: struct({
    code: text,
    nextGame: text,
    isPublic: bool,
    phase: oneOf(phases),
    secondsLeft: uint,
    host: uint,
    members: list(member),
  }),
  startGame: struct({ name: text, title: text, description: text, tickRate: uint, stage, map }),
  chunk: struct({
    x: int,
    z: int,
    sections: list(struct({ y: int, runs: list(struct({ length: uint, block: uint })) })),
  }),
  resync: struct({ round: uint, seats: byte, guards: uint, seat: index, focus: index }),
  movePlayer: struct({ seat: byte, changes: numbers(numberCounts.player) }),
  moveGuard: struct({ guard: uint, changes: numbers(numberCounts.guard) }),
  moveCamera: struct({ seat: byte, changes: numbers(numberCounts.camera) }),
  updateProgress: struct({ changes: numbers(numberCounts.progress) }),
  correctMovement: struct({ position: vec3, verticalSpeed: double, onGround: bool }),
  gameEvent: struct({
    kind: oneOf(eventKinds),
    player: index,
    guard: index,
    objective: index,
    position: point,
    cause: text,
    sight: optional(
      struct({ rule: oneOf(sightRules), weight: double, distance: double, offsetDeg: double }),
    ),
    noiseMaker: index,
  }),
  playSound: struct({ name: text, position: point }),
  showTitle: struct({ text }),
  endTick: struct({ tick: uint, lastInput: uint }),
  results: struct({
    outcome: oneOf(outcomes),
    cause: text,
    seconds: double,
    winner: index,
    partySize: uint,
    players: list(struct({ seat: index, name: text, catches: uint })),
    rank: uint,
    replay: text,
  }),
  spotMarked: struct({ member: uint, position: point }),
  announcement: struct({ text }),
  pong: struct({ stamp: uint }),
});
const clientPacket = tagged({
  hello: struct({ version: uint }),
  input: struct({
    number: uint,
    teleports: uint,
    moveX: signedByte,
    moveZ: signedByte,
    buttons: byte,
  }),
  ping: struct({ stamp: uint }),
  rename: struct({ name: text }),
  markSpot: struct({ position: point }),
  chooseGame: struct({ game: text }),
  rematch: struct({}),
  leave: struct({}),
  spectate: struct({ watching: bool }),
  follow: struct({ seat: index }),
});
function messagesOf(codec) {
  return {
    encode(...packets) {
      const out = [];
      for (const packet of packets) codec.write(out, packet);
      return Uint8Array.from(out);
    },
    /** One packet at a time, so that a caller can stop at a welcome from another version. */
    *decode(message) {
      const reader = new Reader(message);
      while (reader.remaining > 0) yield codec.read(reader);
    },
  };
}
const serverMessages = messagesOf(serverPacket);
const clientMessages = messagesOf(clientPacket);
function socketUrl(pageUrl, join) {
  const url = new URL("ws", pageUrl);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  for (const [key, value] of Object.entries({ ...join, version: protocolVersion })) {
    if (value) url.searchParams.set(key, value === true ? "1" : String(value));
  }
  return url.href;
}

const gazeUnitsPerDegree = 128;
const unitsPerWhole = 1e3;
function positionOf(x, y, z) {
  return { x: x / unitsPerBlock, y: y / unitsPerBlock, z: z / unitsPerBlock };
}
const flag = {
  present: 1,
  moving: 2,
  onGround: 4,
  seen: 8,
  working: 16,
  sprinting: 32,
  crouching: 64,
  sheltered: 128,
  out: 256,
};
function playersOf(numbers2, seat) {
  const [x, z, yawDeg, meter, y, flags, seenBy, teleports, catches] = numbers2;
  const is = (bit) => (flags & bit) !== 0;
  if (!is(flag.present)) return [];
  const player = {
    seat,
    position: positionOf(x, y, z),
    yawDeg,
    gait: is(flag.crouching) ? "crouch" : is(flag.sprinting) ? "sprint" : "walk",
    moving: is(flag.moving),
    onGround: is(flag.onGround),
    working: is(flag.working),
    sheltered: is(flag.sheltered),
    out: is(flag.out),
    seen: is(flag.seen),
    seenBy: seenBy > 0 ? seenBy - 1 : null,
    meter: meter / unitsPerWhole,
    teleports,
    catches,
  };
  return [player];
}
function guardOf([x, z, gaze, y, pose, noiseCount]) {
  return {
    position: positionOf(x, y, z),
    yawDeg: gaze / gazeUnitsPerDegree,
    pose: nameAt(guardPoses, pose),
    noiseCount,
  };
}
function cameraOf(numbers2) {
  if (numbers2.every((number) => number === 0)) return null;
  const [x, y, z, facingX, facingY, facingZ] = numbers2;
  return { position: positionOf(x, y, z), facing: positionOf(facingX, facingY, facingZ) };
}
function progressOf([progress, done, outcome, winner]) {
  return {
    objectivesDone: done,
    objectiveProgress: progress / unitsPerWhole,
    outcome: nameAt(outcomes, outcome),
    winner: winner > 0 ? winner - 1 : null,
  };
}

const sectionVolume2 = 4096;
const maxGuards = 4096;
function zeros(actors, count) {
  return Array.from({ length: actors }, () => new Array(count).fill(0));
}
function addChanges(numbers2, changes) {
  if (!numbers2) throw new ProtocolError("a packet names an unknown actor");
  changes.forEach((change, at) => (numbers2[at] += change));
}
function sectionsOf(chunk) {
  return chunk.sections.map(({ y, runs }) => {
    const blocks = new Uint16Array(sectionVolume2);
    let at = 0;
    for (const { length, block } of runs) blocks.fill(block, at, (at += length));
    return { y, blocks };
  });
}
const Mirror = class {
  welcome = null;
  disconnect = null;
  room = null;
  game = null;
  /** The same object for as long as the map is the same. Chunks are loaded as they come. */
  world = null;
  /** Of the present round, once it has ended. */
  results = null;
  snapshot = null;
  sync = null;
  correction = null;
  players = [];
  cameras = [];
  guards = [];
  progress = [];
  /** Throws a ProtocolError at bytes that make no sense. */
  apply(message) {
    const update = { packets: [], snapshots: [] };
    for (const packet of serverMessages.decode(message)) {
      if (packet.type === "welcome" && packet.version !== protocolVersion) {
        const text2 = "The game has been updated. Reload the page.";
        this.disconnect = { type: "disconnect", reason: "outdated", message: text2 };
        update.packets.push(this.disconnect);
        break;
      }
      update.packets.push(packet);
      if (packet.type === "endTick") update.snapshots.push(this.endTick(packet));
      else this.note(packet);
    }
    return update;
  }
  note(packet) {
    switch (packet.type) {
      case "welcome":
        this.welcome = packet;
        this.disconnect = this.results = null;
        break;
      case "disconnect":
        this.disconnect = packet;
        break;
      case "roomState":
        this.room = packet;
        break;
      case "results":
        this.results = packet;
        break;
      case "correctMovement":
        this.correction = packet;
        break;
      case "startGame":
        if (packet.map.hash !== this.game?.map.hash) {
          this.world = new VoxelWorld(packet.map.blocks, packet.map.bounds);
        }
        this.game = packet;
        break;
      case "chunk":
        return this.world?.loadChunk(packet.x, packet.z, sectionsOf(packet));
      case "resync":
        return this.resync(packet);
      case "movePlayer":
        return addChanges(this.players[packet.seat], packet.changes);
      case "moveGuard":
        return addChanges(this.guards[packet.guard], packet.changes);
      case "moveCamera":
        return addChanges(this.cameras[packet.seat], packet.changes);
      case "updateProgress":
        return addChanges(this.progress, packet.changes);
    }
  }
  resync(packet) {
    if (packet.guards > maxGuards) throw new ProtocolError("there are too many guards");
    if (packet.round !== this.sync?.round) this.results = null;
    this.sync = packet;
    this.players = zeros(packet.seats, numberCounts.player);
    this.cameras = zeros(packet.seats, numberCounts.camera);
    this.guards = zeros(packet.guards, numberCounts.guard);
    [this.progress] = zeros(1, numberCounts.progress);
  }
  endTick({ tick, lastInput }) {
    if (!this.sync) throw new ProtocolError("a tick came before any state");
    const { round, seat, focus } = this.sync;
    const cameras = this.cameras.map(cameraOf);
    this.snapshot = {
      ...progressOf(this.progress),
      round,
      tick,
      seat,
      focus,
      players: this.players.flatMap(playersOf),
      guards: this.guards.map(guardOf),
      camera: focus === null ? null : (cameras[focus] ?? null),
      cameras,
      lastInput,
      correction: this.correction,
    };
    this.correction = null;
    return this.snapshot;
  }
};
export { Mirror, buttons, clientMessages, socketUrl };
