import { packetsOf, recordsIn, snakeCase } from "./types";
import type { Direction, Names, Protocol, RecordType, Type } from "./types";

const comment = (note?: string): string => (note ? `/// ${note}\n` : "");
const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(", ");

function header(includes: string, declarations: string[]): string {
  const body = declarations.join("\n\n");
  return `#pragma once\n\n${includes}\n\nnamespace tiptoe::protocol {\n\n${body}\n\n}\n`;
}

function nameList(variable: string, names: string[]): string {
  return `inline constexpr auto ${variable} = std::to_array<std::string_view>({${quoted(names)}});`;
}

function enumeration({ name, values }: Names): string {
  const type = `enum class ${name} : std::uint8_t { ${values.join(", ")} };`;
  return `${type}\n${nameList(`${snakeCase(name)}_names`, values)}`;
}

function bits({ name, values }: Names): string {
  const members = values.map((value, at) => `${value} = ${1 << at}`);
  return `namespace ${snakeCase(name)} {\nenum Bit { ${members.join(", ")} };\n}`;
}

function row({ name, values, note }: Names): string {
  const space = `${snakeCase(name)}_field`;
  const indexes = `${comment(note)}enum Index { ${values.join(", ")}, count };`;
  return `namespace ${space} {\n${indexes}\n}\nusing ${name}Numbers = Numbers<${space}::count>;`;
}

function field([name, { cpp, initial, note }]: [string, Type]): string {
  return `${cpp} ${name}{${initial.cpp}};${note ? ` ///< ${note}` : ""}`;
}

function struct({ name, fields, note }: RecordType, identity = ""): string {
  const members = Object.entries(fields).map(field).join("\n");
  const tie = `auto fields() { return std::tie(${Object.keys(fields).join(", ")}); }`;
  return `${comment(note)}struct ${name} {\n${identity}\n\n${members}\n\n${tie}\n};`;
}

export function valuesHeader(protocol: Protocol): string {
  return header('#include "protocol/wire.hpp"', [
    `/// The newest that this build speaks.\ninline constexpr std::uint32_t version = ${protocol.version};`,
    ...protocol.enumerations.map(enumeration),
    ...protocol.bits.map(bits),
    ...protocol.rows.map(row),
  ]);
}

export function packetsHeader(direction: Direction): string {
  const { name, frozen, extensions } = direction;
  const packets = packetsOf(direction);
  const alternatives = [...packets.map((packet) => packet.name), "UnknownPacket"];
  const extensionNames = extensions.map((packet) => snakeCase(packet.name));
  return header('#include <variant>\n\n#include "protocol/generated/values.hpp"', [
    ...recordsIn(packets).map((record) => struct(record)),
    ...frozen.map((packet, id) =>
      struct(packet, `static constexpr std::uint8_t packet_id = ${id};`),
    ),
    ...extensions.map((packet, kind) =>
      struct(packet, `static constexpr std::uint32_t extension_kind = ${kind};`),
    ),
    `using ${name}Packet = std::variant<${alternatives.join(", ")}>;`,
    `/// By kind.\n${nameList(`${snakeCase(name)}_extension_names`, extensionNames)}`,
  ]);
}
