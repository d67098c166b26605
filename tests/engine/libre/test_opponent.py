"""The one opponent of all libre games: fair, sound at each level, and strong on unseen files."""

import random
import statistics
import sys

import pytest

from engine.actions import SWAP, THROWN
from engine.cards import DECK, FACE, FACE_DOWN, IDENTITY
from engine.game import POSITION_SIZE
from engine.libre.opponent.throws import throws
from engine.match import Match
from engine.notation import action_text
from engine.opponents import LEVELS, Opponent, choose
from libre_support import NAMES, accepted_files, described, play, sample, started
from lookahead_support import after, legal, winning
from play_support import every_position, share, think
from tapete import ASSETS
from tapete.games import load_rules
from tapete.lab.sim.series import Series

HIDING = {
    "hands and files": sample("mojones"),
    "hands and flips": sample("vecinos"),
    "a solitaire": sample("poker-squares"),
    "drawn cards": described(board="4x4", pile="deck", effect="flip combination", score="cards"),
    "secret hands": load_rules("tapadillo"),
    "a shared pile": load_rules("mercado"),
    "a shared pile, drawn blind": described(
        board="4x4", pile="shared", players=3, effect="clear combination"
    ),
    "backs to turn up or cover": described(
        "! ! . ! / . . . . / . . . . / ! . ! !",
        pile="deck",
        turn="place, may reveal",
        place="cover",
        effect="take combination",
    ),
    "a drawn card that must take": described(
        "? . ? . ? / . . . . . / . ? . ? . / . . . . . / ? . ? . ?",
        pile="deck",
        place="taking",
        effect="flip touching",
        lose="stuck",
    ),
}

# Files unlike the samples, in which play decides the result.
UNSEEN = {
    "pincers": described(
        "O O O O O / . . . . . / . . . . . / . . . . . / X X X X X",
        move="slide straight empty",
        effect="take flanked",
        win="taken 3",
    ),
    "losing draughts": described(
        ". O . O . O / . . . . . . / . . . . . . / . . . . . . / . . . . . . / X . X . X .",
        move="step slant empty, jump slant again",
        must="yes",
        win="stuck",
    ),
    "a king hunt": described(
        "1r 2r 8r 2r 1r / . . . . . / . . . . . / . . . . . / 1R 2R 8R 2R 1R",
        move="1 8 step any, 2 slide straight",
        lose="lost 8",
    ),
    "three and then slide": described(
        board="4x4", pile=4, move="step straight empty", win="line 3", neighbours=4
    ),
    "fewest flips": described(
        board="5x5", pile=13, place="beside", effect="flip touching", score="fewest taken"
    ),
    "a crossing": described(
        "O O O . / . . . . / . . . . / . . . . / . . . . / . X X X",
        move="step any empty, hop any again",
        win="cross",
    ),
    "files of plain pieces": described(
        board="5x6", pile=15, effect="flip flanked", score="files", points="three 9"
    ),
    "a race off the board": described(
        "O O O O / . . . . / . . . . / . . . . / X X X X", move="step ahead slant out", win="out 2"
    ),
    "knights that wall": described(
        "O . . . O / . . . . . / . . . . . / . . . . . / X . . . X",
        move="leap 1x2 empty",
        turn="move, block",
        block="fly",
        lose="stuck",
    ),
    "two at a time": described(
        board="6x6", pile=18, first_turn="place", turn="place, place", win="line 5"
    ),
    "a king to cover": load_rules(str(ASSETS / "desktop" / "sheet" / "juego-03.txt")),
    "a shared line": described(board="4x4", pile="shared", win="line 4"),
    "bridges that flip": described(
        board="5x5", neighbours=6, pile=13, effect="flip flanked 1", win="connect"
    ),
}


def played(match, level):
    opponent = Opponent(match.game)
    while match.legal_count():
        match.play(think(opponent, match.game, level, match.seed))
    return match.game


def hidden_places(game, side):
    """List where in the position a side has cards that the mover cannot see."""
    pile = range(game.pile_at[side], game.pile_at[side] + game.pile_count(side))
    places = list(pile[:-1] if game.in_hand() and side == game.pile() else pile)
    back = FACE_DOWN | side << 5
    places += [it for it in game.grid.squares if game.card_seen(it, game.turn()) == back]
    beneath = range(POSITION_SIZE + 1, len(game.cells), 2)
    return places + [it for it in beneath if game.cells[it] & (FACE_DOWN | DECK) == back]


@pytest.mark.parametrize("name", HIDING)
def test_rearranging_the_unseen_cards_never_changes_the_choice(name):
    chance, rearranged = random.Random(name), 0
    for game in every_position(HIDING[name], 5)[:24:2]:
        twin = game.copy()
        for side in range(2):
            places = hidden_places(game, side)
            for at, other in zip(places, chance.sample(places, len(places))):
                twin.cells[at] = game.cells[at] & FACE | game.cells[other] & IDENTITY
        rearranged += twin.cells != game.cells
        for level in LEVELS:
            assert choose(twin, level, 5) == choose(game, level, 5)
    assert rearranged >= 3


@pytest.mark.parametrize("name", NAMES)
def test_thinking_leaves_no_trace(name):
    """Not in the game, and not in the opponent, even from a thought that was abandoned."""
    every = every_position(sample(name), 3)
    games = random.Random(3).sample(every, 5)
    opponent = Opponent(games[0])
    for number, game in enumerate(games):
        level, cells = LEVELS[2 - number % 3], bytes(game.cells)
        for _ in zip(range(2 + 7 * number), opponent.think(games[number - 1], "hard", 1)):
            pass
        for _ in opponent.think(game, level, 9):
            assert game.cells == cells
        assert opponent.action == choose(game, level, 9)


