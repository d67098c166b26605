"""Libre files to rules: the clean form, both languages, and every fault with its line."""

import json
import random
import re

import pytest

from engine import variant
from engine.libre.reading import clauses as libre_clauses
from engine.libre.reading import keys as libre
from engine.libre.reading.checks import MOST_SAVED
from engine.match import Match
from engine.variant import house
from engine.variant.warnings import warnings
from handheld.library.opening import explain
from handheld.texts import Texts
from libre_support import NAMES, SAMPLES, accepted_files, mixed_files, sample
from tapete import ASSETS
from tapete.games import BUILTINS, LANGUAGES, SHELF, load_rules

GAME = {"pile": "deck", "effect": "take touching", "score": "taken"}
KEYS = [row.split()[0] for row in libre.KEYS.decode().strip().splitlines()]
LISTS = ("PLACES", "WAYS", "DIRECTIONS", "MANNERS", "VERBS", "PATTERNS", "CONDITIONS", "SCORES")
WORDS = " ".join(getattr(libre_clauses, name) for name in (*LISTS, "HANDS", "STEPS")).split()


def read(text):
    return variant.read(text.encode(), BUILTINS)


def file_with(*lines):
    """Give a sound file that starts with `lines`, from its line 2."""
    given = [line.split("=")[0].strip() for line in lines]
    rest = [f"{key} = {value}" for key, value in GAME.items() if key not in given]
    return "\n".join(["based_on = libre", *lines, *rest])


def faults(text):
    with pytest.raises(variant.VariantError) as caught:
        read(text)
    return caught.value.faults


@pytest.mark.parametrize(
    ("line", "clean"),
    [
        ("rank_1 = X.O –…", "X . O -"),
        ("Rank 8: 5G,5g ? *", "5G 5g ? *"),
        ("pile = 007", "7"),
        ("pile_2 = none", "0"),
        ("place = Taking, anywhere DROP", "drop taking"),
        ("place = none", "anywhere"),
        ("move = again diagonal 2-4 Jump slant 8,fly any,", "2 3 4 8 jump diagonal again, fly"),
        ("move = 1-8 step ahead straight  # forward", "step straight"),
        ("move_2 = none", "none"),
        ("effect = flip flanked 02; promote 8", "flip flanked 2, promote 8"),
        ("lose = stuck , left 0", "stuck, left 0"),
        ("score = cards fewest", "fewest cards"),
        ("points = 9 flush run, two pairs 5, pair 0", "pair 0, two-pair 5, flush-run 9"),
        ("must = true", "yes"),
        (
            "move = ahead 2X1 leap 3, out again diagonal long jump",
            "3 leap 1x2 ahead, jump long diagonal again out",
        ),
        ("effect_2 = 3 1-2 promote 5", "1 2 3 promote 5"),
        ("win = 1-8 reach, 2 line 3, out 07", "reach, 2 line 3, out 7"),
        ("target = F3-c4, a1 b2-b2 a1", "c3-f4 a1 b2"),
        ("reserved = 3 2 a1", "2 3 a1"),
        ("bonus = a1 taking", "taking a1"),
        ("turn = move or place; may usual", "place or move, may usual"),
        ("block = any slide, fly side", "slide any, fly"),
    ],
)
def test_a_value_is_made_clean(line, clean):
    key = re.match(r"[a-z]+([_ ]\d)?", line.lower())[0].replace(" ", "_")
    assert read(file_with(line))[key] == clean


def test_a_file_in_spanish_is_the_same_game():
    rules = read(
        """
        nombre = Draughts
        basado en: Libre
        fila_8 = .O.O.O.O
        fila 7 = O.O.O.O.
        fila 6 = .O.O.O.O
        fila 3 = X.X.X.X.
        fila 2 = .X.X.X.X
        fila 1 = X.X.X.X.
        mover = 1 paso oblicuo vacía, 1 salto oblicuo repite, 2 paso diagonal VACIA, \
2 salto diagonal repite
        obligatorio = sí
        efecto = coronar 2
        perder = bloqueo
        """
    )
    assert rules == sample("draughts")


def spanish():
    """Give all the spellings of libre's own words, and the first of those that it shares."""
    found = {}
    for topic, most in (("spellings", 1), ("libre-spellings", None)):
        for line in (ASSETS / f"text/es/{topic}.txt").read_text("utf-8").splitlines()[1:]:
            name, words = line.split(" = ")
            found[name] = words.split(", ")[:most]
    return found


