"""After a brown-out, starts again once the power has held. Other safe modes are left alone."""

import time

import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    # A misread drive gets formatted at a normal start, so the supply must first stay well above
    # the 2.7 V that tripped. A flat battery waits here until it is charged: no reset loop.
    steady_seconds = 0
    while steady_seconds < 10:
        time.sleep(1)
        steady_seconds = steady_seconds + 1 if (microcontroller.cpu.voltage or 0) > 3.2 else 0
    microcontroller.reset()
