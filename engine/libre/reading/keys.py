"""The keys of `based_on = libre`: see docs/inventors/libre.md. Each job loads its own code."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.variant.families import Choose

KEYS = b"""
players | 2 | number 1 4 | libre |
board | 8x8 | board | libre |
values | 1-8 | span 1-2 1-3 1-4 1-5 1-6 1-7 1-8 | libre |
capture | any | word suit-and-value suit value any none | libre |
combinations | suit, value, sequence | words suit value sequence | libre |
combination_length | 3 | number 2 8 | libre | 2 3 4 5 6 7 8
turn_limit | 1000 | number 1 1000 | libre | 10 20 30 40 60 100 200 500 1000
quiet_limit | 60 | number 1 1000 | libre | 10 20 30 60 100 1000
rank_8 | | rank | libre |
rank_7 | | rank | libre |
rank_6 | | rank | libre |
rank_5 | | rank | libre |
rank_4 | | rank | libre |
rank_3 | | rank | libre |
rank_2 | | rank | libre |
rank_1 | | rank | libre |
neighbours | 8 | word 4 6 8 | libre |
pile | 0 | pile | libre |
pile_2 | | pile | libre |
hand | open | word open secret | libre |
place | anywhere | place | libre |
place_2 | | place | libre |
move | none | move | libre |
move_2 | | move | libre |
turn | usual | steps | libre |
turn_2 | | steps | libre |
first_turn | | steps | libre |
block | none | block | libre |
bonus | none | squares | libre |
swap | no | switch | libre |
reply | no | switch | libre |
dice | none | dice | libre |
track | | track | libre |
track_2 | | track | libre |
target | | squares | libre |
target_2 | | squares | libre |
safe | | squares | libre |
reserved | | squares | libre |
must | no | word yes no most best | libre | yes no
captured | gone | word gone pile | libre |
effect | none | effect | libre |
effect_2 | | effect | libre |
win | none | conditions | libre |
win_2 | | conditions | libre |
lose | none | conditions | libre |
lose_2 | | conditions | libre |
score | none | score | libre |
points | | points | libre |
cloth | | look | libre |
pieces | | look | libre |
pieces_2 | | look | libre |
"""


def canonical(key: str, text: str, choose: Choose) -> str:
    if key == "cloth" or key.startswith("pieces"):
        from engine.libre.reading import looks

        return looks.canonical(key, text, choose)
    from engine.libre.reading import clauses as language

    return language.canonical(key, text, choose)


def is_idle(key: str, rules: Rules) -> bool:
    from engine.libre.reading import idle

    return idle.is_idle(key, rules)


def check(rules: Rules, lines: dict[str, int]) -> None:
    from engine.libre.reading import checks

    checks.check(rules, lines, KEYS)