def test_every_key_and_word_has_a_spanish_spelling():
    assert {*KEYS, *WORDS, "deck", "fewest", "long", "may", "or", "most", "best"} <= set(spanish())


def test_any_mix_reads_the_same_in_any_of_its_spanish_spellings():
    spellings, chance = spanish(), random.Random(0)

    def translated(word):
        return chance.choice(spellings.get(word[0], [word[0]]))

    for text, rules in accepted_files(5, 120):
        spelt = re.sub(r"[a-z][a-z_\d-]+", translated, text)
        assert read(spelt) == rules, spelt


@pytest.mark.parametrize(
    ("lines", "code", "shown"),
    [
        (
            [
                "move = "
                + ", ".join(["1-8 slide ahead slant side back diagonal taking" + " " * 80] * 8)
            ],
            "long-line",
            "900 bytes",
        ),
        (["move = stepp any"], "misspelt-value", "step?"),
        (
            ["move = run any"],
            "unknown-value",
            "step, slide, pips, count, fly, jump, hop, leap, thrown, track.",
        ),
        (["move = step north"], "unknown-value", "of: ahead, slant"),
        (["move = paso diagnal"], "misspelt-value", "diagonal?"),
        (["move ="], "unknown-value", "step, slide"),
        (["move = any empty"], "way", "any empty"),
        (["move = step any jump any"], "way", "comma"),
        (["move = 1 slide"], "direction", "1 slide"),
        (["move = step any again"], "chain", "jump or hop"),
        (["move = jump any again onward"], "chain", "either"),
        (["move = 9 step any"], "move-values", '"9"'),
        (["move = " + "fly, " * 9], "many-clauses", "8"),
        (["effect = promote 2, promote 3, promote 4"], "many-clauses", "2"),
        (["effect = eat touching"], "unknown-value", "take, flip, clear, promote."),
        (
            ["effect = take all"],
            "unknown-value",
            "flanked, touching, line, combination, surrounded.",
        ),
        (["effect = flip"], "pattern", "flanked"),
        (["effect = clear line"], "amount", "2 to 16"),
        (["effect = promote 9"], "amount", "2 to 8"),
        (["effect = take touching 2"], "extra-word", '"2"'),
        (["win = line 4 reach"], "extra-word", '"reach"'),
        (["win = checkmate"], "unknown-value", "line, reach"),
        (["lose = lost"], "amount", "1 to 8"),
        (["place = corner"], "unknown-value", "drop, beside"),
        (["based_on = hex"], "twice", "based_on"),
        (["pile = 65"], "pile", "0 to 64"),
        (["pile = many"], "pile", "deck"),
        (["score = fewest"], "score", "taken"),
        (["points = pair 256"], "amount", "0 to 255"),
        (["points = pair 1, pair 2"], "twice", "pair"),
        (["neighbours = 5"], "unknown-value", "4, 6, 8"),
        (["players = 5"], "range", "1 to 4"),
        (["rank_9 = X"], "unknown-key", "rank_8"),
        (["layout = 1R"], "unused-key", "layout"),
        (["rank_1 = x o"], "mark", '"x"'),
        (["rank_1 = 9R"], "mark", '"9R"'),
        (["rank_1 = X 5"], "mark", '"5"'),
        (["rank_2 = X . . .", "board = 3x3"], "long-rank", "4 squares"),
        (["rank_4 = X", "board = 3x3"], "no-rank", "rank_4"),
        (["rank_1 = - *", "board = 2x1"], "no-squares", "no square"),
        (["rank_1 = ?", "pile = 0", "move = fly"], "no-pile", "?"),
        (["rank_8 = *", "pile_2 = 0"], "no-pile", "*"),
        (["rank_1 = ? ? ?", "pile = 2"], "small-pile", "2"),
        (["move = none", "pile = 0"], "no-play", "nothing to place"),
        (["win = none", "score = none"], "no-end", "win, lose or score"),
        (["score = lines"], "no-points", "points"),
        (["place = taking", "effect = promote 2"], "nothing-takes", "taking"),
        (["place_2 = taking", "capture = none"], "nothing-takes", "taking"),
        (["place = taking", "effect = take line 3"], "nothing-takes", "taking"),
        (["move = step any empty taking", "effect = none"], "nothing-takes", "taking"),
        (["move = hop any taking", "effect = none"], "nothing-takes", "taking"),
        (["move = fly", "players = 1", "pile = 40"], "many-actions", "1024"),
        (["move = fly", "pile = 16", "turn = place or move"], "many-actions", "1024"),
        *[([f"move = {it}"], "leap", "1x2") for it in ("leap", "leap 0x0", "leap 1x8", "leap 1x")],
        *[([f"move = {it}"], "leap", it) for it in ("leap 1x2 side", "step 1x2", "leap 1x2 2x2")],
        (["move = hop long any"], "long", "only with jump"),
        (["move = jump side again", "must = best"], "not-diagonal", "With best"),
        (["win = 2 taken 3"], "unknown-value", "line, reach, connect."),
        (["effect = 2"], "unknown-value", "take, flip"),
        (["win = out"], "amount", "1 to 128"),
        *[([f"safe = {it}"], "square", it) for it in ("a9", "q1", "a1-", "a1-b2-c3", "2")],
        (["target_2 = a1-e2", "board = 4x4"], "off-board", "a1-e2"),
        (["reserved = a1"], "reserved", "values"),
        (["reserved = 2"], "reserved", "squares"),
        (["turn = place move"], "step", "place or move"),
        (["turn = place, may"], "step", '"may"'),
        (["turn = place, juggle"], "unknown-value", "usual, block"),
        (["turn = may place"], "may-first", "first step"),
        (["turn = place, place, place, place"], "many-clauses", "3"),
        (["first_turn = place, block"], "no-block", "block ="),
        (["block = jump any"], "unknown-value", "step, slide, fly"),
        (["block = step"], "direction", "step"),
        (["swap = yes"], "swap", "plain pieces"),
        (["swap = yes", "pile = 9", "rank_1 = -"], "swap", "empty start"),
        (["swap = yes", "pile = 9", "turn = place, place"], "swap", "one step"),
        (["swap = yes", "pile = 9", "board = 4x5", "win = connect"], "swap", "square board"),
        (["reply = yes", "players = 1"], "needs-two", "reply"),
        (["effect = take surrounded", "players = 1"], "needs-two", "surrounded"),
        (["win = taken 1, 2 reach", "reply = yes"], "reply", '"2 reach"'),
    ],
)
def test_a_fault_names_its_line_and_what_to_write(lines, code, shown):
    [fault] = faults(file_with(*lines))
    assert (fault.line, fault.code) == (2, code)
    assert shown in explain(Texts(str(ASSETS), "en"), fault)
    assert all(explain(Texts(str(ASSETS), language), fault) for language in LANGUAGES)


