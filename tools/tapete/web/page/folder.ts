// A drive that the visitor has opened: reading it, and taking an install's steps on it.

import { type Plan, Refusal, type Step, type Tree, toBase64, toBytes } from "./python";
import { say } from "./words";

type Folder = FileSystemDirectoryHandle;

const MOST_BYTES = 32 << 20; // twice the largest board's drive
const MOST_ENTRIES = 20_000;
const FOREIGN = /^(sd|\.Trashes|\.Spotlight-V100|\.fseventsd|System Volume Information)$/;
const PROBE = "tapete-room.tmp";

export async function readTree(root: Folder): Promise<Tree> {
  const tree: Tree = Object.create(null);
  let [bytes, entries] = [0, 0];
  // Without this file the install is refused, and the rest may be a whole home folder.
  if (!(await root.getFileHandle("boot_out.txt").catch(() => null))) {
    throw new Refusal(say("not-a-board", root.name));
  }
  const pending: [string, Folder][] = [["", root]];
  for (const [path, folder] of pending) {
    for await (const entry of folder.values()) {
      const name = path + entry.name;
      if (name.startsWith(PROBE)) continue;
      if (entry.kind === "directory") {
        tree[name] = null;
        if (!FOREIGN.test(name)) pending.push([`${name}/`, entry]);
      } else {
        const file = await entry.getFile();
        bytes += file.size;
        if (bytes <= MOST_BYTES) tree[name] = await toBase64(file);
      }
      if (bytes > MOST_BYTES || ++entries > MOST_ENTRIES) {
        throw new Refusal(say("not-a-board", root.name));
      }
    }
  }
  return tree;
}

/** Refuse, with nothing changed, a plan that this browser or this drive could not finish. */
export async function check(root: Folder, { stages, room }: Plan): Promise<void> {
  for (const name of new Set(stages.flat().flatMap(([, path]) => path.split("/")))) {
    const error = await root.getFileHandle(name).catch((error: unknown) => error);
    if (error instanceof TypeError) throw new Refusal(say("name-refused", name));
  }
  if (!room) return;
  try {
    await write(root, PROBE, new Uint8Array(room)); // a page is not told how much is free
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const full = error.name === "QuotaExceededError";
    throw new Refusal(say(full ? "drive-full" : "drive-locked", Math.ceil(room / 1024)));
  } finally {
    for (const name of [PROBE, `${PROBE}.crswap`]) await root.removeEntry(name).catch(() => {});
  }
}

export async function take(root: Folder, step: Step): Promise<void> {
  const parts = step[1].split("/");
  const name = parts.pop() ?? "";
  let folder = root;
  for (const part of parts) folder = await enter(folder, part);
  if (step[0] === "write") await write(folder, name, toBytes(step[2]));
  else if (step[0] === "folder") await enter(folder, name);
  else await remove(folder, name);
}

/** Give the lines of `boot_out.txt` that say which board this is, or null if the drive has gone. */
export async function identify(root: Folder): Promise<string | null> {
  try {
    const text = await (await (await root.getFileHandle("boot_out.txt")).getFile()).text();
    return text.match(/^(Board ID|UID):.*/gm)?.join() ?? "";
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}

/** After an eject, what is read comes from the drive, and not from the computer's cache. */
export async function verify(root: Folder, steps: Step[]): Promise<void> {
  const tree = await readTree(root);
  for (const [path, step] of new Map(steps.map((step) => [step[1], step]))) {
    if ((tree[path] ?? null) === (step[0] === "write" ? step[2] : null)) continue;
    if (!/(^|\/)\._/.test(path)) throw new Refusal(say("not-arrived", path));
  }
}

async function enter(folder: Folder, name: string): Promise<Folder> {
  const inner = await folder.getDirectoryHandle(name, { create: true });
  await shedTwin(folder, name);
  return inner;
}

async function remove(folder: Folder, name: string): Promise<void> {
  await folder.removeEntry(name).catch((error: DOMException) => {
    if (error.name !== "NotFoundError") throw error; // macOS takes `._` files away unasked
  });
}

/** On FAT, macOS keeps the marks that it puts on all that a browser makes in a file of 4 KiB. */
function shedTwin(folder: Folder, name: string): Promise<void> {
  return remove(folder, `._${name}`);
}

/** The browser writes aside and renames, so a file that was there stays whole until then. */
async function write(folder: Folder, name: string, content: Uint8Array<ArrayBuffer>) {
  const old = await folder.getFileHandle(name).catch(() => null);
  const handle = old ?? (await folder.getFileHandle(name, { create: true }));
  let stream: FileSystemWritableFileStream | undefined;
  try {
    stream = await handle.createWritable();
    await stream.write(content);
    await stream.close();
  } catch (error) {
    await stream?.abort().catch(() => {});
    if (!old) await folder.removeEntry(name).catch(() => {});
    throw error;
  }
  await shedTwin(folder, name);
  const back = new Uint8Array(await (await handle.getFile()).arrayBuffer());
  if (back.length !== content.length || back.some((byte, at) => byte !== content[at])) {
    throw new Refusal(say("not-read-back", name));
  }
}
