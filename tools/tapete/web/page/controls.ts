// Keyboard, gamepad, mouse and touch, as the handheld's buttons.

import { byId } from "./dom";
import { screen, send } from "./handheld";
import { wakeSound } from "./output";
import { connectPointer } from "./pointer";
import type { Button } from "./python";

// By their place, whatever the layout. Tab is left to move the focus.
const KEYS: Record<Button, string[]> = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  a: ["KeyZ", "Space"],
  b: ["KeyX", "Backspace"],
  start: ["Enter", "NumpadEnter"],
  select: ["KeyC"],
};
// The numbers of the standard gamepad.
const PAD: Record<Button, number> = {
  a: 0,
  b: 1,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const BUTTONS = Object.keys(KEYS) as Button[];

const handheld = byId("handheld");
const held = new Map<string, Button>(); // by the key, finger or control that holds it
const clicked = new Set<Element | null>(); // the page's controls, since Tab last moved the focus

function hold(holder: string, button: Button | undefined): void {
  const before = held.get(holder);
  if (before === button) return;
  if (button) held.set(holder, button);
  else held.delete(holder);
  if (before) send(["up", before]);
  if (button) send(["down", button]);
  for (const key of handheld.querySelectorAll<HTMLElement>("[data-button]")) {
    key.classList.toggle("held", [...held.values()].includes(key.dataset.button as Button));
  }
}

function letGo(): void {
  for (const holder of [...held.keys()]) hold(holder, undefined);
}

function isInView(): boolean {
  return handheld.offsetParent !== null && !document.querySelector("dialog[open]");
}

/** A control that was reached with Tab keeps the keys that work it. One that was clicked does not. */
function isForHandheld({ target, code }: KeyboardEvent): boolean {
  if (!isInView() || !(target instanceof Element)) return false;
  if (handheld.contains(target)) return true;
  if (document.body.dataset.view !== "play") return false;
  if (clicked.has(target)) return true;
  return !target.closest("select") && !(target.closest("button, a") && /Enter|Space/.test(code));
}

function onKey(event: KeyboardEvent): void {
  if (event.code === "Tab") clicked.clear();
  if (event.ctrlKey || event.altKey || event.metaKey) {
    letGo(); // their release may never come
    return;
  }
  const button = BUTTONS.find((name) => KEYS[name].includes(event.code));
  if (!(button || event.code === "Escape") || !isForHandheld(event)) return;
  event.preventDefault();
  if (clicked.has(document.activeElement)) screen.focus({ preventScroll: true });
  if (event.repeat) return;
  if (button) hold(event.code, button);
  else send(["back"]);
}

function pollGamepads(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const button of BUTTONS) {
    const down = pads.some((pad) => pad.buttons[PAD[button]]?.pressed || pushed(pad) === button);
    hold(`pad ${button}`, down && isInView() ? button : undefined);
  }
  if (pads.length) requestAnimationFrame(pollGamepads);
}

function pushed({ axes: [x = 0, y = 0] }: Gamepad): Button | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < 0.55) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

export function connectControls(): void {
  addEventListener("keydown", onKey);
  addEventListener("keyup", (event) => hold(event.code, undefined));
  addEventListener("blur", letGo);
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element) clicked.add(target.closest("button, a, select"));
  });
  addEventListener("gamepadconnected", pollGamepads);
  for (const kind of ["keyup", "pointerup"]) addEventListener(kind, wakeSound);
  for (const kind of ["pointerup", "pointercancel"] as const) {
    addEventListener(kind, (event) => hold(`pointer ${event.pointerId}`, undefined));
  }
  connectPointer();
  handheld.oncontextmenu = (event) => event.preventDefault();
  handheld.onmousedown = (event) => {
    event.preventDefault();
    screen.focus({ preventScroll: true });
    if (event.button === 2) send(["back"]);
  };
  for (const key of handheld.querySelectorAll<HTMLElement>("[data-button]")) {
    const button = key.dataset.button as Button;
    key.onpointerdown = (event) => {
      if (event.button === 0) hold(`pointer ${event.pointerId}`, button);
    };
    key.onclick = (event) => {
      if (event.detail) return; // a screen reader's click comes with no pointer
      hold("click", button);
      hold("click", undefined);
    };
  }
}
