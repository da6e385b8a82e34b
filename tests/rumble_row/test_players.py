"""Whole trips through the game, and what follows a player's own keys, settings and records."""

import pytest

from common.input import Pointer, Press
from common.storage.folders import Storage
from rumble_row.game import GAME
from rumble_row.rules.world import Phase

SUBTITLE = "Pick your fighter. First to 2 rounds wins."


def rebind(screen, seat, **changes):
    tables = [dict(table) for table in screen.app.controls]
    tables[seat] |= changes
    screen.app.set_controls(tables)
    screen.run(0.05)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_device_goes_from_select_to_a_win_and_back(start, device):
    screen = start()
    if device == "keyboard":
        opponent, confirm, forward, punch = "tab", "space", "d", "g"

        def work(name, down):
            screen.send(Press(name, down))
    else:
        opponent, confirm, forward, punch = "back", "face_a", "dpad_right", "face_y"
        pad = screen.plug_in()

        def work(name, down):
            pad.button(name, down)
            screen.frames(2, draw=False)

    def tap(*names):
        for name in names:
            work(name, True)
            work(name, False)

    tap(opponent, confirm, confirm)
    screen.run(0.8)
    assert screen.app.match.setup["cpu"] == "rookie"
    screen.world.round_winners, screen.world.fighters[1].health = [0], 1
    work(forward, True)
    while screen.world.phase != Phase.OVER:
        tap(punch)
    work(forward, False)
    screen.run(0.2)
    assert "Hobo King WINS!" in screen.texts()
    tap(confirm)
    assert SUBTITLE in screen.texts()


def test_the_select_screen_names_the_usual_keys_and_obeys_new_ones(start):
    screen = start()
    assert {
        "P1 keyboard: A / D move · W jump · S crouch · F / G punch · V / B kick"
        " · C block · R special · T dash · Space confirm",
        "Enter or gamepad A locks in",
        "Playing alone? Press Tab",
    } <= set(screen.texts())
    rebind(screen, 0, next_dummy="q pad_lt")
    rebind(screen, 1, confirm="o pad_x", light_kick="n pad_lt")
    assert {"O or gamepad X locks in", "Playing alone? Press Q"} <= set(screen.texts())
    screen.plug_in()
    screen.plug_in().tap("start")
    screen.run(0.1)
    assert screen.texts().count("Locked · block or heavy unlocks") == 1
    screen.tap("tab", "q")
    assert {"P2 is: CPU rookie", "Q or LT: CPU or dummy"} <= set(screen.texts())


def test_a_player_who_locks_in_and_waits_is_shown_how_to_play_alone(start):
    from rumble_row.view.menu import OpponentSwitch

    screen = start()
    (switch,) = screen.widgets(OpponentSwitch)
    screen.tap("space")
    assert switch.node.get_sx() > 1
    screen.click("Playing alone? Press Tab")
    assert ("P2 is: CPU rookie" in screen.texts(), switch.node.get_sx()) == (True, 1)


@pytest.mark.parametrize("way", ["r", "u", "pad", "click"])
def test_either_special_or_a_click_begins_a_rematch(fight, way):
    screen = fight("the_brick", "zippy", cpu="rival")
    screen.world.round_winners = [1, 1]
    screen.world.enter(Phase.OVER)
    screen.run(0.1)
    screen.tap("r")
    assert "For a rematch press special: R, U or gamepad RT" in screen.texts()
    screen.run(0.5)
    if way == "pad":
        screen.plug_in().axis("right_trigger", 1)
    elif way == "click":
        screen.click("Rematch")
    else:
        screen.tap(way)
    screen.run(0.1)
    assert (screen.world.phase, screen.world.round_winners) == (Phase.CALL, [])
    assert screen.app.match.setup == {"p1": "the_brick", "p2": "zippy", "cpu": "rival"}


def test_the_controls_page_says_jump_and_crouch(fight):
    screen = fight()
    screen.tap("escape")
    screen.run(0.3)
    screen.click("Controls")
    assert {"Jump", "Crouch"} <= set(screen.texts())


def test_the_training_hint_and_the_result_follow_new_keys(fight):
    screen = fight(cpu="dummy")
    rebind(screen, 0, next_dummy="q pad_back", confirm="e pad_a")
    assert "The dummy stands · Q or Back changes it" in screen.texts()
    screen.world.round_winners, screen.world.phase = [0, 0], Phase.OVER
    screen.run(0.1)
    screen.tap("e")
    assert SUBTITLE in screen.texts()


def test_the_pause_menu_lists_nine_moves_for_each_seat(fight):
    first, second = GAME.moves({"p1": "hobo_king", "p2": "hobo_king"}).values()
    assert (len(first), len(second), first[-1].name) == (9, 9, "Royal Rise")
    assert first[5].detail == "9 damage · startup 12 · -15 on block · block low · knocks down"
    screen = fight()
    screen.tap("escape")
    screen.run(0.3)
    screen.click("Moves")
    assert {"Cyclone Heel", "S + V · pad Down + A", "U · pad RT"} <= set(screen.texts())
    assert screen.faults_at_every_size() == []


