// The visitor's games. Each has a key of its own, so that two tabs never write over a whole list.
// Each also has one file's name for life, as the handheld keeps a game's table and results by it.

import { askToKeep } from "./keeping";
import { lasting, onChangeElsewhere } from "./storage";

const START = "draft:";

type Listener = (id: string, cause: "added" | "changed" | "elsewhere") => void;

const listeners: Listener[] = [];
let newest = 0; // the time in the last id, which gives the drafts their order

export function draftIds(): string[] {
  return lasting.keys(START);
}

/** Null if there is no such draft. */
export function draftText(id: string): string | null {
  return lasting.get(id);
}

export function draftFile(id: string): string {
  return lasting.get(`file:${id}`) ?? nameFile(id, freeFileName());
}

/** Give each draft's text by the name of its file. */
export function draftFiles(): Record<string, string> {
  return Object.fromEntries(draftIds().map((id) => [draftFile(id), draftText(id) ?? ""]));
}

/** The first release stored no files' names, and numbered its drafts in order. */
export function nameReleasedDrafts(): void {
  draftIds().forEach((id, at) => {
    const name = `${String(at + 1).padStart(3, "0")}.txt`;
    if (!lasting.get(`file:${id}`) && !ownerOf(name)) nameFile(id, name);
  });
}

/** Null deletes it. Its file's name stays taken, in case another tab has it open. */
export function saveDraft(id: string, text: string | null): void {
  store(id, text);
  for (const listener of listeners) listener(id, "changed");
}

export function newDraftId(): string {
  newest = Math.max(Date.now(), newest + 1);
  return START + newest.toString(36) + Math.random().toString(36).slice(2, 6);
}

export function addDraft(text: string): void {
  const id = withText(text) ?? newDraftId();
  store(id, text);
  for (const listener of listeners) listener(id, "added");
}

/**
 * Add another browser's drafts, over none of these, and give how many are new.
 * Of two with one name, it stays with the one that the save knows by it.
 */
export function mergeDrafts(files: Record<string, string>, withTheirSave: boolean): number {
  let added = 0;
  for (const [name, text] of Object.entries(files)) {
    const namesake = ownerOf(name);
    const copy = namesake && (draftText(namesake) === text ? namesake : withText(text));
    if (copy && (copy === namesake || !withTheirSave)) continue;
    const id = copy ?? newDraftId();
    if (namesake && withTheirSave) nameFile(namesake, freeFileName());
    if (!namesake || withTheirSave) nameFile(id, name);
    saveDraft(id, text);
    if (!copy) added++;
  }
  return added;
}

export function onDrafts(listener: Listener): void {
  listeners.push(listener);
  onChangeElsewhere((key) => key.startsWith(START) && listener(key, "elsewhere"));
}

function store(id: string, text: string | null): void {
  draftFile(id); // first, so that no tab sees a draft without one
  lasting.set(id, text);
  askToKeep();
}

function withText(text: string): string | undefined {
  return draftIds().find((id) => draftText(id) === text);
}

function ownerOf(name: string): string | undefined {
  return draftIds().find((id) => lasting.get(`file:${id}`)?.toLowerCase() === name.toLowerCase());
}

function nameFile(id: string, name: string): string {
  lasting.set(`file:${id}`, name);
  return name;
}

/** The time, such as `20260131-094500.txt`: no draft has had that name, here or elsewhere. */
function freeFileName(): string {
  const taken = new Set(lasting.keys("file:").map((key) => lasting.get(key)));
  for (let time = Date.now(); ; time += 1000) {
    const digits = new Date(time).toISOString().replace(/\D/g, "");
    const name = `${digits.slice(0, 8)}-${digits.slice(8, 14)}.txt`;
    if (!taken.has(name)) return name;
  }
}
