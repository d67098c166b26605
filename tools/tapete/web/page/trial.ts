// Has the computer play the draft many times, and charts the results as they come.

import { byId, isInSight, make, reveal } from "./dom";
import { type Figures, Python } from "./python";
import { language, onLanguage, say, sayIn } from "./words";

const GAMES = 200;

const python = new Python(); // its own, so that it can be stopped in the middle of a game
const progress = byId<HTMLProgressElement>("trial-progress");

let running = false;
let figures: Figures | null = null;

export async function toggleTrial(text: string): Promise<void> {
  if (running) return stop();
  running = true;
  figures = null;
  draw();
  reveal("trial");
  try {
    for (let number = 0; number < GAMES; number++) {
      figures = await python.call("trial", text, number, language);
      const height = byId("trial").offsetHeight;
      draw();
      if (byId("trial").offsetHeight > height && (number === 0 || isInSight("trial")))
        reveal("trial");
    }
  } finally {
    stop();
  }
}

export function clearTrial(): void {
  figures = null;
  stop();
}

function stop(): void {
  python.stop();
  running = false;
  draw();
}

function draw(): void {
  sayIn("try-it", running ? "stop" : "try-it");
  byId("trial").hidden = !(running || figures);
  byId("trial").ariaBusy = String(running);
  byId("charts").hidden = !figures;
  progress.hidden = !running;
  progress.max = GAMES;
  progress.value = figures?.games ?? 0;
  byId("trial-count").textContent = say("trial-count", figures?.games ?? 0, GAMES);
  if (figures) chart(figures);
}

function chart({ games, wins, turns, lengths, ...rest }: Figures): void {
  byId("verdict").textContent = say(`verdict-${rest.verdict}`, wins.indexOf(Math.max(...wins)) + 1);
  byId("shares").replaceChildren(
    ...wins.flatMap((won, seat) =>
      bar(say("seat", seat + 1), won / games, rest.win_intervals[seat]),
    ),
    ...bar(say("draws"), rest.draws / games, rest.draw_interval),
  );
  byId("length").textContent = say(
    turns.least < turns.most ? "length" : "length-fixed",
    Math.round(turns.median),
    turns.least,
    turns.most,
  );
  const tallest = Math.max(...lengths.map(([, , count]) => count));
  const columns = lengths.map(([least, most, count]) => {
    const column = make("i", "");
    column.style.height = percent(count / tallest);
    column.title = say("length-bar", least, most, count);
    return column;
  });
  byId("lengths").replaceChildren(...columns);
  byId("shortest").textContent = String(turns.least);
  byId("longest").textContent = String(lengths.at(-1)?.[1]);
}

function bar(label: string, share: number, [low, high] = [share, share]): HTMLElement[] {
  const [filled, range] = [make("i", ""), make("b", "")];
  filled.style.width = percent(share);
  range.style.left = percent(low);
  range.style.width = percent(high - low);
  const track = make("span", "track", filled, range);
  return [make("span", "", label), track, make("span", "", percent(share))];
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

onLanguage(draw);
