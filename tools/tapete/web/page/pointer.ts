// A mouse or a finger on the handheld's screen. The worker knows what each gesture means there.

import { screen, send } from "./handheld";

const NOTCH = 40; // pixels of a touchpad's travel that count as one notch of a wheel

let holder: number | null = null; // the pointer that is down
let travel = 0;

function pixel({ clientX, clientY }: PointerEvent): [number, number] {
  const area = screen.getBoundingClientRect();
  const x = ((clientX - area.left) / area.width) * screen.width;
  const y = ((clientY - area.top) / area.height) * screen.height;
  return [Math.floor(x), Math.floor(y)];
}

/** Over a screen that does not scroll, the wheel is the page's. */
function onWheel(event: WheelEvent): void {
  if (event.ctrlKey || !screen.classList.contains("scrolls")) return;
  event.preventDefault();
  const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  travel += inPixels ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
  if (Math.abs(travel) < NOTCH) return;
  send(["wheel", Math.sign(travel)]);
  travel = 0;
}

export function connectPointer(): void {
  screen.addEventListener("wheel", onWheel, { passive: false });
  screen.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    holder = event.pointerId;
    screen.setPointerCapture(holder);
    send(["grab", ...pixel(event)]);
  };
  screen.onpointermove = (event) => {
    if (event.pointerId === holder) send(["drag", ...pixel(event)]);
  };
  screen.onpointerup = ({ pointerId }) => {
    if (pointerId === holder) send(["release"]);
  };
  screen.onlostpointercapture = ({ pointerId }) => {
    if (pointerId === holder) holder = null; // it is up, or the browser has taken the gesture
  };
}
