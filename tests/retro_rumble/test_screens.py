import pytest

from common.input import Pointer, Press
from common.sim import press
from common.storage.folders import Storage
from retro_rumble.rules.roster import ROSTER
from tests.support.games import LISTINGS, game_of
from tests.support.pads import DUALSENSE

KO = "KO! Press ESC/Menu to choose another brawler and map"
ON_ITS_LAST_LEGS = """
import sys
from dataclasses import replace

sys.path.insert(0, ".")
from common import run
from retro_rumble.game import GAME

def new_world(seed, setup):
    world = GAME.new_world(seed, setup)
    world.fighters[0].health = 1
    return world

run(replace(GAME, new_world=new_world))
"""


@pytest.fixture
def play(drive):
    game = game_of(next(listing for listing in LISTINGS if listing.name == "retro_rumble"))
    return lambda storage=None, **setup: drive(
        game, storage, setup=setup and {"cpu": "off"} | setup
    )


def shows(screen, phrase):
    return any(phrase in text for text in screen.texts())


def picks_of(screen):
    from retro_rumble.view.menu import Menu

    [menu] = screen.entities(Menu)
    return menu.picks


def test_the_menu_shows_its_cards_and_a_pointer_unlocks_picks_and_starts(play):
    from retro_rumble.view.cast import CAST

    screen = play()
    for key, character in ROSTER.items():
        assert {character.name, CAST[key].title, str(character.passive)} <= set(screen.texts())
    assert shows(screen, "RETRO RUMBLE") and shows(screen, "until the Rift of Betrayal cracked")
    screen.click("Void Incident")
    assert shows(screen, "LOCKED")
    picks_of(screen).dice.seed(1)
    screen.click("ROLL VOID INCIDENT 1/10000")
    assert shows(screen, "You rolled 2202.")
    screen.click("TRAINING: PREVIEW RARE")
    screen.click("START FIGHT")
    assert (screen.world.fighters[0].key, screen.world.stage) == ("incident", "multiverses")
    screen.click("MENU")
    assert screen.app.in_menu and picks_of(screen).unlocked


def test_a_pad_works_the_menu_and_every_move(play):
    screen = play()
    for name in ("right", "down", "right", "down", "right", "a", "start"):
        screen.send(Press(f"pad_{name}", pad=0), Press(f"pad_{name}", False, 0))
    assert (
        screen.app.match.setup.items()
        >= {"p1": "snack", "stage": "void_bank", "cpu": "elite"}.items()
    )
    me = screen.world.fighters[0]
    screen.app.match.cpus.clear()
    for slot, name in enumerate(("x", "y", "b", "rb", "rt")):
        me.meter, me.slot, screen.world.hitstop = 100, -1, 0
        screen.send(Press(f"pad_{name}", pad=0), Press(f"pad_{name}", False, 0))
        assert me.slot == slot


@pytest.mark.parametrize(
    ("pad", "right", "start", "attack"),
    [(None, "d", "enter", "j"), (0, "pad_right", "pad_start", "pad_x")],
    ids=["keyboard", "pad"],
)
def test_one_device_alone_wins_a_fight_and_the_pick_is_kept(
    play, tmp_path, pad, right, start, attack
):
    screen = play(Storage(tmp_path, tmp_path))
    for name in (right, start):
        screen.send(Press(name, pad=pad), Press(name, False, pad))
    screen.app.match.cpus.clear()
    me, rival = screen.world.fighters
    rival.x, rival.health = me.x + 1.5, 0.5
    for _ in range(2):  # A passive may take the first.
        screen.send(Press(attack, pad=pad), Press(attack, False, pad))
        screen.frames(10, 1 / 12, draw=False)
    assert shows(screen, "SNACK SHADOW WINS")
    screen.frames(110, 1 / 12, draw=False)
    assert screen.app.in_menu
    assert picks_of(play(Storage(tmp_path, tmp_path)))["fighter"] == "snack"


def test_the_hud_and_the_on_screen_buttons_with_their_cooldowns(play):
    from retro_rumble.view.touch import Key

    screen = play(p1="banker", p2="rosie", stage="void_bank")
    wanted = {"Void Banker", "BETRAYER: Rosie Ribbon Dancer", "99", str(ROSTER["banker"].passive)}
    assert wanted <= set(screen.texts())
    keys = {key.text: key for key in screen.widgets(Key)}
    assert list(keys) == [*"WASD", "ATK", "S1", "S2", "S3", "ULT", "MENU"]
    screen.click(keys["S2"])
    screen.run(1)
    waiting = {text: key.waiting for text, key in keys.items()}
    assert shows(screen, "Starfall Barrage!") and 0.7 < waiting["S2"] < 0.9 and not waiting["S1"]
    screen.tap("escape")
    assert screen.app.in_menu


