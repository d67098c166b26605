// A worker with Python in it. Its first message has the parts, and each later one a call for
// `tapete.web.worker.calls`.

import { type Lockfile, loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Parts } from "../parts";

declare const self: DedicatedWorkerGlobalScope;
declare const RUNTIME: Lockfile;

function unpacked(part: Blob): Response {
  const stream = part.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

async function start(parts: Parts): Promise<(name: string, values: string) => string> {
  // Pyodide has no other way to be handed its own parts.
  const [wasm, library] = [unpacked(parts["python.bin"]), new Response(parts["python_stdlib.zip"])];
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : library);
  const snapshot = unpacked(parts["memory.bin"]).arrayBuffer();
  const python = await loadPyodide({
    indexURL: `${self.location.origin}/`,
    lockFileContents: RUNTIME,
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      module.growMemory((await snapshot).byteLength); // Pyodide makes no room for a large one
      return module;
    },
  });
  const program = await parts["program.zip"].arrayBuffer();
  python.unpackArchive(program, "zip", { extractDir: "/program" });
  return python.globals.get("answer");
}

self.onmessage = ({ data: parts }: MessageEvent<Parts>) => {
  const started = start(parts);
  self.onmessage = async ({ data: [name, values] }: MessageEvent<[string, string]>) => {
    try {
      self.postMessage((await started)(name, values));
    } catch (error) {
      self.postMessage(JSON.stringify({ failure: String(error) }));
    }
  };
};
