"""One game, from the deal to the result."""

import random
from typing import Any

from engine.actions import BID, PASS, ROLL, STAY, SWAP, TARGET
from engine.board import PENDING, BoardGame
from engine.cards import FACE_DOWN
from engine.libre.rules.game import Libre
from engine.match import Match
from engine.notation import action_text, read_square
from engine.opponents import LEVELS, choose
from handheld.families.registry import presenter_of
from tapete import state
from tapete.families import read_action
from tapete.seen import stack_seen
from tapete.start_diagram import print_start
from tapete.terminal import libre, view
from tapete.terminal.console import COMMANDS, WIDTH, Console
from tapete.terminal.keyboard import Keyboard

SEATS = ("human", *LEVELS, "random")
_FEW_ACTIONS = 12  # as many as are listed without being asked for


class Session:
    def __init__(self, console: Console, match: Match, seats: list[str]) -> None:
        self._console = console
        self._match = match
        self._game = match.game
        self._seats = console.seats = seats
        self._undo_points: list[int] = []  # the count of actions before each of a person's
        self._showed: list[bool] = []  # for each action, whether a card or a throw came to light
        self._keyboard = Keyboard(console, match.game, seats)

    def run(self) -> None:
        """Play until the game ends, the player quits or the input ends."""
        console, match = self._console, self._match
        console.say("heading", console.texts.title(match.rules), match.seed)
        if "human" in self._seats:
            console.paragraph(view.legend(console, match) + " " + console.words("ask-for-help"))
        while not self._game.reason():
            seat = self._seats[self._game.turn()]
            if seat != "human":
                self._play(self._computer_action(seat))
            elif isinstance(self._game, BoardGame) and match.allows(PASS):  # only if it must
                self._play(PASS)
            elif not self._take_turn():
                return
        self._show_result()

    def record(self) -> dict[str, Any]:
        match = self._match
        actions = [action_text(self._game, action) for action in match.history]
        return state.record(match.rules, match.seed, actions, self._game.reason())

    def _computer_action(self, level: str) -> int:
        match = self._match
        if level == "random":
            # Seeded by the moment, so that an undo changes nothing.
            return random.Random(f"{match.seed} {match.played}").choice(self._legal())
        return choose(self._game, level, match.seed)

    def _take_turn(self) -> bool:
        """Ask until the game has changed. Give False if the person leaves instead."""
        console, match, keyboard = self._console, self._match, self._keyboard
        seat, played = self._game.turn(), match.played
        if not keyboard.pass_to(seat):
            return False
        print("\n" + view.table(console, match, keyboard.holder))
        self._offer_moves()
        while match.played == played and not self._game.reason() and keyboard.is_with(seat):
            line = console.ask(self._prompt())
            if line is None:
                return False
            word, _, rest = line.partition(" ")
            command = console.command(word)
            if command == "quit":
                return False
            if command == "look":
                self._look(rest.strip().lower())
            elif command and not rest:
                getattr(self, "_" + command)()
            else:
                self._try(line)
        return True

    def _offer_moves(self) -> None:
        legal = self._legal()
        if len(legal) <= _FEW_ACTIONS or legal[1] >= BID:
            self._moves()
        elif legal[-1] in (STAY, SWAP) and isinstance(self._game, Libre):
            self._console.say("or-type", action_text(self._game, legal[-1]))

    def _prompt(self) -> str:
        console, game = self._console, self._game
        seat = console.words("seat", game.turn() + 1)
        if isinstance(game, Libre) and self._match.allows(ROLL):
            return console.words("asks-roll", seat)
        if isinstance(game, BoardGame) and game.asks():
            card = game.in_hand()
            seen = view.called(console, game, card) if card else console.words("from-hand")
            return console.words("asks-" + game.asks(), seat, seen)
        if isinstance(game, BoardGame) and (card := game.in_hand()):
            if square := game.cells[PENDING]:
                return console.words(
                    "settle", seat, view.called(console, game, card), game.grid.name(square)
                )
            return console.words("place", seat, view.called(console, game, card))
        return seat

    def _try(self, line: str) -> None:
        console, match = self._console, self._match
        try:
            action = self._read(line)
        except ValueError:
            console.paragraph(console.words("unreadable") + " " + console.words("ask-for-help"))
            return
        if refusal := match.refusal(action):
            told = [console.texts.say("refusals." + refusal)]
            game, source = self._game, action >> 7
            if isinstance(game, BoardGame) and action < PASS and action & TARGET:
                # The rules of a hidden card would tell its value.
                hidden = game.card_seen(source, game.turn()) & FACE_DOWN
                presenter = presenter_of(console.texts, game.rules)
                text, reminds = presenter.refusal(game, source, "refusals." + refusal)
                told = [text] + (presenter.reminder(game, source) if reminds and not hidden else [])
            console.paragraph(" ".join(told))
            self._offer_moves()
            return
        self._undo_points.append(match.played)
        self._play(action)

    def _read(self, line: str) -> int:
        """Read the notation, or one of its shorthands."""
        game, words = self._game, line.lower().split()
        if not words and self._match.legal_count() == 1:
            return self._match.legal[0]
        if not isinstance(game, BoardGame):
            is_bid = line.isdecimal() and self._legal()[0] >= PASS  # no action is a bare number
            return read_action(game, "bid " + line if is_bid else line)
        name = "".join(words)
        if len(name) > 3 and name[1].isdigit() and name[2] != "-":  # e4e5, or e4 e5
            name = name[:2] + "-" + name[2:]
        elif len(name) == 2 and game.cells[PENDING] and (game.in_hand() or game.chains):
            # Only where the card goes.
            source = game.grid.name(game.cells[PENDING])
            name = "stay" if name == source else source + "-" + name
        return read_action(game, name)

    def _play(self, action: int) -> None:
        console, game = self._console, self._game
        mover = console.words("seat", console.seat(game.turn()))
        shows, hidden = game.shows_hidden(action), self._hidden()
        self._match.play(action)
        self._showed.append(shows or self._hidden() != hidden)
        told = view.events(console, self._match)
        self._keyboard.tell(" ".join([f"{mover}: {action_text(game, action)}.", *told]))

    def _hidden(self) -> tuple[int, list[int]] | None:
        """Give what changes when a libre game shows a face-down card, or one of a secret hand."""
        game = self._game
        if not isinstance(game, Libre):
            return None
        return libre.backs(game), [game.cells[it] for it in b"".join(game.hands) if game.secret]

    def _show_result(self) -> None:
        console, game = self._console, self._game
        self._keyboard.put_down()
        print("\n" + view.table(console, self._match, self._keyboard.holder))
        console.paragraph(console.texts.say("endings." + game.reason()))
        winners = [console.seat(seat - 1) for seat in state.winning_seats(game)]
        unwon = "drawn" if game.seats > 1 else "unsolved"
        console.say((unwon, "won", "shared")[min(len(winners), 2)], ", ".join(winners))

    def _legal(self) -> list[int]:
        return sorted(self._match.legal[: self._match.legal_count()])

    def _in_chain(self) -> bool:
        game = self._game
        return isinstance(game, BoardGame) and game.chains and bool(game.cells[PENDING])

    # The commands, each called by its name.

    def _help(self) -> None:
        console = self._console
        console.paragraph(view.legend(console, self._match) + " " + console.words("enter"))
        for name in COMMANDS:
            print(f"  {console.words('command-' + name):10} {console.words('help-' + name)}")

    def _moves(self) -> None:
        legal = self._legal()
        names = [action_text(self._game, action) for action in legal]
        if len(legal) > 3 and legal[1] >= BID:
            names[2:-1] = ["..."]
        self._console.say("legal", ", ".join(names))

    def _look(self, name: str) -> None:
        console, game = self._console, self._game
        if not isinstance(game, BoardGame):
            print(view.table(console, self._match))
            return
        try:
            stack = stack_seen(game, read_square(game.grid, name), game.turn())
        except ValueError:
            console.say("look-where")
            return
        seen = " ".join(view.called(console, game, card) for card in stack)
        console.paragraph(f"{name}: {seen}" if stack else console.texts.say("refusals.empty"))

    def _undo(self) -> None:
        if not self._undo_points:
            self._console.say("nothing-to-undo")
            return
        since = self._match.history[self._undo_points[-1] :]
        if any(self._showed[-len(since) :]) and not self._console.confirm("undo-sure"):
            return
        del self._showed[self._undo_points.pop() :]
        was_in_chain = self._in_chain()
        self._match.undo(len(since))
        is_jump = was_in_chain or (self._in_chain() and since[0] != STAY)
        self._keyboard.tell(self._console.words("jump-undone" if is_jump else "undone"))

    def _hint(self) -> None:
        self._console.say("hint", action_text(self._game, self._computer_action("hard")))

    def _rules(self) -> None:
        texts, rules = self._console.texts, self._match.rules
        manual = presenter_of(texts, rules).manual()
        if changed := manual.differences():
            self._console.say("changes", " ".join(changed))
        for paragraph in manual.details():
            self._console.paragraph(paragraph)
        print_start(texts, rules, WIDTH)

    def _resign(self) -> None:
        if self._game.seats == 2:
            self._match.end("resigned", 1 << 1 - self._game.turn())
        else:
            self._console.say("two-seats-only")

    def _draw(self) -> None:
        console = self._console
        if self._seats != ["human", "human"]:
            console.say("two-people-only")
            return
        self._keyboard.put_down()  # the other person must come to answer
        if console.confirm("agree", 2 - self._game.turn()):
            self._match.end("agreed", 0)
