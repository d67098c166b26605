"""How the pieces of a libre game are typed in a diagram, and what those signs stand for."""

from engine.cards import FACE_UP, IDENTITY, VALUE, owner
from engine.libre.rules.facts import common_noun, pictures, side_count
from handheld.families.libre.names import name_of
from handheld.texts import Texts
from tapete.words import Words

_CROWN = 2


def piece_sign(texts: Texts, rules: dict[str, str], card: int) -> str:
    """Give X or O for the value 1, with + if crowned; or else two letters, small for Dark."""
    numbers, seat = pictures(rules), owner(card)
    if not card & VALUE or _values_with(numbers, seat, _CROWN) == [card & VALUE]:
        return "XO"[seat] + "+" * bool(card & VALUE)
    name = name_of(texts, rules, card)
    if not name:
        return "XO"[seat] + "+"
    others = {name_of(texts, rules, card & ~VALUE | value) for value in range(1, 8)} - {name}
    is_clear = name[1:2].isalpha() and name[:2].lower() not in {it[:2].lower() for it in others}
    sign = name[:2] if is_clear else name[:1] + str((card & VALUE) + 1)
    return sign.lower() if seat else sign.upper()


def piece_legend(texts: Texts, rules: dict[str, str]) -> list[str]:
    """Give a sentence for each seat, if the file says what its pieces are."""
    if common_noun(rules) == "piece":
        return []
    words, numbers, sentences = Words("terminal", texts.language), pictures(rules), []
    for seat in range(1 if rules["players"] == "1" else 2):
        cards = [FACE_UP | seat << 5 | value for value in range(8)]
        signs = {
            piece_sign(texts, rules, card): name_of(texts, rules, card)
            or texts.find("pieces." + ("crown" if card & VALUE else "piece"))
            for card in cards
            if numbers[card & IDENTITY]
        }
        listed = ", ".join(f"{sign} {name}" for sign, name in signs.items())
        key = f"legend-named-{seat}" if side_count(rules) == 2 else "legend-named"
        sentences += [words[key].format(listed)] if signs else []
    return list(dict.fromkeys(sentences))


def _values_with(numbers: bytearray, seat: int, picture: int) -> list[int]:
    return [value for value in range(8) if numbers[seat << 5 | value] == picture]
