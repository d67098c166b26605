// Whose game the handheld has. The visitor's own is in lasting storage, and all tabs share it: it
// is in one of them at a time, and the others wait. A game from a link or the editor is a guest: it
// plays on a copy of that drive, which stays in this tab.

import { byId, list } from "./dom";
import { addDraft } from "./drafts";
import { isPaused, pause, python, resume, switchOn } from "./handheld";
import { askToKeep } from "./keeping";
import { type Choices, dismiss, notify, report } from "./notices";
import { type Game, type Opening, Refusal } from "./python";
import { lasting, onChangeElsewhere, tabs, thisTab } from "./storage";
import { language, say } from "./words";

interface Guest {
  kind: "shared" | "draft";
  fragment: string;
  opening: Opening | null;
  drive: string; // empty until it has saved
}

const BUILD = import.meta.url;

let isHere = false; // the visitor's own table
let guest: Guest | null = null;
let guestGame: Game | null = null;
let announced = ""; // the notice about the guest
let seen = ownDrive(); // the lasting drive, as this tab last saw it

export function ownDrive(): string {
  return lasting.get("drive") ?? "";
}

export async function replaceOwnDrive(drive: string): Promise<void> {
  keepOwn(drive);
  if (!guest) await restart();
}

function keepOwn(drive: string): void {
  seen = drive;
  lasting.set("drive", drive);
  askToKeep();
}

function keep(drive: string): void {
  if (guest) {
    seat({ ...guest, drive });
    announce().catch(report);
  } else if (isBehind()) giveUp();
  else keepOwn(drive);
}

/** Once another tab has saved, this one must not save over it. */
function isBehind(): boolean {
  return ![seen, ""].includes(ownDrive());
}

function claim(): void {
  if (guest || document.hidden) letGo();
  else {
    isHere = true;
    tabs.postMessage("taken");
  }
}

function letGo(): void {
  if (isHere) tabs.postMessage("free");
  giveUp();
}

function giveUp(): void {
  isHere = false;
  if (!guest) pause(takeBack);
}

function takeBack(): void {
  if (isBehind()) restart().catch(report);
  else {
    resume();
    claim();
  }
}

function seat(who: Guest | null): void {
  guest = who;
  thisTab.set("guest", who && JSON.stringify(who));
}

/** Switch on again where the handheld last saved. */
export async function restart(): Promise<void> {
  // A newer build may have saved what this one cannot read.
  if (isBehind() && lasting.get("build") !== BUILD) return location.reload();
  seen = ownDrive();
  const on = switchOn(guest?.drive || seen, guest && !guest.drive ? guest.opening : null, keep);
  claim();
  await on;
  await describe();
}

export async function describe(): Promise<void> {
  const opening = guest?.opening;
  const game = opening ? (await python.call("examine", opening.text, language)).game : null;
  if (opening !== guest?.opening) return;
  guestGame = game;
  byId("guest-name").textContent = game?.name ?? "";
  byId("guest-about").textContent = game?.about ?? "";
  list("guest-changes", game?.changes ?? []);
  list("guest-rules", game?.rules ?? []);
  announced = "";
  await announce();
}

/** The guest may have gone on to another game of the menu. */
async function announce(): Promise<void> {
  const title = guest && guestGame ? await python.call("title", language) : "";
  const name = title && guestGame?.name.startsWith(title) ? guestGame.name : "";
  byId("guest").hidden = !(guest && name);
  if (!guest) return dismiss("table");
  const key = name ? `guest-${guest.kind}` : "guest-copy";
  if (key === announced) return;
  announced = key;
  const text = guest.kind === "shared" && guest.opening?.text;
  const keeping: Choices = text ? { "keep-game": () => addDraft(text) } : {};
  notify("table", () => say(key, name), { ...keeping, "go-home": leave });
}

function leave(): Promise<void> {
  history.replaceState(null, "", location.pathname + location.search);
  seat(null);
  byId("screen").focus();
  return restart();
}

export function playDraft(file: string, text: string, rival: string): Promise<void> {
  history.replaceState(null, "", location.pathname + location.search);
  const opening = { file, text, seats: [rival], seed: null, actions: [] };
  seat({ kind: "draft", fragment: "", opening, drive: "" });
  return restart();
}

export function linkInAddress(): string {
  return /^#(game|position)=/.test(location.hash) ? location.hash.slice(1) : "";
}

/** Start where the address says. A reload finds this tab's guest as it was. */
export async function followAddress(): Promise<void> {
  const fragment = linkInAddress();
  const before: Guest | null = JSON.parse(thisTab.get("guest") ?? "null");
  let who = before?.fragment === fragment ? before : null;
  dismiss("refusal");
  if (fragment && !who) {
    try {
      const opening = await python.call("readLink", fragment, language);
      who = { kind: "shared", fragment, opening, drive: "" };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("refusal", () => say("link-refused", error.message));
    }
  }
  seat(who);
  await restart();
}

export function connectTable(): void {
  lasting.set("build", BUILD);
  tabs.onmessage = ({ data }) => {
    if (data === "taken") giveUp();
    else if (isPaused() && !document.hidden) takeBack();
  };
  addEventListener("pagehide", letGo);
  onChangeElsewhere(() => isBehind() && giveUp());
}
