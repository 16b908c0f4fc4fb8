// The words in which packets.ts declares the protocol.

/** A field's type, as each output spells it. */
export interface Type {
  cpp: string;
  typescript: string;
  /** An expression of client/src/protocol/wire.ts. */
  codec: string;
  manual: string;
  /** The value of a field that nothing has set, as C++ and as TypeScript. */
  initial: { cpp: string; typescript: string };
  /** The record that it is, or holds. */
  record?: RecordType;
  note?: string;
}

/** By their names in snake_case, in the order in which they travel. */
export type Fields = Record<string, Type>;

export interface RecordType {
  name: string;
  fields: Fields;
  note?: string;
}

export interface Packet extends RecordType {
  /** Its `type` in TypeScript, where that is not its name in camelCase. */
  tag?: string;
}

export interface Direction {
  name: "Client" | "Server";
  /** By id. Those of version 1, which never change. */
  frozen: Packet[];
  /** By kind. A new packet goes at the end, and a new field at the end of its packet. */
  extensions: Packet[];
}

/** Named numbers. The first name is 0, or for `bits` the lowest bit. */
export interface Names {
  name: string;
  values: string[];
  note?: string;
}

export interface Protocol {
  version: number;
  enumerations: Names[];
  bits: Names[];
  /** What each of an actor's numbers is. */
  rows: Names[];
  directions: Direction[];
}

export const camelCase = (name: string): string =>
  name.replace(/^./, (first) => first.toLowerCase()).replace(/_(.)/g, (_, c) => c.toUpperCase());
export const plural = (name: string): string => (name.endsWith("s") ? `${name}es` : `${name}s`);
export const snakeCase = (name: string): string =>
  name.replace(/(?<!^)[A-Z]/g, "_$&").toLowerCase();

function plain(manual: string, cpp: string, typescript: string, codec: string, zero: string): Type {
  return { manual, cpp, typescript, codec, initial: { cpp: "", typescript: zero } };
}

const origin = "{ x: 0, y: 0, z: 0 }";
export const bool = plain("bool", "bool", "boolean", "wire.bool", "false");
export const u8 = plain("u8", "std::uint8_t", "number", "wire.byte", "0");
export const i8 = plain("i8", "std::int8_t", "number", "wire.signedByte", "0");
export const uint = plain("uint", "std::uint32_t", "number", "wire.uint", "0");
export const int = plain("int", "int", "number", "wire.int", "0");
export const f64 = plain("f64", "double", "number", "wire.double", "0");
export const text = plain("text", "std::string", "string", "wire.text", '""');
export const vec3 = plain("vec3", "Vec3", "Vec3", "wire.vec3", origin);
export const point = plain("point", "Point", "Vec3", "wire.point", origin);
export const blockPos = plain("block", "BlockPos", "Vec3", "wire.blockPos", origin);
/** A seat, a guard or an objective, or none. */
export const index: Type = {
  ...plain("index", "int", "number | null", "wire.index", ""),
  initial: { cpp: "none", typescript: "null" },
};

export const noted = (type: Type, note: string): Type => ({ ...type, note });

export function initially(type: Type, value: number | boolean): Type {
  return { ...type, initial: { cpp: String(value), typescript: String(value) } };
}

export function list(item: Type): Type {
  const { manual, cpp, typescript, codec, record } = item;
  const items = `ReadonlyArray<${typescript}>`;
  return {
    ...plain(`[${manual}]`, `std::vector<${cpp}>`, items, `wire.list(${codec})`, "[]"),
    record,
  };
}

export function optional(value: Type): Type {
  const { manual, cpp, typescript, codec, record } = value;
  const maybe = `${typescript} | null`;
  return {
    ...plain(`${manual}?`, `std::optional<${cpp}>`, maybe, `wire.optional(${codec})`, "null"),
    record,
  };
}

export function oneOf({ name, values }: Names): Type {
  return plain(
    name,
    name,
    name,
    `wire.oneOf(${plural(camelCase(name))})`,
    `"${values[0]}" as const`,
  );
}

export function changesTo({ name, values }: Names): Type {
  const zeros = JSON.stringify(values.map(() => 0));
  const codec = `wire.numbers(${values.length})`;
  return plain(`changes to ${name}`, `${name}Numbers`, "readonly number[]", codec, zeros);
}

export function record(name: string, fields: Fields, note?: string): Type {
  return {
    ...plain(name, name, name, camelCase(name), initialObject(fields)),
    record: { name, fields, note },
  };
}

export function packet(name: string, fields: Fields, note?: string): Packet {
  return { name, fields, note };
}

export function initialObject(fields: Fields): string {
  const members = Object.entries(fields).map(
    ([name, type]) => `${camelCase(name)}: ${type.initial.typescript}`,
  );
  return `{ ${members.join(", ")} }`;
}

export const packetsOf = ({ frozen, extensions }: Direction): Packet[] => [
  ...frozen,
  ...extensions,
];

/** The records inside some packets, each after those that it holds. */
export function recordsIn(holders: RecordType[]): RecordType[] {
  const records = holders
    .flatMap(({ fields }) => Object.values(fields))
    .flatMap(({ record }) => (record ? [...recordsIn([record]), record] : []));
  return [...new Set(records)];
}