def test_what_no_line_says_is_laid_to_based_on():
    found = faults("name = Empty\nbased_on = libre")
    assert [(fault.line, fault.code) for fault in found] == [(2, "no-play"), (2, "no-end")]


def test_a_misspelt_base_is_offered_libre():
    assert faults("based_on = lirbe")[0].values == ("lirbe", "libre")


def test_damaged_files_are_refused_with_a_line_or_else_play():
    chance = random.Random(1)
    spare = [*WORDS, *KEYS, *"019-,,=?*X5ñ²…\n", "65", "1-3", "5G", "none"]
    for _, text in zip(range(600), mixed_files(6)):
        words = text.split(" ")
        for _ in range(chance.randint(1, 2)):
            words[chance.randrange(3, len(words))] = chance.choice(spare)
        text = " ".join(words)
        try:
            match = Match(read(text), 0)
        except variant.VariantError as error:
            for fault in error.faults:
                assert 1 <= fault.line <= text.count("\n") + 1, text
                assert explain(Texts(str(ASSETS), "es"), fault), text
            continue
        while match.legal_count() and match.played < 20:
            match.play(match.legal[0])


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_s_rules_are_small_and_read_back_the_same(name):
    rules = variant.read((SAMPLES / f"{name}.txt").read_bytes(), BUILTINS)
    assert len(json.dumps(rules)) < 600
    assert read("\n".join(f"{key} = {rules[key]}" for key in rules if key != "seats")) == rules


