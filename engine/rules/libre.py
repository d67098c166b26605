"""The family `libre`, which has a package of its own."""

from __future__ import annotations

from engine.libre.rules.game import Libre as Simple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules


def Libre(rules: Rules) -> Simple:  # noqa: N802 (it stands for the family's class)
    """Make a game of the class that `rules` need, and load no more than that."""
    from engine.libre.rules.facts import is_stepped

    if is_stepped(rules):
        from engine.libre.rules.steps import Stepped

        return Stepped(rules)
    return Simple(rules)
