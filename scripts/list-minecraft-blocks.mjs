// Writes every block that npm's minecraft-data knows, for the importer's tests:
//   node scripts/list-minecraft-blocks.mjs OUT
// A line is an edition, a name, and what the block's default state stops: "all" of its cell, the
// "lower_half", "some" of it, "nothing", or "unknown". The package unpacks to over 500 MB, so it is
// no dependency: only its lists of blocks are taken out.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const dataPackage = "minecraft-data@3.119.0";
const wanted = ["*/dataPaths.json", "*/blocks.json", "*/blockCollisionShapes.json"];

function extentOf(boxes) {
  if (boxes.length === 0) return "nothing";
  // Paths and mud are a little lower than their cell, which no player would call a change.
  const fills = (box) =>
    boxes.length === 1 && box.every((side, at) => Math.abs(boxes[0][at] - side) <= 1 / 8);
  if (fills([0, 0, 0, 1, 1, 1])) return "all";
  return fills([0, 0, 0, 1, 0.5, 1]) ? "lower_half" : "some";
}

/** Older versions add only the names that have gone since, whose shapes are not trusted. */
function linesOf(edition, versions, read) {
  const newest = versions.at(-1);
  const { blocks, shapes } = read(newest.blockCollisionShapes, "blockCollisionShapes.json");
  const extents = new Map();
  for (const { name, defaultState, minStateId } of read(newest.blocks, "blocks.json")) {
    const byState = [blocks[name]].flat();
    extents.set(name, extentOf(shapes[byState[defaultState - minStateId] ?? byState[0]]));
  }
  for (const folder of new Set(versions.map((version) => version.blocks).filter(Boolean))) {
    for (const { name, defaultState } of read(folder, "blocks.json")) {
      // A list with no states is of numbered blocks, whose names no structure file holds.
      if (defaultState !== undefined && !extents.has(name)) extents.set(name, "unknown");
    }
  }
  return [...extents].map(([name, extent]) => `${edition} ${name} ${extent}\n`);
}

const out = process.argv[2];
const cwd = mkdtempSync(join(tmpdir(), "tiptoe-blocks-"));
try {
  const archive = execFileSync("npm", ["pack", "--loglevel=error", dataPackage], { cwd });
  execFileSync("tar", ["-xzf", String(archive).trim(), "--wildcards", ...wanted], { cwd });
  const read = (...path) =>
    JSON.parse(readFileSync(join(cwd, "package/minecraft-data/data", ...path), "utf8"));
  const lines = Object.entries(read("dataPaths.json")).flatMap(([edition, versions]) =>
    linesOf(edition, Object.values(versions), read),
  );
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, lines.join(""));
} finally {
  rmSync(cwd, { recursive: true });
}