def test_rules_too_long_for_a_save_are_refused():
    clauses = ", ".join(["1-7 count ahead slant side back empty"] * 8)
    ranks = [f"rank_{rank} = " + "5G " * 8 for rank in range(1, 9)]
    assert len(json.dumps(read(file_with("move = " + clauses, *ranks)))) <= MOST_SAVED
    [fault] = faults(file_with("move_2 = " + clauses, "move = " + clauses, *ranks))
    assert (fault.line, fault.code) == (2, "too-long")
    assert f"holds {MOST_SAVED}" in explain(Texts(str(ASSETS), "en"), fault)


def test_the_longest_move_fits_a_line_in_spanish():
    directions = "adelante oblicuo lado atrás recto diagonal cualquiera"
    clause = f"1 2 3 4 5 6 7 8 brincar {directions} vacía capturando otra-vez"
    rules = read(file_with("movimiento_2 = " + ", ".join([clause] * 8)))
    assert rules["move_2"] == ", ".join(["hop straight diagonal any empty taking again"] * 8)


@pytest.mark.parametrize("game", SHELF)
def test_a_game_of_the_shelf_is_a_parent_by_its_id_or_its_names(game):
    shelved = load_rules(game)
    keys = {key: shelved[key] for key in shelved if not key.startswith(("name", "about", "howto"))}
    for typed in (game, shelved["name_en"], shelved["name_es"].upper()):
        child = read(f"basado en: {typed}\nbased_on = {game}\nturn_limit = 7\nname = Mine")
        assert child == keys | {"turn_limit": "7", "name": "Mine"}


def test_a_child_changes_or_empties_its_parent_s_keys():
    rules = read("based_on = Reversi\nboard = 4x4\nrank_5 =\nrank_4 =\nrank_3 = .XO\nrank_2 = .OX")
    assert Match(rules, 0).legal_count() == 4
    [fault] = faults("based_on = Reversi\n\nboard = 8x4")
    assert (fault.line, fault.code) == (3, "no-rank")
    [fault] = faults("based_on = Reversi\nlayout = 1R")
    assert explain(Texts(str(ASSETS), "en"), fault).startswith("reversi does not use")


def test_a_key_that_came_later_is_left_out_at_its_default():
    stated = ("turn = usual", "block = none", "bonus = none", "swap = no", "reply = no", "safe =")
    assert read(file_with(*stated)) == read(file_with())
    assert not {line.split()[0] for line in stated} & set(read(file_with()))


def test_a_parent_s_swap_lapses_where_it_cannot_apply():
    assert "swap" in load_rules("hex", {"board": "5x5"})
    assert "swap" not in load_rules("hex", {"board": "5x4"})
    assert "swap" not in read("based_on = hex\nrank_1 = X")


def test_keys_that_are_no_rules_are_carried_along():
    rules = sample("draughts") | {"id": "x" * 2000, "checksum": 0}
    assert variant.amend(rules, {"must": "no"}) == rules | {"must": "no"}
    assert variant.changes(rules, BUILTINS) == variant.changes(sample("draughts"), BUILTINS)


def test_house_rules_step_a_libre_game():
    rules = sample("draughts")
    assert house.step(rules, "must", 1) == rules | {"must": "no"}
    assert house.step(load_rules("damas-espanolas"), "must", 1)["must"] == "yes"


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("damas", "capture turn_limit quiet_limit must"),
        ("caen-cuatro", "turn_limit neighbours"),
        ("reversi", "turn_limit neighbours"),
        ("clavijas", "turn_limit"),
        ("konane", "turn_limit must"),
        ("zorro", "turn_limit quiet_limit"),
        ("relevos", "values capture turn_limit must"),
        ("frentes", "values turn_limit"),
        ("cosecha", "values combinations combination_length turn_limit must"),
    ],
)
def test_house_rules_offer_only_what_can_change_the_game(game, rows):
    assert house.keys(load_rules(game)) == rows.split()


def test_a_comment_that_hides_a_rule_is_warned_of():
    text = file_with("rank_1 = . .  # move_2 = step any", "move = step any ; jump any").encode()
    found = warnings(text, BUILTINS)
    assert [(fault.line, fault.code) for fault in found] == [(2, "hidden-rule"), (3, "comment")]
    assert not any(warnings(text.encode(), BUILTINS) for text, _ in accepted_files(8, 30))
