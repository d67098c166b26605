// All that the page keeps, to a file and back.

import { byId, download } from "./dom";
import { draftFiles, mergeDrafts } from "./drafts";
import { notify } from "./notices";
import { toBase64, toBytes, workshop } from "./python";
import { ownDrive, replaceOwnDrive } from "./table";
import { language, say, speak } from "./words";

const MOST_READ = (8 << 20) + 1; // one byte more than `backup.py` takes

async function save(): Promise<void> {
  const zip = await workshop.call("packBackup", ownDrive(), draftFiles());
  download(`tapete-backup-${new Date().toISOString().slice(0, 10)}.zip`, toBytes(zip));
}

async function load(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const content = await toBase64(file.slice(0, MOST_READ));
  input.value = "";
  const backup = await workshop.call("unpackBackup", content, language);
  const choice = !backup.drive ? "keep" : ownDrive() ? await askWhichSave() : "replace";
  if (!choice) return;
  const added = mergeDrafts(backup.drafts, choice === "replace");
  if (choice === "replace") {
    speak(backup.language);
    await replaceOwnDrive(backup.drive);
  }
  notify("news", () => say(choice === "replace" ? "loaded-save" : "loaded-games", added));
}

/** Give "replace" or "keep", or nothing if the question is cancelled. */
function askWhichSave(): Promise<string> {
  const dialog = byId<HTMLDialogElement>("which-save");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

export function connectBackup(): void {
  const file = byId<HTMLInputElement>("backup-file");
  file.onchange = () => load(file);
  byId("load-backup").onclick = () => file.click();
  byId("save-backup").onclick = save;
}
