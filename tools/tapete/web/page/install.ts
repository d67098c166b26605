// The Install view.

import { byId, download, list, reveal } from "./dom";
import { check, identify, readTree, take, verify } from "./folder";
import { currentDraft, downloadDraft } from "./invent";
import { explain } from "./notices";
import { Refusal, toBytes, workshop } from "./python";
import { onMac, onWindows } from "./system";
import { onLanguage, say } from "./words";

declare const BOARDS: Record<string, string>;

const ANY_BOARD = "any";
const POLL_MS = 400;

const boards = byId<HTMLSelectElement>("board");
const progress = byId<HTMLProgressElement>("install-progress");
const status = byId("install-status");

export async function prepareInstall(): Promise<void> {
  if (progress.hidden) clearOutcome();
  const name = (await currentDraft())?.game?.name;
  byId("add-game").hidden = byId("download-game").hidden = name === undefined;
  byId("add-game").textContent = say("add-game", name ?? "");
  byId("download-game").textContent = say("download-game", name ?? "");
}

async function pickDrive(): Promise<FileSystemDirectoryHandle | null> {
  return showDirectoryPicker({ id: "board", mode: "readwrite" }).catch((error: DOMException) => {
    if (error.name !== "AbortError") throw error;
    return null;
  });
}

async function install(withDraft: boolean): Promise<void> {
  const root = await pickDrive();
  if (!root) return;
  const stay = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", stay);
  setBusy(true);
  try {
    status.textContent = await installOn(root, withDraft);
  } catch (error) {
    const cause = error instanceof DOMException ? error.message : explain(error);
    status.textContent = progress.position < 0 ? cause : say("install-stopped", cause);
    status.className = "trouble";
  } finally {
    removeEventListener("beforeunload", stay);
    setBusy(false);
    reveal("install-status");
  }
}

async function installOn(root: FileSystemDirectoryHandle, withDraft: boolean): Promise<string> {
  const draft = withDraft ? await currentDraft() : null;
  if (withDraft && !draft?.game) throw new Refusal(say("has-faults"));
  const games = draft ? { [draft.file]: draft.text } : {};
  // Windows alone sends each write to a removable drive at once.
  const plan = await workshop.call("planInstall", await readTree(root), games, onWindows);
  await check(root, plan);
  progress.max = plan.stages.flat().length || 1;
  progress.value = 0;
  for (const [at, steps] of plan.stages.entries()) {
    status.textContent = say("install-writing");
    for (const step of steps) {
      await take(root, step);
      progress.value++;
    }
    if (at === plan.stages.length - 1) break;
    root = await pluggedInAgain(root, at + 1, plan.stages.length);
    await verify(root, steps);
  }
  list("install-report", plan.report);
  return say(plan.stages.length ? "install-done" : "install-current");
}

/** Wait for the drive to go and to come back. It may come back under another name. */
async function pluggedInAgain(
  root: FileSystemDirectoryHandle,
  stage: number,
  stages: number,
): Promise<FileSystemDirectoryHandle> {
  const board = await identify(root);
  let stopped = false;
  const until = async (isThere: boolean) => {
    while (((await identify(root)) !== null) !== isThere) {
      if (stopped) throw new Refusal(say("install-unfinished"));
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  };
  byId("install-stop").onclick = () => {
    stopped = true;
  };
  byId("install-pick").onclick = async () => {
    root = (await pickDrive()) ?? root;
  };
  try {
    status.textContent = say("install-eject", stage, stages);
    byId("install-stop").hidden = false;
    await until(false);
    status.textContent = say("install-replug");
    byId("install-pick").hidden = false;
    await until(true);
  } finally {
    byId("install-stop").hidden = byId("install-pick").hidden = true;
  }
  if ((await identify(root)) !== board) throw new Refusal(say("other-board"));
  status.textContent = say("install-reading");
  return root;
}

function setBusy(busy: boolean): void {
  byId<HTMLFieldSetElement>("install-buttons").disabled = busy;
  progress.hidden = !busy;
  if (!busy) return;
  progress.removeAttribute("value");
  clearOutcome();
  status.textContent = say("install-reading");
}

function clearOutcome(): void {
  status.className = status.textContent = "";
  list("install-report", []);
}

async function downloadZip(name: string, upgrade: boolean): Promise<void> {
  const board = boards.value === ANY_BOARD ? null : boards.value;
  download(name, toBytes(await workshop.call("bundle", upgrade, board)));
  list("zip-report", await workshop.call("leftOut", board));
}

function allowZips(): void {
  list("zip-report", []);
  for (const id of ["zip", "upgrade-zip"]) byId<HTMLButtonElement>(id).disabled = !boards.value;
}

export function connectInstall(): void {
  const opensFolders = "showDirectoryPicker" in window;
  byId("install-buttons").hidden = !opensFolders;
  byId("no-folders").hidden = opensFolders;
  byId("install").onclick = () => install(false);
  byId("add-game").onclick = () => install(true);
  byId("by-hand-mac").hidden = !onMac;
  const known = Object.entries(BOARDS).map(([id, name]) => new Option(name, id));
  boards.lastElementChild?.before(...known.sort((a, b) => a.text.localeCompare(b.text)));
  boards.onchange = allowZips;
  allowZips();
  byId("zip").onclick = () => downloadZip("tapete.zip", false);
  byId("upgrade-zip").onclick = () => downloadZip("tapete-upgrade.zip", true);
  byId("download-game").onclick = downloadDraft;
  onLanguage(() => document.body.dataset.view === "install" && prepareInstall());
}
