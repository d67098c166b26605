// The strip under the header: at most one notice on each topic.

import { byId, make } from "./dom";
import { answers, Refusal } from "./python";
import { onLanguage, say } from "./words";

/** A refusal or a piece of news answers what the visitor last did, and goes at the next thing. */
type Topic = "storage" | "table" | "failure" | "refusal" | "news";
export type Choices = Record<string, () => unknown>;

const shown = new Map<Topic, [text: () => string, Choices]>();

/** `choices` are buttons, by the key of their words. */
export function notify(topic: Topic, text: () => string, choices?: Choices): void {
  shown.set(topic, [text, choices ?? { close: () => dismiss(topic) }]);
  draw();
}

export function dismiss(topic: Topic): void {
  if (shown.delete(topic)) draw();
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return say("failure", String(error).trim().split("\n").at(-1) ?? "");
}

/** The failure of a call to Python shows until such a call succeeds. */
export function report(error: unknown): void {
  const text = explain(error);
  const words = () => text;
  notify(error instanceof Refusal ? "refusal" : "failure", words);
  if (!(error instanceof Error && typeof error.cause === "string")) return;
  const mended = () => shown.get("failure")?.[0] === words && dismiss("failure");
  answers.addEventListener(error.cause, mended, { once: true });
}

function moveOn({ target }: Event): void {
  if (target instanceof Element && target.closest(".notice p")) return; // to select its words
  dismiss("refusal");
  dismiss("news");
}

function draw(): void {
  const notices = [...shown].map(([topic, [text, choices]]) => {
    const buttons = Object.entries(choices).map(([key, choose]) => {
      const button = make("button", "", say(key));
      button.onclick = choose;
      return button;
    });
    return make("div", `notice ${topic}`, make("p", "", text()), ...buttons);
  });
  byId("notices").replaceChildren(...notices);
}

onLanguage(draw);
addEventListener("click", moveOn);
addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey; // such as to copy a notice
  if (!(isShortcut || event.repeat || ["Tab", "Shift"].includes(event.key))) moveOn(event);
});
