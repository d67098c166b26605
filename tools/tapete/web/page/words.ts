// The page's words, from `assets/text/LANGUAGE/desktop/web.txt`.

import { byId } from "./dom";
import { lasting } from "./storage";

declare const WORDS: Record<string, Record<string, string>>;

const wishes = [lasting.get("language") ?? "", ...navigator.languages];
const listeners: (() => void)[] = [];

export let language =
  wishes.map((tag) => tag.split("-")[0] ?? "").find((code) => Object.hasOwn(WORDS, code)) ?? "en";

export function say(key: string, ...values: (string | number)[]): string {
  const text = WORDS[language]?.[key] ?? key;
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** Give an element words that follow the language. */
export function sayIn(id: string, key: string): void {
  byId(id).dataset.say = key;
  byId(id).textContent = say(key);
}

export function speak(code: string): void {
  if (code === language) return;
  language = code;
  lasting.set("language", code);
  translate();
  for (const listener of listeners) listener();
}

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

export function translate(): void {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    element.textContent = say(element.dataset.say ?? "");
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
  const menu = byId<HTMLSelectElement>("language");
  if (!menu.length) {
    menu.append(...Object.entries(WORDS).map(([code, its]) => new Option(its["own-name"], code)));
  }
  menu.value = language;
}
