// Unpacks a recording's parts: the twin of server/rounds/recording/parts.hpp, which describes the layout.
import { t } from "../language/language";

const signature = "TIPTOE\x1a\n";
const formatVersion = 1;
const preambleBytes = 12;
const partHeadBytes = 17;
export const maxRecordingBytes = 256 << 20;

/** Why a recording cannot be shown, worded for the person who wanted to watch it. */
export class ReplayProblem extends Error {
  constructor(
    readonly title: string,
    message: string,
    readonly worthRetrying = false,
  ) {
    super(message);
  }
}

export function newerProblem(): ReplayProblem {
  return new ReplayProblem(
    t("This replay is too new"),
    t("A newer Tiptoe recorded it. Open it on a server that runs that version."),
  );
}

export function tooLargeProblem(): ReplayProblem {
  return new ReplayProblem(
    t("This file is too large"),
    t("The limit is {size} MB.", { size: maxRecordingBytes >> 20 }),
  );
}

export interface Part {
  kind: string;
  content: Uint8Array;
}

/** Null unless the stream passes its own checksum and holds exactly `size` bytes. */
async function inflate(packed: Uint8Array<ArrayBuffer>, size: number): Promise<Uint8Array | null> {
  const content = new Uint8Array(size);
  const reader = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  try {
    for (let filled = 0; ;) {
      const piece = await reader.read();
      if (piece.done) return filled === size ? content : null;
      content.set(piece.value, filled);
      filled += piece.value.length;
    }
  } catch {
    return null;
  }
}

/** Every part up to the first that is not whole. */
export async function unpackParts(file: Uint8Array<ArrayBuffer>): Promise<Part[]> {
  const start = String.fromCharCode(...file.subarray(0, signature.length));
  if (start !== signature || file.length < preambleBytes) {
    throw new ReplayProblem(
      t("This is not a replay"),
      t("Choose a .replay file that Tiptoe made."),
    );
  }
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  if (words.getUint32(signature.length, true) > formatVersion) throw newerProblem();

  const parts: Part[] = [];
  let allowance = maxRecordingBytes;
  for (let at = preambleBytes; at + partHeadBytes <= file.length;) {
    const end = at + partHeadBytes + words.getUint32(at + 1, true);
    const size = words.getUint32(at + 5, true);
    allowance -= size;
    if (end > file.length || allowance < 0) break;
    const content = await inflate(file.subarray(at + partHeadBytes, end), size);
    if (!content) break;
    parts.push({ kind: String.fromCharCode(file[at]), content });
    at = end;
  }
  return parts;
}
