// Bundles the client into the folder named by the first argument: public/ with its styles made
// small, one script for each file in src/pages/, the check for an old browser, and a .gz twin of
// every file.
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

// The client brings all its own shaders. Those of three.js's materials would be a tenth of the
// download, so each becomes a line that says why, should one ever be compiled.
const withoutStockShaders = {
  name: "without-stock-shaders",
  setup({ onLoad }) {
    const refusal = JSON.stringify("\n#error build.mjs leaves this shader out\n");
    const contents = `const none = ${refusal}; export { none as default, none as vertex, none as fragment };`;
    onLoad({ filter: /three.src.renderers.shaders.*\.glsl\.js$/ }, ({ path }) =>
      // three.js puts this one before every shader.
      path.endsWith("colorspace_pars_fragment.glsl.js") ? undefined : { contents },
    );
  },
};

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
  alias: { three: "three/src/Three.js" },
  plugins: [withoutStockShaders],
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
