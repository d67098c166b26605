// The part of the build that needs Node. site.py runs it in a folder that it has laid out.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const name = process.argv[2] ?? "";
const app = `site/${name}`;
const modules = "../node_modules";

// Node would first quote the line that threw, and one of Pyodide's is long enough to hide the rest.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

/** Python takes seconds to start and import. Its memory, saved after that, loads at once. */
async function snapshot() {
  const python = await loadPyodide({ _makeSnapshot: true, _sysExecutable: "/python" });
  python.unpackArchive(new Uint8Array(readFileSync(`${app}/program.zip`)), "zip", {
    extractDir: "/program",
  });
  python.runPython(`
import sys
sys.path.append("/program")
from tapete.web.worker.start import warm_up
warm_up()
from tapete.web.worker.calls import answer
`);
  return python.makeMemorySnapshot();
}

/** @param {Record<string, string>} entryPoints @param {string} outdir @param {object} constants */
function bundle(entryPoints, outdir, constants) {
  const define = Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]);
  return build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    external: ["node:*", "ws"],
    loader: { ".svg": "dataurl" },
    define: Object.fromEntries(define),
    metafile: true,
    logLevel: "error",
  });
}

/** @param {string[]} inputs the files that went into the page */
function licences(inputs) {
  const used = inputs.flatMap(
    (path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  const notices = [...new Set(used)].sort().map((used) => {
    const folder = `${modules}/${used}`;
    const { version, license, homepage } = JSON.parse(
      readFileSync(`${folder}/package.json`, "utf8"),
    );
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const terms = file
      ? readFileSync(`${folder}/${file}`, "utf8")
      : `Source and terms: ${homepage}`;
    return `${used} ${version} (${license})\n\n${terms}\n`;
  });
  const python = "Pyodide holds CPython, under the Python Software Foundation License.\n";
  return [...notices, python, "Tapete's and Adafruit's: program.zip, install/tapete/\n"].join("\n");
}

// Packed here, since not every host compresses, or knows WebAssembly's media type.
writeFileSync(`${app}/memory.bin`, gzipSync(await snapshot()));
writeFileSync(`${app}/python.bin`, gzipSync(readFileSync(`${modules}/pyodide/pyodide.asm.wasm`)));
copyFileSync(`${modules}/pyodide/python_stdlib.zip`, `${app}/python_stdlib.zip`);

const { info } = JSON.parse(readFileSync(`${modules}/pyodide/pyodide-lock.json`, "utf8"));
const { metafile } = await bundle(
  { main: "page/main.ts", style: "page/style.css", python: "page/threads/python.ts" },
  app,
  { ...JSON.parse(readFileSync("constants.json", "utf8")), RUNTIME: { info, packages: {} } },
);
writeFileSync(`${app}/licences.txt`, licences(Object.keys(metafile.inputs)));
const page = readFileSync("page/index.html", "utf8").replaceAll("APP/", `${name}/`);
writeFileSync("site/index.html", page);
await bundle({ offline: "page/threads/offline.ts" }, "site", {
  APP: name,
  PAGE: page,
  FILES: readdirSync(app).map((file) => `${name}/${file}`),
});
