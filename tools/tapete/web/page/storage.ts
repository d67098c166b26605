// The browser's storage, which may be refused or full. What it will not take is held in memory.

// One host may have several copies of the site, and other sites.
const PREFIX = `tapete:${new URL("..", import.meta.url).pathname}:`;

export class Store {
  /** Told when the storage begins to refuse, and when it has taken everything after all. */
  onRefusal = (_refused: boolean) => {};
  readonly #held = new Map<string, string | null>();
  readonly #area: () => Storage;

  constructor(area: () => Storage) {
    this.#area = area;
  }

  get(key: string): string | null {
    if (this.#held.has(key)) return this.#held.get(key) ?? null;
    try {
      return this.#area().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** Null removes the key. */
  set(key: string, value: string | null): void {
    const wasRefused = this.#held.size > 0;
    this.#held.set(key, value);
    for (const next of new Set([key, ...this.#held.keys()])) this.#offer(next); // it may make room
    if (wasRefused !== this.#held.size > 0) this.onRefusal(!wasRefused);
  }

  /** Let what another tab has stored stand, and not what this one has failed to. */
  release(key: string): void {
    if (this.#held.delete(key) && !this.#held.size) this.onRefusal(false);
  }

  #offer(key: string): void {
    const value = this.#held.get(key) ?? null;
    try {
      if (value === null) this.#area().removeItem(PREFIX + key);
      else this.#area().setItem(PREFIX + key, value);
      this.#held.delete(key);
    } catch {
      // It stays held, and is offered again with the next.
    }
  }

  keys(start: string): string[] {
    let stored: string[] = [];
    try {
      stored = Object.keys(this.#area()).filter((key) => key.startsWith(PREFIX));
    } catch {
      // Then there is only what is held.
    }
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#held.keys()]);
    return [...keys].filter((key) => key.startsWith(start) && this.get(key) !== null).sort();
  }
}

export const lasting = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);
export const tabs = new BroadcastChannel(PREFIX);

export function onChangeElsewhere(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

onChangeElsewhere((key) => lasting.release(key));
