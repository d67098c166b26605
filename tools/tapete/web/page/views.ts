// Play, Invent and Install. The style sheet shows the one that the body names.

import { thisTab } from "./storage";

const tabs = document.querySelectorAll<HTMLElement>("[data-tab]");
const listeners = new Map<string, () => unknown>();

export function showView(view: string): void {
  document.body.dataset.view = view;
  document.querySelector("main")?.scrollTo(0, 0);
  thisTab.set("view", view);
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.tab === view ? "page" : null;
  listeners.get(view)?.();
}

export function onView(view: string, listener: () => unknown): void {
  listeners.set(view, listener);
}

for (const tab of tabs) {
  tab.onclick = () => showView(tab.dataset.tab ?? "");
}
