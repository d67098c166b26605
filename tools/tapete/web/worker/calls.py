"""What the page can ask, as JSON. `page/python.ts` has the same list, with its types."""

import base64
import json
from collections.abc import Callable
from itertools import product
from typing import Any

from tapete import UserError
from tapete.games import LANGUAGES
from tapete.web.worker import backup, completion, editor, installer, links, trial
from tapete.web.worker.handheld import Handheld

_handheld = Handheld()
_CALLS: dict[str, Callable[..., Any]] = {
    "switchOn": _handheld.switch_on,
    "step": _handheld.step,
    "shelve": _handheld.shelve,
    "state": _handheld.state,
    "title": _handheld.title,
    "positionLink": _handheld.position_link,
    "gameLink": links.game_link,
    "readLink": links.read,
    "starters": editor.starters,
    "examine": editor.examine,
    "readFile": editor.read_file,
    "complete": completion.complete,
    "trial": trial.play_on,
    "packBackup": backup.pack,
    "unpackBackup": backup.unpack,
    "planInstall": installer.plan,
    "bundle": installer.bundle,
    "leftOut": installer.left_out,
}


def answer(name: str, arguments: str) -> str:
    """Give the call's `result`, or a `refusal` to show. Bytes travel as base 64."""
    try:
        reply = {"result": _CALLS[name](*json.loads(arguments))}
    except UserError as error:
        reply = {"refusal": str(error)}
    return json.dumps(reply, default=lambda data: base64.b64encode(data).decode())


def rehearse() -> None:
    """Fill the caches that a first press would wait for."""
    for language, large in product(LANGUAGES, (False, True)):
        _handheld.switch_on("", language, None, large)
        _handheld.step(1000, [])
    for starter in editor.starters(LANGUAGES[0])[::12]:  # a few: each adds to the download
        editor.examine(starter["text"], LANGUAGES[0])
