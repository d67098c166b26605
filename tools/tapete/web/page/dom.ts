// Text reaches the page only as text nodes: nothing here or elsewhere parses markup.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`no #${id}`);
  return found as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function list(id: string, lines: string[]): void {
  byId(id).replaceChildren(...lines.map((line) => make("li", "", line)));
}

/** Scroll no further than is needed to show an element. */
export function reveal(id: string): void {
  byId(id).scrollIntoView({ block: "nearest" });
}

export function isInSight(id: string): boolean {
  const { top, bottom } = byId(id).getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}

export function download(name: string, content: BlobPart): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
