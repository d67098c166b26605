"""Plays the handheld without a window, on its virtual clock."""

from collections.abc import Iterable

from tapete.simulator.machine import Machine

_PRESS_MS = 120  # how long a person takes over a press


def play_script(machine: Machine, script: Iterable[str | int]) -> None:
    """Take a step of `script` each time that the handheld waits, and then cut the power.

    A step is a button to press, or a number of milliseconds to let pass.
    """
    steps = iter(script)
    pushed = ""  # on a joystick, which must stay pushed until it is read
    resume_at = 0

    def sleeper(milliseconds: int, waiting: bool) -> None:
        nonlocal pushed, resume_at
        hardware = machine.hardware
        if pushed:
            hardware.set_button(pushed, False)
            pushed = ""
        elif waiting and machine.milliseconds < resume_at:
            machine.milliseconds = min(machine.milliseconds + 45, resume_at)
        elif waiting:
            step = next(steps, None)
            if step is None:
                machine.cut_power()
            if isinstance(step, int):
                resume_at = machine.milliseconds + step
                return
            machine.milliseconds += _PRESS_MS
            hardware.set_button(step, True)
            if hardware.queues(step):
                hardware.set_button(step, False)
            else:
                pushed = step

    machine.run(sleeper)
