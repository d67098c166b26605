"""Libre games for tests: the samples, games from a few keys, and seeded mixes of keys."""

import itertools
import random
from pathlib import Path

from engine.actions import action_buffer
from engine.libre.reading import clauses as words
from engine.match import Match
from engine.notation import action_text, read_action
from tapete.games import load_rules
from variant_mixes import accepted

SAMPLES = Path(__file__).parents[1] / "samples" / "libre"
NAMES = sorted(path.stem for path in SAMPLES.glob("*.txt"))


def sample(name, **options):
    return load_rules(str(SAMPLES / f"{name}.txt"), options)


def described(start="", **keys):
    """Give the rules with these keys. `start` is a whole board, its ranks split by `/`."""
    ranks = [rank.split() for rank in start.split("/")] if start else []
    if ranks:
        keys["board"] = f"{len(ranks[0])}x{len(ranks)}"
    keys |= {f"rank_{len(ranks) - at}": " ".join(rank) for at, rank in enumerate(ranks)}
    if not {"win", "lose", "score"} & set(keys):
        keys["score"] = "taken"
    return load_rules("libre", {key: str(value) for key, value in keys.items()})


def started(start="", seed=0, **keys):
    return Match(described(start, **keys), seed)


def play(match, actions):
    for action in actions.split():
        match.play(read_action(match.game, action))
    return match


def legal(match):
    actions = match.legal[: match.legal_count()]
    return " ".join(sorted(action_text(match.game, action) for action in actions))


def lines_of_play(rules, turns):
    """Count them at each depth. A chain of jumps is one turn."""
    game, counts = Match(rules, 0).game, [0] * turns
    actions, todo = action_buffer(game.most_actions), [(bytes(game.cells), 0)]
    while todo:
        position, depth = todo.pop()
        game.cells[:] = position
        for action in actions[: game.legal(actions)]:
            game.cells[:] = position
            game.apply(action)
            ended = not game.mid_turn()
            counts[depth] += ended
            if depth + ended < turns:
                todo.append((bytes(game.cells), depth + ended))
    return counts


def mixed_files(seed):
    """Yield files without end, with every mix of keys. The reader refuses some."""
    chance = random.Random(seed)
    while True:
        keys = _mixed_keys(chance)
        yield "based_on = libre\n" + "".join(f"{key} = {keys[key]}\n" for key in keys)


def accepted_files(seed, count):
    """Yield `count` files that the reader accepts, each as its text and its rules."""
    return itertools.islice(accepted(mixed_files(seed)), count)


