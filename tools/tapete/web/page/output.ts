// What comes out of the handheld: pixels, lights and sound.

import { byId, make } from "./dom";
import { type Base64, toBytes } from "./python";

export const PHONE = matchMedia("(max-width: 38rem), (max-height: 30rem)");
const LEAST_SHARE = 0.85; // of its room, that a screen of whole pixels must fill

let audio: AudioContext | undefined;

/** `pixels` are the display's own: RGB565, with the high byte first. */
export function paint(canvas: HTMLCanvasElement, pixels: Base64): void {
  const source = new DataView(toBytes(pixels).buffer);
  const image = new ImageData(canvas.width, canvas.height);
  const rgba = image.data.fill(255);
  for (let at = 0; at < source.byteLength; at += 2) {
    const pixel = source.getUint16(at);
    const [red, green, blue] = [pixel >> 11, (pixel >> 5) & 63, pixel & 31];
    rgba[2 * at] = (red << 3) | (red >> 2);
    rgba[2 * at + 1] = (green << 2) | (green >> 4);
    rgba[2 * at + 2] = (blue << 3) | (blue >> 2);
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Fill the room. On a computer's coarse screen, whole pixels are worth a small margin. */
export function fit(canvas: HTMLCanvasElement, room: HTMLElement): void {
  const { width, height } = room.getBoundingClientRect();
  const most = Math.min(width / canvas.width, height / canvas.height);
  const whole = Math.floor(most * devicePixelRatio) / devicePixelRatio;
  const isCrisp = devicePixelRatio < 2 && !PHONE.matches && whole >= LEAST_SHARE * most;
  const scale = isCrisp ? whole : most;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

export function keepFitted(canvas: HTMLCanvasElement, room: HTMLElement): void {
  new ResizeObserver(() => fit(canvas, room)).observe(room);
  addEventListener("resize", () => fit(canvas, room));
}

export function light(colours: number[][]): void {
  const row = byId("lights");
  colours.forEach((colour, index) => {
    const lamp = (row.children[index] ?? row.appendChild(make("i", ""))) as HTMLElement;
    const most = Math.max(...colour);
    lamp.style.color = most ? `rgb(${colour.map((part) => (part * 255) / most).join(" ")})` : "";
  });
}

/** A browser allows sound only from a press of the player's. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function sound(rate: number, samples: Base64): void {
  if (audio?.state !== "running") return;
  const wave = Float32Array.from(new Int16Array(toBytes(samples).buffer), (it) => it / 32768);
  const buffer = audio.createBuffer(1, wave.length, rate);
  buffer.copyToChannel(wave, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
