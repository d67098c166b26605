"""Choosing a game."""

from pathlib import Path

from engine.variant.decoding import printable
from handheld.variants import variant_name
from tapete import UserError
from tapete.games import BUILTINS, catalogue, load_rules
from tapete.terminal.console import Console


def ask_for_game(
    console: Console, variants: Path | None, players: int | None
) -> dict[str, str] | None:
    """List the games and give the rules of the one chosen, or None if the player leaves."""
    language = console.texts.language
    games = {game_id: game_id for game_id in BUILTINS.ids}
    if variants and variants.is_dir():
        for path in sorted(variants.iterdir()):
            if path.is_file() and variant_name(path.name):
                games[printable(path.name)] = str(path)
    readable, refused = {}, []
    for label, game in games.items():
        try:
            readable[label] = load_rules(game)
        except UserError:
            refused.append(label)
    print(catalogue(readable, console.texts))
    for label in refused:
        console.say("refused", label)
    console.say("choose")
    by_name = {variant_name(label).lower(): game for label, game in games.items()}
    by_name |= {label.lower(): game for label, game in games.items()}
    while (line := console.ask(console.words("game"))) is not None:
        command = console.command(line)
        if command == "quit":
            break
        if command or not line:
            console.say("choose")
            continue
        try:
            return load_rules(by_name.get(line.lower(), line), players=players, language=language)
        except UserError as error:
            print(error)
    return None
