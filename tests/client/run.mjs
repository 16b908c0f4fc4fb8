// Bundles tests/client/*.test.ts and runs them with node:test, from the repository's root.
// Arguments keep only the files whose names hold one of them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { build } = createRequire(join(root, "client/package.json"))("esbuild");

const filters = process.argv.slice(2);
const names = readdirSync(join(root, "tests/client"))
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (names.length === 0) {
  console.error(`No file in tests/client matches "${filters.join(" ")}".`);
  process.exit(2);
}

const outdir = mkdtempSync(join(tmpdir(), "tiptoe-client-tests-"));
try {
  await build({
    entryPoints: names.map((name) => join(root, "tests/client", name)),
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    sourcemap: "inline",
    external: ["node:*"],
    nodePaths: [join(root, "client/node_modules")],
    logLevel: "warning",
  });
  const bundles = readdirSync(outdir).map((name) => join(outdir, name));
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const run = spawnSync(process.execPath, [...flags, ...bundles], { cwd: root, stdio: "inherit" });
  process.exitCode = run.status ?? 1;
} finally {
  rmSync(outdir, { recursive: true, force: true });
}
