"""Words a refusal to suit a libre game: its pieces, and whether they have owners."""

from __future__ import annotations

from engine.cards import FACE, owner
from engine.libre.rules.words import BLOCKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.position import Position
    from handheld.texts import Texts


def refusal(texts: Texts, game: Position, source: int, why: str) -> tuple[str, bool]:
    """Give the text `why`, and whether there are rules to tell of the card that it is about."""
    card, noun, find = card_at_issue(game, source), noun_of(game), texts.find
    text = find(why + ("-piece" * (noun != "card") if game.owned else "-shared")) or find(why)
    text = text.replace(find("pieces.card"), find("pieces." + noun))
    if ("pieces" in game.rules or "pieces_2" in game.rules) and find(why + "-named"):
        from handheld.families.libre.names import name_of

        name = name_of(texts, game.rules, card, "the")
        text = find(why + "-named").format(name) if name else text
    is_own = card > 0 and not (game.owned and owner(card) != game.turn())
    return text[:1].upper() + text[1:], is_own and not game.step(game.turn()) & BLOCKS


def card_at_issue(game: Position, source: int) -> int:
    """Give the card on `source` as the mover sees it, or else the one in hand."""
    return game.card_seen(source, game.turn()) or game.in_hand()


def noun_of(game: Position) -> str:
    """Give "card"; or if all that is played is pieces, the word for them."""
    cards = [it for it in map(game.card_on, game.grid.squares) if it & FACE] + [game.in_hand()]
    plain = any(game.pictures) and not any(game.decks) and all(game.piece(it) for it in cards if it)
    return (game.noun or "named") if plain else "card"
