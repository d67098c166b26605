// The row of drafts: each with its start position, its name and what sets it apart.

import { byId, make } from "./dom";
import { draftIds, draftText } from "./drafts";
import { report } from "./notices";
import { paint } from "./output";
import { type Game, workshop } from "./python";
import { lasting } from "./storage";
import { language, say } from "./words";

class Card {
  readonly picture = Object.assign(make("canvas", ""), { width: 160, height: 128 });
  readonly name = make("b", "");
  readonly detail = make("small", "");
  readonly button = make("button", "", this.picture, this.name, this.detail);
  examined = ""; // the language and the text that it shows
}

export class Gallery {
  readonly #cards = new Map<string, Card>();
  readonly #choose: (id: string) => void;
  #current = "";
  #filling = false;

  constructor(choose: (id: string) => void) {
    this.#choose = choose;
  }

  /** Bring the row up to date. The editor itself examines `current`, and calls `show`. */
  list(current: string): void {
    const ids = draftIds();
    for (const [id, card] of this.#cards) {
      if (ids.includes(id)) continue;
      card.button.remove();
      this.#cards.delete(id);
    }
    ids.forEach((id, at) => {
      const { button } = this.#cards.get(id) ?? this.#add(id, at);
      button.ariaCurrent = id === current ? "true" : null;
    });
    this.#name();
    if (current !== this.#current) {
      this.#cards.get(current)?.button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#current = current;
    if (!this.#filling) this.#fill();
  }

  /** A text with faults has no `game`, and keeps the last name and picture that it had. */
  show(id: string, text: string, game: Game | null): void {
    const card = this.#cards.get(id);
    if (!card) return;
    card.examined = language + text;
    card.button.classList.toggle("stale", !game);
    card.detail.textContent = game ? game.changes.join(" ") || game.about : text.slice(0, 120);
    if (!game) return;
    paint(card.picture, game.pixels);
    lasting.set(`name:${id}`, game.name);
    this.#name();
  }

  nameOf(id: string): string {
    return this.#cards.get(id)?.name.textContent ?? "";
  }

  #add(id: string, at: number): Card {
    const [card, row] = [new Card(), byId("drafts")];
    card.button.onclick = () => this.#choose(id);
    row.insertBefore(card.button, row.children[at] ?? null);
    this.#cards.set(id, card);
    return card;
  }

  /** Namesakes are numbered. */
  #name(): void {
    const counts = new Map<string, number>();
    for (const [id, card] of [...this.#cards].sort(([one], [other]) => (one < other ? -1 : 1))) {
      const name = lasting.get(`name:${id}`) ?? say("unnamed");
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      card.button.title = card.name.textContent = count > 1 ? `${name} (${count})` : name;
    }
  }

  /** One at a time, so that the editor never waits for them all. */
  async #fill(): Promise<void> {
    this.#filling = true;
    for (let id = this.#nextOutOfDate(); id; id = this.#nextOutOfDate()) {
      const [text, asked] = [draftText(id) ?? "", language];
      const findings = await workshop.call("examine", text, asked).catch(report);
      if (asked === language) this.show(id, text, findings?.game ?? null);
    }
    this.#filling = false;
  }

  #nextOutOfDate(): string | undefined {
    return draftIds().find((id) => {
      const card = this.#cards.get(id);
      return card && id !== this.#current && card.examined !== language + draftText(id);
    });
  }
}
