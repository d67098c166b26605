"""The dice family's table and throws as text."""

from engine import report
from engine.actions import LOTS
from engine.notation import FACES
from engine.rules.dice import LOT_COUNT, Dice
from tapete.terminal.console import Console


def table(console: Console, game: Dice) -> list[str]:
    lines = [console.words("pool", game.pool())]
    on_sale = game.lot() < LOT_COUNT
    names = [console.words("seat", console.seat(seat)) for seat in range(game.seats)]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        notes = [_lot(console, lot) for lot in range(LOT_COUNT) if game.holder(lot) == seat]
        if on_sale and (bid := game.bid(seat)):
            notes.append(console.words("has-bid", bid) if bid > 0 else console.words("has-passed"))
        lines.append(f"  {name:{width}} {game.score(seat):5}  {', '.join(notes)}".rstrip())
    if on_sale:
        lines.append(console.words("on-sale", _lot(console, game.lot()), game.high_bid()))
    return lines


def event(console: Console, game: Dice, kind: int, seat: int, other: int, value: int) -> str:
    if kind == report.BOUGHT:
        return console.words("bought", console.seat(seat), _lot(console, other), value)
    if kind == report.WITHDREW:
        return console.words("withdrew", console.seat(seat), value)
    if kind == report.PAID:
        return console.words("paid", console.seat(seat), value, console.seat(other))
    shown = [name for die, name in enumerate(FACES) if game.faces() >> die & 1]
    names = [name if name.isdigit() else console.words(name) for name in shown]
    return console.words("threw", ", ".join(names)) if names else console.words("all-blank")


def _lot(console: Console, lot: int) -> str:
    return console.words(LOTS[lot])
