// How values become bytes: the twin of protocol/wire.hpp, which describes the layouts.
import type { Vec3 } from "../world/geometry";

export class ProtocolError extends Error {}

export class Reader {
  private at = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.at;
  }

  take(count: number): Uint8Array {
    if (count > this.remaining) throw new ProtocolError("a packet is cut short");
    return this.source.subarray(this.at, (this.at += count));
  }

  byte(): number {
    if (this.remaining === 0) throw new ProtocolError("a packet is cut short");
    return this.source[this.at++];
  }
}

export interface Codec<Value> {
  read(from: Reader): Value;
  write(out: number[], value: Value): void;
}

export type ValueOf<C> = C extends Codec<infer Value> ? Value : never;

/** The same bytes, seen as another type. */
export function mapped<Wire, Value>(
  codec: Codec<Wire>,
  decode: (wire: Wire) => Value,
  encode: (value: Value) => Wire,
): Codec<Value> {
  return {
    read: (from) => decode(codec.read(from)),
    write: (out, value) => codec.write(out, encode(value)),
  };
}

export const byte: Codec<number> = {
  read: (from) => from.byte(),
  write: (out, value) => void out.push(value & 0xff),
};

export const signedByte = mapped(byte, (wire) => (wire << 24) >> 24, Number);
export const bool = mapped(byte, Boolean, Number);

export const uint: Codec<number> = {
  read(from) {
    for (let value = 0, shift = 0; ; shift += 7) {
      const next = from.byte();
      if (shift === 28 && next > 0x0f) throw new ProtocolError("a number is too long");
      value |= (next & 0x7f) << shift;
      if (next < 0x80) return value >>> 0;
    }
  },
  write(out, value) {
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) out.push((rest & 0x7f) | 0x80);
    out.push(rest);
  },
};

export const int = mapped(
  uint,
  (zigzag) => (zigzag >>> 1) ^ -(zigzag & 1),
  (value) => (value << 1) ^ (value >> 31),
);

export const double: Codec<number> = {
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

export const bytes: Codec<Uint8Array> = {
  read: (from) => from.take(uint.read(from)),
  write: (out, value) => list(byte).write(out, [...value]),
};

export const text = mapped(
  bytes,
  (wire) => utf8.decoder.decode(wire),
  (value) => utf8.encoder.encode(value),
);

export function list<Item>(item: Codec<Item>): Codec<readonly Item[]> {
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

export function optional<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    read: (from) => (bool.read(from) ? codec.read(from) : null),
    write(out, value) {
      bool.write(out, value !== null);
      if (value !== null) codec.write(out, value);
    },
  };
}

export function nameAt<Name extends string>(names: readonly Name[], index: number): Name {
  if (!(index in names)) throw new ProtocolError(`${index} is none of ${names.join(", ")}`);
  return names[index];
}

export function oneOf<Name extends string>(names: readonly Name[]): Codec<Name> {
  return mapped(
    byte,
    (index) => nameAt(names, index),
    (name) => names.indexOf(name),
  );
}

/** `count` whole numbers that are mostly 0. */
export function numbers(count: number): Codec<readonly number[]> {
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

type FieldCodecs<Value> = { [Key in keyof Value]: Codec<Value[Key]> };

/** The fields travel in the order written. */
export function struct<Value extends object>(fields: FieldCodecs<Value>): Codec<Value> {
  const keys = Object.keys(fields) as (keyof Value)[];
  return {
    read: (from) => Object.fromEntries(keys.map((key) => [key, fields[key].read(from)])) as Value,
    write: (out, value) => keys.forEach((key) => fields[key].write(out, value[key])),
  };
}

/** A struct that an older writer may have ended early. */
export function growing<Value extends object>(
  fields: FieldCodecs<Value>,
  defaults: NoInfer<Value>,
): Codec<Value> {
  return {
    ...struct(fields),
    read(from) {
      const value = { ...defaults };
      for (const key in fields) if (from.remaining > 0) value[key] = fields[key].read(from);
      return value;
    },
  };
}

export const unitsPerBlock = 128;

const triple = (part: Codec<number>) => struct<Vec3>({ x: part, y: part, z: part });
export const vec3 = triple(double);
export const blockPos = triple(int);
export const point = triple(
  mapped(
    int,
    (units) => units / unitsPerBlock,
    (blocks) => Math.round(blocks * unitsPerBlock),
  ),
);

/** A seat, a guard or an objective, or null. */
export const index = mapped<number, number | null>(
  int,
  (wire) => (wire < 0 ? null : wire),
  (value) => value ?? -1,
);

const extensionId = 255;
const firstVersionWithExtensions = 2;

type Tagged<Bodies> = { [Type in keyof Bodies]: { type: Type } & Bodies[Type] }[keyof Bodies];

export interface PacketCodec<AnyPacket> {
  /** Null for an extension of a kind that this build does not know. */
  read(from: Reader, writtenIn: number): AnyPacket | null;
  write(out: number[], packet: AnyPacket): void;
}

/** A packet's id, or an extension's kind, is its place among its like. */
export function packets<Frozen extends object, Extensions extends object>(
  frozen: FieldCodecs<Frozen>,
  extensions: FieldCodecs<Extensions>,
): PacketCodec<Tagged<Frozen> | Tagged<Extensions>> {
  const [ids, kinds] = [Object.keys(frozen), Object.keys(extensions)];
  const bodies = { ...frozen, ...extensions } as Record<string, Codec<object>>;
  const read = (type: string, from: Reader) =>
    ({ type, ...bodies[type].read(from) }) as Tagged<Frozen> | Tagged<Extensions>;
  return {
    read(from, writtenIn) {
      const id = from.byte();
      if (id !== extensionId || writtenIn < firstVersionWithExtensions) {
        return read(nameAt(ids, id), from);
      }
      const kind = uint.read(from);
      const body = new Reader(bytes.read(from));
      return kind in kinds ? read(kinds[kind], body) : null;
    },
    write(out, packet) {
      const type = packet.type as string;
      if (ids.includes(type)) {
        out.push(ids.indexOf(type));
        return bodies[type].write(out, packet);
      }
      const body: number[] = [];
      bodies[type].write(body, packet);
      out.push(extensionId);
      uint.write(out, kinds.indexOf(type));
      list(byte).write(out, body);
    },
  };
}
