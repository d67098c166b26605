// The calls of `tapete.web.worker.calls`, and the workers that answer them.

import { parts } from "./parts";

export type Base64 = string;
export type Button = "up" | "down" | "left" | "right" | "a" | "b" | "start" | "select";
export type Input =
  | ["down" | "up", Button]
  | ["grab" | "drag", x: number, y: number]
  | ["wheel", notches: number]
  | ["release" | "back"];
export type Tree = Record<string, Base64 | null>;
export type Step = ["write", string, Base64] | ["folder" | "delete", string];

export interface Opening {
  text: string;
  seats: string[];
  seed: string | null;
  actions: string[];
  file?: string;
}

export interface Backup {
  drive: string;
  language: string;
  drafts: Record<string, string>;
}

export interface Frame {
  waiting: boolean;
  language: string;
  brightness: number;
  lights: number[][];
  sounds: [rate: number, samples: Base64][];
  errors: string[];
  pixels?: Base64;
  scrolls?: boolean;
  text?: string[];
  news?: string;
  drive?: string;
}

export interface Game {
  name: string;
  about: string;
  changes: string[];
  rules: string[];
  pixels: Base64;
}

export interface Findings {
  faults: { line: number; message: string; severity: "error" | "warning" }[];
  file: string;
  game: Game | null;
}

export interface Figures {
  games: number;
  wins: number[];
  win_intervals: [number, number][];
  draws: number;
  draw_interval: [number, number];
  turns: { least: number; median: number; most: number };
  verdict: string;
  lengths: [least: number, most: number, games: number][];
}

export interface Offers {
  typed: string;
  options: { label: string; detail: string; apply: string }[];
}

export interface Plan {
  stages: Step[][];
  room: number;
  report: string[];
}

interface Calls {
  switchOn(drive: string, language: string, opening: Opening | null, large: boolean): null;
  step(milliseconds: number, inputs: Input[]): Frame;
  shelve(drafts: Record<string, string>): null;
  state(): object | null;
  title(language: string): string;
  positionLink(): string;
  gameLink(text: string, language: string): string;
  readLink(fragment: string, language: string): Opening;
  starters(language: string): { name: string; text: string }[];
  examine(text: string, language: string): Findings;
  readFile(content: Base64, language: string): string;
  complete(text: string, before: string, language: string): Offers;
  trial(text: string, number: number, language: string): Figures;
  packBackup(drive: string, drafts: Record<string, string>): Base64;
  unpackBackup(content: Base64, language: string): Backup;
  planInstall(tree: Tree, games: Record<string, string>, inOrder: boolean): Plan;
  bundle(upgrade: boolean, board: string | null): Base64;
  leftOut(board: string | null): string[];
}

interface Reply {
  result?: unknown;
  refusal?: string;
  failure?: string;
}

/** A mistake, not a fault: its message is fit to show. */
export class Refusal extends Error {}

/** Has an event, of a call's name, each time that one succeeds. A failure's `cause` is that name. */
export const answers = new EventTarget();

type Waiting = ((reply: Reply) => void)[];

/** The worker starts at the first call, and answers in order. */
export class Python {
  #thread: Promise<[Worker, Waiting]> | null = null;

  async call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const reply = await this.#ask(name, JSON.stringify(values));
    if (reply.refusal !== undefined) throw new Refusal(reply.refusal);
    if (reply.failure !== undefined) throw new Error(reply.failure, { cause: name });
    answers.dispatchEvent(new Event(name));
    return reply.result as ReturnType<Calls[Name]>;
  }

  /** End the worker at once. Calls that wait are never answered. */
  stop(): void {
    this.#thread?.then(
      ([worker]) => worker.terminate(),
      () => {},
    );
    this.#thread = null;
  }

  async #ask(name: string, values: string): Promise<Reply> {
    this.#thread ??= this.#start();
    try {
      const [worker, waiting] = await this.#thread;
      worker.postMessage([name, values]);
      return new Promise((resolve) => waiting.push(resolve));
    } catch (error) {
      this.stop();
      return { failure: String(error) };
    }
  }

  async #start(): Promise<[Worker, Waiting]> {
    const files = await parts();
    const worker = new Worker(URL.createObjectURL(files["python.js"]), { type: "module" });
    const waiting: Waiting = [];
    worker.postMessage(files);
    worker.onmessage = ({ data }) => waiting.shift()?.(JSON.parse(data));
    worker.onerror = (event) => {
      for (const answer of waiting) answer({ failure: event.message ?? "python.js" });
      this.stop();
    };
    return [worker, waiting];
  }
}

/** For all but the handheld and the trial, so that neither waits for it. */
export const workshop = new Python();

export function toBytes(text: Base64): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export async function toBase64(file: Blob): Promise<Base64> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(letters);
}
