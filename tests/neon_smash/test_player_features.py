import pytest

from common.storage.folders import Storage
from neon_smash.game import GAME
from neon_smash.rules.roster import ROSTER
from tests.neon_smash.test_screens import TWO_PEOPLE, fighters, push


def rebind(screen, **keys):
    screen.app.set_controls([{**GAME.controls[0], **keys}, *GAME.controls[1:]])
    screen.frames(2, draw=False)


def test_the_grid_and_the_hints_follow_the_bindings_and_a_bound_r_does_not_restart(open_game):
    from neon_smash.view.touch import KeyCap

    screen = open_game()
    rebind(screen, right="e pad_right", light="r pad_x")
    screen.tap("d", "e")
    assert fighters(screen)[0] == "brawler"
    assert any(text.startswith("W/A/S/E: P1's") for text in screen.texts())
    screen.tap("enter")
    screen.run(0.2)
    screen.tap("r")
    assert screen.world.tick > 12 and screen.world.fighters[0].slot == 0
    assert "R  One-Two" in screen.texts()
    assert any("R/G/H/T Attacks" in text for text in screen.texts())
    screen.app.settings.touch = True
    rebind(screen, light="r pad_x", heavy="lshift pad_y")
    caps = [cap.children[0].text for cap in screen.widgets(KeyCap)]
    assert sorted(caps) == ["H", "L Shift", "R", "T"]
    assert screen.layout_faults() == []


def test_the_pause_menu_lists_both_fighters_moves(open_game):
    screen = open_game(setup=TWO_PEOPLE)
    screen.tap("p")
    screen.click("Moves")
    assert {
        *("P1 · Gunner", "Proximity Mine", "H · Pad B", "P2 · Mage", "Blink", "U · Pad RB"),
        "Lies in wait · 14% damage · 2.8 s cooldown",
        *("Everyone", "Fast Fall", "Dodge", "P1 V · P2 N · Pad LB"),
    } <= set(screen.texts())
    listed = [GAME.moves({"p1": kind, "p2": kind}).values() for kind in ROSTER]
    assert len({move.name for sides in listed for side in sides for move in side}) == 48 + 3


@pytest.mark.parametrize(("reduced", "ways_up"), [(False, 2), (True, 1)])
def test_lightning_holds_still_with_reduced_flashing(open_game, tmp_path, reduced, ways_up):
    from neon_smash.view.fighter import FighterView

    (tmp_path / "settings.toml").write_text(f"version = 1\nreduced_flashing = {reduced}\n".lower())
    screen = open_game(Storage(tmp_path), setup=TWO_PEOPLE | {"p1": "astra"})
    light = next(view for view in screen.entities(FighterView) if view.seat == 0).lights[0][1]
    screen.tap("f")
    seen = set()
    for _ in range(20):
        screen.frames(1, draw=False)
        if light.visible:
            seen.add(light.get_mat()[1][1] > 0)
    assert len(seen) == ways_up


def run_off_the_edge(screen):
    for _ in range(60):
        screen.frames(8, 1 / 15, draw=False)
        if "Victory" in screen.texts():
            break
    screen.frames(23, 1 / 15, draw=False)
    assert "Brawler wins!" in screen.texts()


def test_the_keyboard_alone_goes_from_the_menu_to_victory_and_back(open_game):
    from common.input import Press

    screen = open_game()
    screen.tap("enter")
    screen.send(Press("a"))
    run_off_the_edge(screen)
    screen.send(Press("a", down=False))
    screen.tap("tab", "space")
    assert screen.app.in_menu


def test_a_pad_alone_goes_from_the_menu_to_victory_and_back(open_game):
    screen = open_game()
    pad = screen.plug_in()
    push(screen, pad, "start")
    pad.button("dpad_left")
    run_off_the_edge(screen)
    pad.button("dpad_left", down=False)
    push(screen, pad, "dpad_down", "face_a")
    assert screen.app.in_menu


def test_only_the_pad_of_the_player_who_was_hit_rumbles(open_game, monkeypatch):
    from neon_smash.view.camera import MatchCamera

    screen = open_game(setup=TWO_PEOPLE)
    rumbles = []
    monkeypatch.setattr(screen.app, "rumble", lambda seat=None: rumbles.append(seat))
    screen.entities(MatchCamera)[0].shake(10)
    screen.frames(2, draw=False)
    assert rumbles == []
    gunner, mage = screen.world.fighters
    mage.x = gunner.x + 120
    screen.tap("f")
    screen.run(0.3)
    assert mage.damage > 0 and rumbles == [1]
    gunner.damage = 115
    screen.run(0.1)
    assert rumbles == [1, 0]
