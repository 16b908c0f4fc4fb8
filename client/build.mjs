// Bundles the client into the folder named by the first argument: public/ with its styles made
// small, one script for each file in src/pages/, the check for an old browser, and a .gz twin of
// every file.
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const outdir = process.argv[2];
await rm(outdir, { recursive: true, force: true });
await mkdir(outdir, { recursive: true });
await cp("public", outdir, { recursive: true });
await build({
  entryPoints: ["src/pages/*.ts", "public/*.css"],
  entryNames: "[name]",
  external: ["*.svg"],
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  // The oldest that index.html and docs/playing.md name.
  target: ["chrome92", "firefox98", "safari15.4"],
  logLevel: "warning",
});
await build({ entryPoints: ["src/browser_check.ts"], outdir, minify: true, target: "es5" });
for (const name of await readdir(outdir)) {
  const path = join(outdir, name);
  await writeFile(`${path}.gz`, gzipSync(await readFile(path), { level: 9 }));
}