def _mixed_keys(chance):
    pick = chance.choice

    def some(listed, most):
        return chance.sample(listed.split(), chance.randint(1, most))

    def move():
        way = pick([it for it in words.WAYS.split() if rolls or it not in ("thrown", "track")])
        manners = (
            ["", "", "", "empty", "taking"]
            + ["down"] * backs
            + ["again", "onward"] * 2 * (way in "jump hop")
        )
        directions = some(words.DIRECTIONS, 3)
        if way == "leap":
            directions = [pick(["1x2", "0x1", "0x2", "2x2", "3x1", "7x0"]), pick(["", "", "ahead"])]
        elif way == "jump":
            directions = [*pick([directions, ["diagonal"], ["slant"]]), pick(["", "", "long"])]
        out = pick(["", "", "", "out"])
        return " ".join([values(), way, *directions, pick(manners), pick(manners), out])

    def values():
        return pick(["", "", "", "", "", "1", "2", "1-4", "2 5 8", "1-8"])

    def square():
        return "abcdefghijklmnop"[chance.randrange(files)] + str(chance.randint(1, ranks))

    def track():
        last = "abcdefghijklmnop"[files - 1]
        runs = [
            f"a{rank}-{last}{rank}" for rank in chance.sample(range(1, ranks + 1), min(ranks, 2))
        ]
        return pick([" ".join(runs), f"{last}{ranks}-{last}1", f"{square()} {square()} {square()}"])

    def placing():
        usable = [it for it in words.PLACES.split() if rolls or it != "track"]
        return " ".join(some(" ".join(usable), 2))

    def squares():
        return " ".join(pick([square(), f"{square()}-{square()}"]) for _ in range(pick([1, 2, 3])))

    def turn():
        steps = ["place", "move", "usual", "block", "place or move", "move", "usual"]
        steps += ["reveal"] * 3 * backs + ["roll"] * rolls
        later = [pick(["", "may "]) + pick(steps) for _ in range(pick([0, 1, 1, 2]))]
        return ", ".join(["roll", pick(steps), *later[:1]] if rolls else [pick(steps), *later])

    def blocking():
        return " ".join([pick(["step", "slide", "slide", "fly"]), *some(words.DIRECTIONS, 2)])

    def effect():
        verb = pick(words.VERBS.split())
        patterns = ["flanked", "flanked 1", "flanked 2", "touching", "line 3", "combination"]
        patterns.append("surrounded")
        return f"{values()} {verb} {pick([2, 2, 8]) if verb == 'promote' else pick(patterns)}"

    def conditions():
        numbers = {"line": [3, 4, 5], "taken": [1, 6, 40], "left": [0, 1, 3], "lost": [1, 2, 8]}
        numbers |= {"out": [1, 2]} | ({"lost": [1, "down", "down"]} if backs else {})
        return ", ".join(
            f"{values() * (name in 'line reach connect')} {name} {pick(numbers.get(name, ['']))}"
            for name in some(words.CONDITIONS, 2)
        )

    ranks = pick([1, 2, 3, 4, 4, 5, 6, 7, 8, 8])
    widest = 16 if ranks <= 4 else 8
    files = pick([widest, chance.randint(1, widest), chance.randint(3, 8)])
    keys = {"board": f"{files}x{ranks}", "players": pick([1, 2, 2, 2])}
    rolls, backs, shares = (chance.random() < share for share in (0.2, 0.2, 0.2))
    sided = {
        "pile": (0.6, lambda: pick(["deck", "deck", "deck", 1, 3, 12, 64])),
        "place": (0.5, placing),
        "move": (0.7, lambda: ", ".join(move() for _ in range(pick([1, 1, 2, 3, 8])))),
        "win": (0.4, conditions),
        "lose": (0.3, conditions),
        "effect": (0.6, lambda: ", ".join(effect() for _ in range(pick([1, 2])))),
        "turn": (1 if rolls else 0.25, turn),
        "track": (rolls, track),
        "target": (0.2, squares),
    }
    shared = {
        "first_turn": (0.1, turn),
        "dice": (rolls, lambda: pick(["1-6", "1-2", "0-1 0-1 0-1 0-1", "0-2 1-3", "0-9"])),
        "captured": (0.15, lambda: "pile"),
        "bonus": (0.15, lambda: pick(["taking", squares(), "taking " + squares()])),
        "reply": (0.15, lambda: "yes"),
        "safe": (0.15, squares),
        "reserved": (0.15, lambda: f"{pick(['1', '2', '3-8'])} {squares()}"),
        "must": (0.4, lambda: pick(["yes", "yes", "most", "best"])),
        "neighbours": (0.5, lambda: pick([4, 6])),
        "capture": (0.4, lambda: pick(["suit-and-value", "suit", "value", "none"])),
        "values": (0.3, lambda: f"1-{chance.randint(2, 8)}"),
        "combinations": (0.3, lambda: ", ".join(some("suit value sequence", 3))),
        "combination_length": (0.3, lambda: pick([2, 4])),
        "score": (0.8, lambda: pick(["", "", "fewest "]) + pick(words.SCORES.split()[1:])),
        "points": (
            0.9,
            lambda: ", ".join(f"{it} {pick([0, 7, 255])}" for it in some(words.HANDS, 8)),
        ),
        "turn_limit": (0.9, lambda: pick([1, 7, 40, 80, 80])),
        "quiet_limit": (0.3, lambda: pick([1, 5, 1000])),
    }
    for key, (likelihood, value) in (sided | shared).items():
        if chance.random() < likelihood:
            keys[key] = value()
        if key in sided and likelihood and not shares and chance.random() < 0.15:
            keys[key + "_2"] = value()
    if shares:
        keys |= {"pile": "shared", "players": pick([1, 2, 3, 4])}
        keys["score"] = pick(["taken", "taken", "fewest taken", "none"])
    elif keys.get("pile") == "deck" and chance.random() < 0.4:
        keys["hand"] = "secret"
    if "cover" in keys.get("place", "") + keys.get("place_2", ""):
        keys = {key: keys[key] for key in keys if not key.startswith("move")}
    if any("block" in keys.get(key, "") for key in ("turn", "turn_2", "first_turn")):
        keys["block"] = ", ".join(blocking() for _ in range(pick([1, 2])))
    if chance.random() < 0.06:
        return keys | {"swap": "yes", "pile": pick([1, 3, 12])}
    cards = [f"{chance.randint(1, 8)}{pick('RGYBrgyb')}" for _ in range(9)]
    marks = pick([[], ["X", "O"], ["X", "O"], ["X"], cards, ["X", "O", *cards[:2]]]) * 4
    marks += pick([[], [], ["-"]]) + ("pile" in keys) * pick([[], ["?"], ["*"], ["?", "*"]])
    marks += backs * pick([["(5G)", "(2r)"], ["(1R)", "(1r)"] * 3, ["!"] * 2 * ("pile" in keys)])
    density = pick([0.2, 0.5, 0.9]) if marks else 0
    for rank in range(ranks):
        row = [pick(marks) if chance.random() < density else "." for _ in range(files)]
        keys[f"rank_{rank + 1}"] = " ".join(row)
    return keys
