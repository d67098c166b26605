// Drives the handheld in its worker: a step at each input, and at intervals between them.

import { byId, list, make } from "./dom";
import { report } from "./notices";
import { fit, light, PHONE, paint, sound } from "./output";
import { type Frame, type Input, type Opening, Python } from "./python";
import { language, speak } from "./words";

const BUSY_MS = 12;
const WAITING_MS = 40;
const LONGEST_STEP_MS = 250; // time stands still while the tab is hidden
const KEPT_NEWS = 20;

export const python = new Python();
export const screen = byId<HTMLCanvasElement>("screen");

let inputs: Input[] = [];
let session: object | null = null; // a new one at each switching on
let wake = () => {};
let onWanted: (() => void) | null = null; // while it is paused

export function send(input: Input): void {
  if (!session) return;
  if (onWanted && input[0] !== "up") {
    if (document.hasFocus()) onWanted(); // a gamepad reaches every window
    return;
  }
  inputs.push(input);
  setState("busy");
  wake();
}

/** Stand still. `wanted` is called when the visitor comes back to this tab, or presses. */
export function pause(wanted: () => void): void {
  onWanted = wanted;
  setState("paused");
}

export function isPaused(): boolean {
  return onWanted !== null;
}

export function resume(): void {
  onWanted = null;
  setState("busy");
  wake();
}

function setState(state: "busy" | "waiting" | "paused"): void {
  screen.dataset.state = onWanted ? "paused" : state;
  byId("paused").hidden = !onWanted;
}

/** `keep` is given the drive each time that the handheld has saved. */
export async function switchOn(
  drive: string,
  opening: Opening | null,
  keep: (drive: string) => void,
): Promise<void> {
  const mine = {};
  session = mine;
  inputs = [];
  resume();
  const large = !PHONE.matches; // the small screen has the largest squares for a finger
  [screen.width, screen.height] = large ? [320, 240] : [160, 128];
  fit(screen, byId("glass"));
  await python.call("switchOn", drive, language, opening, large);
  run(mine, keep).catch(report);
}

async function run(mine: object, keep: (drive: string) => void): Promise<void> {
  let then = performance.now();
  while (session === mine) {
    if (onWanted) {
      await nap(null);
      continue;
    }
    const passed = Math.round(performance.now() - then);
    then += passed;
    const frame = await python.call("step", Math.min(passed, LONGEST_STEP_MS), inputs.splice(0));
    if (session !== mine) return;
    show(frame);
    if (frame.drive) keep(frame.drive);
    if (inputs.length) continue;
    setState(frame.waiting ? "waiting" : "busy");
    await nap(frame.waiting ? WAITING_MS : BUSY_MS);
  }
}

/** Null is until it is woken. */
function nap(milliseconds: number | null): Promise<void> {
  return new Promise((resolve) => {
    wake = resolve;
    if (milliseconds !== null && !document.hidden) setTimeout(resolve, milliseconds);
  });
}

function show(frame: Frame): void {
  if (frame.pixels) {
    paint(screen, frame.pixels);
    screen.classList.toggle("scrolls", frame.scrolls);
    byId("loading").hidden = true;
  }
  screen.style.opacity = String(Math.sqrt(Math.min(1, frame.brightness / 0.7)));
  light(frame.lights);
  for (const [rate, samples] of frame.sounds) sound(rate, samples);
  for (const error of frame.errors) console.error(error);
  if (frame.text) list("screen-text", frame.text);
  if (frame.news) {
    const log = byId("news");
    log.append(make("p", "", frame.news));
    if (log.children.length > KEPT_NEWS) log.firstChild?.remove();
  }
  speak(frame.language);
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) onWanted?.();
  wake();
});