def test_the_pad_names_rebound_keys_and_the_pause_menu_lists_both_fighters_moves(play):
    from retro_rumble.view.touch import Key

    screen = play(p1="rosie", p2="snack")
    first, second = screen.app.controls
    screen.app.set_controls([first | {"left": "q", "ultimate": "l", "menu": "m"}, second])
    screen.run(2.5)
    assert {("Q", ""), ("ULT", "L")} <= {(key.text, key.caption) for key in screen.widgets(Key)}
    assert shows(screen, "Q/D move") and shows(screen, "L ultimate")
    screen.world.fighters[1].health = 0
    screen.frames(64, 1 / 12, draw=False)
    assert shows(screen, "KO! Press M/Menu")
    screen.tap("p")
    screen.app.pause_screen.show_moves()
    screen.frames(2, draw=False)
    assert shows(screen, "Blush Bomb") and shows(screen, "Nacho Barrage")


def test_the_error_popups_stay_clear_of_the_health_bars_and_close(play):
    from retro_rumble.view.popups import Popup
    from retro_rumble.view.widgets import Meter

    screen = play(p1="holo")
    screen.world.fighters[0].meter = 100
    screen.tap("k")
    screen.run(1.85)
    assert screen.texts().count("ERROR") == 8
    assert screen.faults_at_every_size() == []
    lowest = max(bar.box.y + bar.box.height for bar in screen.widgets(Meter))
    assert min(popup.box.y for popup in screen.widgets(Popup)) > lowest
    screen.run(1)
    assert not shows(screen, "ERROR")


@pytest.mark.parametrize("key", ROSTER)
def test_every_move_is_named_and_the_finisher_leads_back_to_the_menu(play, key):
    from retro_rumble.view.cast import CAST
    from retro_rumble.view.fighter import FighterView

    character, screen = ROSTER[key], play(p1=key, p2="banker")
    me, rival = screen.world.fighters
    for button, move in zip("juiok", character.moves, strict=True):
        me.meter, me.x, rival.x, me.slip_immunity = 100, 4, 7, 999
        screen.tap(button)
        assert shows(screen, move.name) or button == "j"
        screen.frames(36 if button == "k" else 16, 1 / 12, draw=False)
    rival.health = 0
    screen.frames(24, 1 / 12, draw=False)
    assert shows(screen, f"{character.name.upper()} WINS")
    assert shows(screen, CAST[key].finisher.line)
    screen.frames(40, 1 / 12, draw=False)
    assert KO in screen.texts()
    assert [view.figure.is_hidden() for view in screen.entities(FighterView)] == [False, True]
    screen.frames(48, 1 / 12, draw=False)
    assert screen.app.in_menu


def test_the_camera_holds_still_for_a_scuffle_and_keeps_both_fighters_in_view(play):
    from retro_rumble.view.camera import MatchCamera

    screen = play(p1="holo", p2="rosie", stage="void_bank")
    (camera,), (me, rival) = screen.entities(MatchCamera), screen.world.fighters

    def room_to_spare(width, height):
        half = camera.height * width / height / 2
        return half - max(abs(f.x - camera.middle) for f in (me, rival))

    me.x, rival.x = 0.5, 2.5
    screen.frames(24, 1 / 12, draw=False)
    assert camera.middle == 0
    for size in ((1280, 720), (480, 800)):
        screen.resize(*size)
        for me.x, rival.x in ((7, 9), (-9, 9), (-9, -2)):
            screen.frames(24, 1 / 12, draw=False)
            assert room_to_spare(*size) > 1
    screen.resize(1280, 720)
    me.x, rival.x = -8, 8
    screen.frames(12, 1 / 12, draw=False)
    screen.resize(480, 800)  # No time passes.
    assert room_to_spare(480, 800) > 1


@pytest.mark.parametrize("seconds_after_ko", [None, 2.5, 6])
def test_a_view_built_in_mid_match_is_as_the_world_says_at_once(play, seconds_after_ko):
    from retro_rumble.view.camera import MatchCamera
    from retro_rumble.view.fighter import FighterView
    from retro_rumble.view.scenery import Scenery

    screen = play(p1="banker", p2="snack", stage="pretty_palace")
    screen.world.fighters[1].health = 40 if seconds_after_ko is None else 0
    screen.frames(round(12 * (seconds_after_ko or 3)), 1 / 12, draw=False)

    def seen():
        fist = screen.entities(FighterView)[0].figure.locate("far_forearm", (0, -0.4, 0))
        (camera,), (scenery,) = screen.entities(MatchCamera), screen.entities(Scenery)
        return [*fist, camera.height / 4, scenery.brightness], sorted(screen.texts())

    numbers, texts = seen()
    screen.app.rebuild_view()
    screen.frames(1, 0, draw=False)
    assert seen() == (pytest.approx(numbers, abs=0.06), texts)


