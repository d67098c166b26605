// The site's large files. A tab fetches them once and holds them: it starts workers long after it
// has opened, and by then the host may have only a newer build.

const TYPES = {
  "python.js": "text/javascript",
  "python.bin": "",
  "python_stdlib.zip": "",
  "memory.bin": "",
  "program.zip": "",
  "licences.txt": "text/plain;charset=utf-8",
};

export type Parts = Record<keyof typeof TYPES, Blob>;

let held: Promise<Parts> | undefined;

export function parts(): Promise<Parts> {
  held ??= Promise.all(Object.entries(TYPES).map(download)).then(Object.fromEntries, (error) => {
    held = undefined;
    throw error;
  });
  return held;
}

async function download([name, type]: [string, string]): Promise<[string, Blob]> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return [name, new Blob([await response.blob()], { type })];
}
