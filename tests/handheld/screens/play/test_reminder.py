"""After a refusal, A again gives the rules of the card that it was about."""

from engine.notation import read_square
from handheld_support import handheld, position, run, words


def test_a_knight_s_rules_follow_its_refusal_and_the_game_goes_on(tmp_path):
    machine = handheld(tmp_path, game="ajedrez-chico")

    def script(pilot):
        before, grid = position(machine), pilot.app.screen.game.grid
        yield from pilot.go_to(read_square(grid, "b1"))
        yield from ["a", "select"]
        yield from pilot.go_to(read_square(grid, "b4"))
        yield "a"
        assert "The knight does not move that way." in words(machine)
        yield "a"
        assert pilot.screen == "reminder"
        assert words(machine).lower().count("knight") == 2
        assert "pawn" not in words(machine)
        yield "a"
        assert (pilot.screen, position(machine)) == ("board", before)

    run(machine, script)
