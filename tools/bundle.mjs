/**
 * Bundles the page, or its service worker. site.py passes its facts in a JSON file, and reads the
 * result from the same file.
 */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { build } from "esbuild";

const [step, out, exchange] = process.argv.slice(2);
const facts = JSON.parse(readFileSync(exchange, "utf8"));
/** @type {Set<string>} */
const packages = new Set();
/** @type {Set<string>} */
const hashes = new Set();

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const result = await build({
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none", // licences.txt holds the notices in full
    logLevel: "warning",
    external: ["node:*", "ws"], // Pyodide's loader imports these under Node only
    plugins: [inline],
    outdir: `${out}/assets`,
    entryNames: "[name]-[hash]",
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(result.metafile.inputs)) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return result;
}

/**
 * Importing x.inline.js gives its bundled text, which the page's policy allows to run.
 * @type {import("esbuild").Plugin}
 */
const inline = {
  name: "inline",
  setup(plugin) {
    plugin.onLoad({ filter: /\.inline\.js$/ }, async ({ path }) => {
      const built = await bundle({
        entryPoints: [path],
        format: "iife",
        plugins: [],
        write: false,
      });
      const contents = built.outputFiles?.[0].text ?? "";
      hashes.add(`'sha256-${createHash("sha256").update(contents).digest("base64")}'`);
      return { contents, loader: "text" };
    });
  },
};

/** @param {string} path */
const url = (path) => relative(out, resolve(path)).replaceAll("\\", "/");

async function page() {
  const sources = readdirSync("web", { recursive: true, encoding: "utf8" }).sort();
  const workers = sources.filter((name) => name.endsWith(".entry.js"));
  const built = await bundle({ entryPoints: workers.map((name) => `web/${name}`) });
  const entries = Object.fromEntries(
    Object.entries(built.metafile.outputs).map(([path, { entryPoint }]) => [
      basename(entryPoint ?? "", ".entry.js"),
      url(path),
    ]),
  );
  const sheets = sources.filter((name) => /^styles.views..*\.css$/.test(name));
  const imports = ["styles/main.css", ...sheets].map((name) => name.replaceAll("\\", "/"));
  const contents = imports.map((name) => `@import "./${name}";`).join("");
  const style = await bundle({ stdin: { contents, resolveDir: "web", loader: "css" } });
  const main = await bundle({
    entryPoints: ["web/main.js"],
    splitting: true,
    define: { BUILT_SITE: JSON.stringify(JSON.stringify({ ...facts, entries })) },
  });
  const outputs = Object.entries(main.metafile.outputs);
  const [script, { imports: chunks }] =
    outputs.find(([, output]) => output.entryPoint === "web/main.js") ?? outputs[0];
  await offline([], false); // for the names of the packages in it
  return {
    script: url(script),
    style: url(Object.keys(style.metafile.outputs)[0]),
    preloads: chunks.filter(({ kind }) => kind === "import-statement").map(({ path }) => url(path)),
    hashes: [...hashes].sort(),
    packages: [...packages].sort(),
  };
}

/**
 * @param {unknown} files
 * @param {boolean} write
 */
async function offline(files, write) {
  await bundle({
    entryPoints: ["web/sw.js"],
    format: "iife",
    outdir: out,
    entryNames: "[name]",
    define: { BUILT_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    write,
  });
  return null;
}

writeFileSync(exchange, JSON.stringify(await (step === "page" ? page() : offline(facts, true))));
