// The Invent view: the drafts, the editor, and what follows from its text.

import { byId, download, list, make } from "./dom";
import {
  addDraft,
  draftFile,
  draftIds,
  draftText,
  newDraftId,
  onDrafts,
  saveDraft,
} from "./drafts";
import { Editor } from "./editor";
import { Gallery } from "./gallery";
import { screen } from "./handheld";
import { notify, report } from "./notices";
import { paint } from "./output";
import { type Findings, toBase64, workshop } from "./python";
import { share } from "./share";
import { lasting, thisTab } from "./storage";
import { onMac } from "./system";
import { playDraft } from "./table";
import { clearTrial, toggleTrial } from "./trial";
import { showView } from "./views";
import { language, onLanguage, say, sayIn } from "./words";

const TYPING_PAUSE_MS = 150;
const MOST_READ = 1 << 16; // bytes of a file: the reader refuses far less

const gallery = new Gallery(open);
const starters = byId<HTMLSelectElement>("starters");
const editor = new Editor(edited, () => play().catch(report));

let current = "";
let stored = ""; // its text, as this tab last read or wrote it
let timer = 0;
let prepared: Promise<void> | undefined;

/** Give the game being edited, or null if there is none. */
export async function currentDraft(): Promise<(Findings & { text: string }) | null> {
  if (!draftIds().length) return null;
  await prepareInvent();
  const { text } = editor;
  return { text, ...(await workshop.call("examine", text, language)) };
}

export function prepareInvent(): Promise<void> {
  prepared ??= listStarters().then(() => {
    if (!current) open(thisTab.get("editing") ?? lasting.get("editing") ?? "");
  });
  return prepared;
}

async function listStarters(): Promise<void> {
  const games = await workshop.call("starters", language);
  const options = games.map(({ name, text }) => new Option(name, text));
  starters.replaceChildren(...options);
}

/** Open a draft; or else the newest, or else a first one. */
function open(id: string): void {
  const ids = draftIds();
  choose(ids.includes(id) ? id : (ids.at(-1) ?? newDraftId()));
  if (!ids.length) saveDraft(current, starters.value);
  stored = draftText(current) ?? "";
  editor.open(stored);
  byId("workbench").inert = false;
  gallery.list(current);
  clearTrial();
  examine().catch(report);
}

function choose(id: string): void {
  current = id;
  for (const store of [lasting, thisTab]) store.set("editing", id);
}

/** No other tab can delete the text that is open here. */
function followOtherTab(): void {
  if (draftText(current) === null) {
    const name = gallery.nameOf(current);
    saveDraft(current, stored);
    notify("news", () => say("draft-kept", name));
  }
  if (draftText(current) === stored) examine().catch(report);
  else open(current);
}

function edited(): void {
  // If another tab's change has not shown here, both texts are kept.
  if ((draftText(current) ?? stored) !== stored) choose(newDraftId());
  stored = editor.text;
  saveDraft(current, stored);
  clearTrial();
  clearTimeout(timer);
  timer = setTimeout(() => examine().catch(report), TYPING_PAUSE_MS);
}

async function examine(): Promise<boolean> {
  const [id, text] = [current, editor.text];
  const { faults, game } = await workshop.call("examine", text, language).catch((error) => {
    byId("no-faults").hidden = true; // which is not known
    throw error;
  });
  if (id !== current || text !== editor.text) return false;
  gallery.show(id, text, game);
  editor.mark(faults);
  const items = faults.map(({ line, message, severity }) => {
    const button = make("button", severity, say(`editor-${severity}`, line, message));
    button.onclick = () => editor.goTo(line);
    return make("li", "", button);
  });
  byId("faults").replaceChildren(...items);
  byId("no-faults").hidden = faults.length > 0;
  byId("preview").classList.toggle("stale", !game);
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-needs-game]")) {
    button.disabled = !game;
  }
  if (game) {
    byId("game-name").textContent = game.name;
    byId("game-about").textContent = game.about;
    list("game-changes", game.changes);
    list("game-rules", game.rules);
    paint(byId("start"), game.pixels);
  }
  return game !== null;
}

async function play(): Promise<void> {
  if (!(await examine())) return;
  await playDraft(draftFile(current), editor.text, byId<HTMLSelectElement>("rival").value);
  if (!screen.offsetParent) showView("play"); // a phone has no room for both
  screen.focus();
}

async function openFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const content = await toBase64(file.slice(0, MOST_READ));
  input.value = "";
  addDraft(await workshop.call("readFile", content, language));
}

function remove(): void {
  if (!confirm(say("delete-sure", gallery.nameOf(current)))) return;
  lasting.set(`name:${current}`, null);
  saveDraft(current, null);
  open("");
}

export async function downloadDraft(): Promise<void> {
  const draft = await currentDraft();
  if (draft) download(draft.file, draft.text);
}

export function connectInvent(): void {
  const file = byId<HTMLInputElement>("file");
  file.onchange = () => openFile(file);
  sayIn("editor-keys", onMac ? "editor-keys-mac" : "editor-keys");
  byId("new").onclick = () => addDraft(starters.value);
  byId("open").onclick = () => file.click();
  byId("download").onclick = downloadDraft;
  byId("delete").onclick = remove;
  byId("play-it").onclick = play;
  byId("try-it").onclick = () => toggleTrial(editor.text);
  byId("share-game").onclick = async () => {
    share("share-game-about", await workshop.call("gameLink", editor.text, language));
  };
  onDrafts((id, cause) => {
    if (cause === "added") {
      open(id);
      showView("invent");
    } else if (cause === "elsewhere" && id === current) followOtherTab();
    else if (current) gallery.list(current);
  });
  onLanguage(() => {
    if (!current) return;
    gallery.list(current);
    return Promise.all([listStarters(), examine()]);
  });
}