@pytest.mark.parametrize("name", [name for name in NAMES if sample(name)["players"] == "2"])
def test_every_level_takes_a_win_in_one(name):
    chances = 0
    for seed in range(8):
        for game in every_position(sample(name), seed)[-2:]:
            if wins := winning(game):
                chances += 1
                assert all(choose(game, level, seed) in wins for level in LEVELS)
    assert chances or name == "never-four"  # which one wins only by the other's action


@pytest.mark.parametrize("name", ["drop-four", "five-in-a-row", "hex", "small-breakthrough"])
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_win_in_one_is_not_given_away(name, level):
    threats = 0
    for seed in range(6):
        for game in every_position(sample(name), seed)[-2:]:
            safe = [action for action in legal(game) if not winning(after(game, action))]
            if safe and len(safe) < len(legal(game)):
                threats += 1
                assert choose(game, level, seed) in safe
    assert threats


def test_hard_gives_one_piece_for_two():
    match = started(
        ". O . . . . . . / . . . . . . . . / . . . O . O . . / . . . . . . . . / "
        ". . . O . X . . / . . . . . . X . / . . . . . . . X / . . . . . . . .",
        move="step slant empty, jump slant again",
        must="yes",
        lose="stuck",
    )
    assert action_text(match.game, choose(match.game, "hard", 0)) == "f4-e5"


def test_hard_minds_the_odds_of_the_throws():
    """Two dice show 7 most often, so it leaves the card that far ahead of the enemy's."""
    start = "1r . . . 1R . . 1R . . . . . . . ."
    keys = {"track": "a1-p1", "move": "track out", "captured": "pile", "place": "track"}
    rules = described(start, dice="1-6 1-6", turn="roll, place or move", win="out 2", **keys)
    for seed in range(4):
        match = Match(rules, seed)
        match.play(THROWN + 25)
        assert action_text(match.game, choose(match.game, "hard", seed)) == "h1-o1"


@pytest.mark.parametrize("dice", ["1-6", "0-1 0-1 0-1 0-1", "1-6 1-6", "0-9 0-9 0-9", "5-5"])
def test_the_throws_that_are_searched_have_the_dice_s_mean(dice):
    game = started(pile=1, turn="roll, place", dice=dice).game
    keys = throws(game.dice.ranges, 8)
    mean = sum((key >> 15) * game.dice.settle(key & 0x7FFF) for key in keys) / 256
    assert (sum(key >> 15 for key in keys), len(keys) <= 8) == (256, True)
    assert mean == pytest.approx(sum(map(statistics.mean, game.dice.ranges)), rel=0.08)


def test_hard_swaps_a_strong_opening_and_does_not_make_one():
    start = Match(load_rules("hex"), 0)
    assert choose(play(Match(start.rules, 0), "d4").game, "hard", 0) == SWAP
    assert action_text(start.game, choose(start.game, "hard", 0)) != "d4"


def test_any_accepted_file_gets_legal_actions():
    for number, (text, rules) in enumerate(accepted_files(7, 120)):
        match = Match(rules, number)
        opponent = Opponent(match.game)
        while match.legal_count() and match.played < 6:
            action = think(opponent, match.game, LEVELS[(number + match.played) % 3], number)
            assert not match.refusal(action), text
            match.play(action)


@pytest.mark.parametrize("name", UNSEEN)
@pytest.mark.slow
def test_hard_wins_games_that_it_has_never_met(name):
    assert share(UNSEEN[name], ["hard", "random"], 4) == 1
    assert share(UNSEEN[name], ["hard", "easy"], 4) >= 0.75


def test_hard_never_loses_noughts_and_crosses():
    results = Series(sample("tic-tac-toe"), ["hard", "normal"], 20, rotate=True).play(jobs=1)
    assert all(result.winners in ((), (result.shift,)) for result in results)


def test_hints_alone_solve_peg_solitaire():
    game = played(Match(sample("pegs"), 0), "hard")
    assert (game.reason(), game.winners()) == ("left", 1)


def test_hints_help_in_a_solitaire_of_drawn_cards():
    def total(level):
        return sum(played(Match(sample("poker-squares"), n), level).score(0) for n in range(3))

    assert total("hard") > 1.5 * total("easy")


@pytest.mark.parametrize("seed", [21, 27, 54])
def test_master_does_not_fill_a_solitaire_s_board_on_the_strength_of_a_guess(seed):
    assert played(Match(load_rules("apuro"), seed), "master").score(0) > 20


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("hex", "judge paths plan search terms throws"),
        ("drop-four", "choice deep jumpers miniature miniatures stones"),
    ],
)
def test_a_game_loads_only_the_terms_of_its_words(monkeypatch, name, wanted):
    def parts():
        return [name for name in sys.modules if name.startswith("engine.libre.opponent.")]

    for part in [*parts(), "engine.opponents.libre"]:
        monkeypatch.delitem(sys.modules, part, raising=False)
    Opponent(Match(sample(name), 0).game)
    loaded = {name.rpartition(".")[2] for name in parts()}
    assert loaded == {"player", "unseen", *wanted.split()}
