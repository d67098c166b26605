"""Holds the program that `flash` builds against its source, by making the same presses on both."""

from handheld_support import run
from tapete.build import image


def play_both(source, built, script, lacking=()):
    """Follow `script` on one machine, and make its presses on the other. Their pictures agree."""
    steps = []

    def noted(pilot):
        for step in script(pilot):
            steps.append(step)
            yield step

    run(source, noted)
    built.program = {
        it: code for it, code in image.rewritten_sources().items() if it not in lacking
    }
    run(built, lambda pilot: steps)
    assert built.display.rgb() == source.display.rgb()


def to_its_result(game):
    """Give a script that plays a built-in against the computer, and names its screen."""

    def script(pilot):
        yield from pilot.open(game)
        yield from pilot.choose("1", "right")
        yield from pilot.choose("play")
        while pilot.screen == "help":
            yield "a"
        assert pilot.app.profile.table.players[:2] == ["human", "easy"]
        yield from pilot.play(1)
        yield from pilot.pause("undo")
        yield from pilot.pause("hint")
        screen = pilot.screen
        yield from pilot.play()
        assert pilot.screen == "result"
        print(screen)

    return script