def test_the_last_picks_are_there_in_the_next_run(start, tmp_path):
    screen = start(Storage(tmp_path, tmp_path))
    screen.tap("tab", "a", "space", "d", "space")
    screen.run(0.8)
    texts = set(start(Storage(tmp_path, tmp_path)).texts())
    assert {"P1 Cursor: Zippy", "P2 Cursor: Reaper on Wheels", "P2 is: CPU rookie"} <= texts


@pytest.mark.parametrize(
    ("kept", "shown"),
    [
        (("zippy", "the_shart", "Dummy fights back"), ("Zippy", "The Shart", "Dummy fights back")),
        (("hobo_king", "nobody", "Human"), ("Hobo King", "The Brick", "Human")),
        (("zippy", "the_brick", "?"), ("Zippy", "The Brick", "Human")),
    ],
)
def test_the_first_releases_picks_open_and_names_of_nobody_are_passed_over(
    start, tmp_path, kept, shown
):
    storage = Storage(tmp_path, tmp_path)
    name = start(storage).app.name
    storage.records(name).keep("picks", {"p1": kept[0], "p2": kept[1], "opponent": kept[2]})
    texts = set(start(Storage(tmp_path, tmp_path)).texts())
    assert {f"P1 Cursor: {shown[0]}", f"P2 Cursor: {shown[1]}", f"P2 is: {shown[2]}"} <= texts


@pytest.mark.parametrize("guard", [False, True])
def test_a_blow_rumbles_the_pad_of_whoever_takes_it_and_a_miss_none(fight, guard):
    screen = fight()
    rumbles = []
    screen.app.rumble = lambda seat=None: rumbles.append(seat)
    screen.send(Press("l", down=guard))
    screen.tap("f")
    screen.run(0.5)
    assert rumbles == []
    screen.world.fighters[0].x, screen.world.fighters[1].x = -0.5, 0.5
    screen.tap("f")
    screen.run(0.5)
    assert rumbles == [1]


def test_a_knockout_and_its_fall_rumble_only_the_losers_pad(fight):
    screen = fight()
    rumbles = []
    screen.app.rumble = lambda seat=None: rumbles.append(seat)
    first, second = screen.world.fighters
    first.x, first.health, second.x = -0.5, 1, 0.5
    screen.tap("j")
    screen.run(2)
    assert rumbles == [0, 0]


def test_a_finger_hides_the_training_keys_but_not_the_dummys_orders(fight):
    screen = fight(cpu="dummy")
    screen.send(Pointer("down", 640, 300, id=1), Pointer("up", 640, 300, id=1))
    screen.run(0.1)
    assert "The dummy stands" in screen.texts()


def test_each_fighter_has_its_own_special_sound_and_a_weapon_sound_that_exists(window):
    from rumble_row.view.cast import CAST

    sounds = GAME.sounds()
    assert len({sounds[f"special_{key}"].wav() for key in CAST}) == 5
    assert {look.weapon_sound for look in CAST.values()} - {None} <= sounds.keys()


def test_reduced_flashing_dims_the_star_of_a_hit(fight):
    from rumble_row.view.effects import Effects

    screen = fight()
    star = screen.entities(Effects)[0].stars[0]
    for reduced, alpha in ((False, 1), (True, 0.3)):
        screen.app.preferences.change("reduced_flashing", reduced)
        star.pop(0, 1, size=1)
        assert star.alpha == pytest.approx(alpha, abs=0.01)


@pytest.mark.parametrize("size", [(480, 800), (800, 600), (2560, 1080)])
def test_after_a_resize_a_click_lands_on_the_card_that_it_shows(start, size):
    screen = start()
    screen.resize(*size)
    screen.click("The Shart")
    assert "P1 Cursor: The Shart" in screen.texts()


def test_a_pad_plugged_in_mid_round_works_at_once(fight):
    screen = fight()
    screen.plug_in().tap("face_y")
    screen.frames(2, draw=False)
    assert [fighter.attack for fighter in screen.world.fighters] == ["heavy_punch", ""]


@pytest.mark.parametrize("device", ["keyboard", "pad", "pointer"])
def test_the_ladder_begins_with_the_fighter_under_p1s_cursor(drive, device):
    screen = drive(GAME)
    screen.tap("d")
    if device == "keyboard":
        screen.tap("e")
    elif device == "pointer":
        screen.click("Arcade as The Brick")
    else:
        screen.plug_in().axis("left_trigger", 1)
    screen.run(0.2)
    assert "FIGHT 1 OF 7" in screen.texts()
    assert screen.app.match.setup["p1"] == "the_brick"
