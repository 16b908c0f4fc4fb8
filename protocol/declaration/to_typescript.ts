import { camelCase, initialObject, packetsOf, plural, recordsIn, snakeCase } from "./types";
import type { Direction, Fields, Names, Packet, Protocol, RecordType } from "./types";

const comment = (note?: string): string => (note ? `/** ${note} */\n` : "");
const tagOf = (packet: Packet): string => packet.tag ?? camelCase(packet.name);
const object = (members: string[]): string => `{\n${members.join(",\n")}\n}`;

function enumeration({ name, values }: Names): string {
  const variable = plural(camelCase(name));
  return `export const ${variable} = ${JSON.stringify(values)} as const;
          export type ${name} = (typeof ${variable})[number];`;
}

function bits({ name, values }: Names): string {
  const members = values.map((value, at) => `${camelCase(value)}: ${1 << at}`);
  return `export const ${camelCase(name)}s = ${object(members)} as const;`;
}

function fieldTypes(fields: Fields): string {
  return object(
    Object.entries(fields).map(
      ([name, { note, typescript }]) => `${comment(note)}${camelCase(name)}: ${typescript}`,
    ),
  );
}

function fieldCodecs(fields: Fields): string {
  return object(Object.entries(fields).map(([name, { codec }]) => `${camelCase(name)}: ${codec}`));
}

function record({ name, fields, note }: RecordType): string {
  return `${comment(note)}export interface ${name} ${fieldTypes(fields)}
          const ${camelCase(name)} = wire.struct<${name}>(${fieldCodecs(fields)});`;
}

function packets(direction: Direction): string {
  const { name, frozen, extensions } = direction;
  const side = camelCase(name);
  const initialValues = extensions.map((each) => `${tagOf(each)}: ${initialObject(each.fields)}`);
  const frozenCodecs = frozen.map(
    (each) => `${comment(each.note)}${tagOf(each)}: wire.struct(${fieldCodecs(each.fields)})`,
  );
  const extensionCodecs = extensions.map((each) => {
    const codec = `wire.growing(${fieldCodecs(each.fields)}, ${side}Defaults.${tagOf(each)})`;
    return `${comment(each.note)}${tagOf(each)}: ${codec}`;
  });
  const extensionNames = extensions.map((each) => snakeCase(each.name));
  return `/** Stands in for an extension packet that has not come, or a field that it lacks. */
          export const ${side}Defaults = ${object(initialValues)};

          export const ${side}ExtensionNames = ${JSON.stringify(extensionNames)};

          export const ${side}Packet = wire.packets(${object(frozenCodecs)}, ${object(extensionCodecs)});`;
}

export function typescriptModule(protocol: Protocol): string {
  const counts = protocol.rows.map(({ name, values }) => `${camelCase(name)}: ${values.length}`);
  return [
    'import type { Vec3 } from "../world/geometry";\nimport * as wire from "./wire";',
    `export const protocolVersion = ${protocol.version};`,
    ...protocol.enumerations.map(enumeration),
    ...protocol.bits.map(bits),
    `${comment("How many numbers each kind of actor has.")}export const numberCounts = ${object(counts)} as const;`,
    ...recordsIn(protocol.directions.flatMap(packetsOf)).map(record),
    ...protocol.directions.map(packets),
  ].join("\n\n");
}
