import { packetsOf, recordsIn, snakeCase } from "./types";
import type { Direction, Names, Protocol, RecordType } from "./types";

const code = (text: string): string => `\`${text}\``;

function table(heads: string[], rows: (string | number)[][]): string {
  const lines = [heads, heads.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function cells({ name, fields, note }: RecordType): string[] {
  const entries = Object.entries(fields);
  const fieldNotes = entries.map(([field, type]) => type.note && `${code(field)}: ${type.note}`);
  return [
    code(name),
    entries.map(([field, type]) => `${field} ${code(type.manual)}`).join(", "),
    [note, ...fieldNotes].filter(Boolean).join(" "),
  ];
}

function packets({ name, frozen, extensions }: Direction): string[] {
  return [
    `## From the ${name.toLowerCase()}`,
    table(
      ["Id", "Packet", "Fields", "Notes"],
      frozen.map((packet, id) => [id, ...cells(packet)]),
    ),
    table(
      ["Kind", "Name", "Extension", "Fields", "Notes"],
      extensions.map((packet, kind) => [kind, code(snakeCase(packet.name)), ...cells(packet)]),
    ),
  ];
}

const valueCells = ({ name, values }: Names): string[] => [code(name), values.join(", ")];

export function manualPage(protocol: Protocol): string {
  const records = recordsIn(protocol.directions.flatMap(packetsOf));
  const sections = [
    "# Packets",
    `Every packet of version ${protocol.version}. [Wire protocol](protocol.md) says how they become bytes.`,
    ...protocol.directions.flatMap(packets),
    "## Records",
    table(["Record", "Fields", "Notes"], records.map(cells)),
    "## Named numbers",
    table(["Enumeration", "Values of its `u8`, from 0"], protocol.enumerations.map(valueCells)),
    table(["Bits", "From the lowest"], protocol.bits.map(valueCells)),
    table(
      ["Actor", "Numbers, from bit 0", "Notes"],
      protocol.rows.map((row) => [...valueCells(row), row.note ?? ""]),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}