def test_a_hit_rumbles_only_the_pad_of_whoever_was_hit(play, monkeypatch):
    screen = play(p1="rosie", p2="banker", stage="mother_board")
    rumbles = []
    monkeypatch.setattr(screen.app, "rumble", lambda seat=None: rumbles.append(seat))
    me, rival = screen.world.fighters
    rival.x = me.x + 1.6
    screen.tap("j")
    screen.run(0.3)
    assert rumbles == [1]


def test_the_hints_and_the_buttons_name_a_pads_buttons_once_it_is_in_use(play):
    from retro_rumble.view.touch import Key

    screen = play(p1="rosie", p2="banker")
    screen.plug_in(DUALSENSE).tap("face_a")
    screen.run(2.5)
    assert shows(screen, "Stick move · Cross jump · Square attack")
    captions = {key.text: key.caption for key in screen.widgets(Key)}
    assert (captions["S1"], captions["A"]) == ("TRIANGLE", "")
    assert screen.faults_at_every_size() == []
    screen.click("MENU")
    assert shows(screen, "Cross presses a button")


def test_on_a_touched_screen_the_hints_name_no_key(play):
    screen = play(p1="rosie", p2="banker")
    screen.send(Pointer("down", 600, 300, id=1), Pointer("up", 600, 300, id=1))
    screen.run(2.5)
    assert shows(screen, "ATK attack") and not shows(screen, "A/D")
    screen.world.fighters[1].health = 0
    screen.frames(64, 1 / 12, draw=False)
    assert shows(screen, "KO! Press Menu")


@pytest.mark.parametrize("way", ["space", "enter", "pad_a", "click"])
def test_after_a_ko_the_same_fight_can_be_played_again(play, way):
    screen = play(p1="rosie", stage="void_bank")
    first, setup = screen.world, screen.app.match.setup
    first.fighters[0].health = 0
    screen.frames(64, 1 / 12, draw=False)
    assert KO in screen.texts()
    if way == "click":
        assert screen.faults_at_every_size() == []
        screen.click("SPACE: REMATCH")
    else:
        pad = 0 if way == "pad_a" else None
        screen.send(Press(way, pad=pad), Press(way, False, pad))
    assert screen.world is not first and screen.app.match.setup == setup
    assert (screen.world.phase, screen.app.in_menu) == ("fight", False)


def test_the_rivals_meter_shows_and_its_ultimate_comes_with_a_warning(play):
    from retro_rumble.view.hud import TopBar

    screen = play(p1="rosie", p2="snack", stage="void_bank")
    rival, (bar,) = screen.world.fighters[1], screen.widgets(TopBar)
    rival.meter = 99
    screen.run(0.1)
    assert [meter.value for meter in bar.ultimates] == [0, 0.99] and not shows(screen, "WARNING")
    rival.presses.remember(press("attack"))
    screen.run(0.6)
    assert {"WARNING", "Snack Shadow's ultimate is ready", "ULT!"} <= set(screen.texts())
    rival.presses.remember(press("ultimate"))
    screen.run(0.1)
    assert {"GAMER RAGE", "Jump the shockwave!"} <= set(screen.texts())
    assert not shows(screen, "ULT!")


def test_a_miss_and_its_punishment_are_called_out(play):
    screen = play(p1="rosie", p2="banker", stage="mother_board")
    me, rival = screen.world.fighters
    rival.presses.remember(press("attack"))
    screen.run(0.2)
    assert "MISS" in screen.texts()
    me.x = rival.x - 1.6
    screen.tap("j")
    screen.run(0.1)
    assert "PUNISH!" in screen.texts()


def test_the_body_font_has_every_letter_that_is_drawn_for_it(play):
    from common.hud.fonts import has_glyph
    from retro_rumble.game import THEME

    lines = THEME.body_font.file.with_name("letters.txt").read_text(encoding="utf-8").splitlines()
    drawn = {line[0] for line in lines}
    assert drawn >= set(map(chr, range(33, 127)))
    assert [letter for letter in drawn if not has_glyph(THEME.body_font, letter)] == []


def test_void_incidents_afterimages_last_longer_at_home(play):
    from retro_rumble.view.fighter import FighterView

    away, home = (
        play(p1="incident", stage=stage).entities(FighterView)[0].afterimage_seconds
        for stage in ("void_bank", "multiverses")
    )
    assert home > 2 * away


def test_with_real_keys_from_the_menu_through_a_finisher_and_back(desktop, tmp_path):
    (script := tmp_path / "short_fight.py").write_text(ON_ITS_LAST_LEGS)
    desktop.start(script, "--size", "640x360", "--seed", "3")
    desktop.wait_for("RETRO RUMBLE")
    desktop.tap("d", "d", "s", "s", "d", "space")
    desktop.wait_for("CPU: ELITE")
    desktop.tap("Return")
    desktop.wait_for("Soft Landing")
    desktop.wait_for("BETRAYER: ")
    desktop.hold("d")
    desktop.wait_for(" WINS")
    desktop.release("d")
    desktop.wait_for(KO)
    desktop.wait_for("START FIGHT")
    assert desktop.output() == ""
