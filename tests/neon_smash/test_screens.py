import pytest

from common.input import Press
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES

HINT = (
    "P1: WASD · S Shield · F/G/H/T Attacks • P2: Arrows · ↓ Shield · J/K/L/U Attacks • R: restart."
)
TWO_PEOPLE = {"p1": "gunner", "p2": "mage", "stage": "skyline", "cpu": "off"}


def select(screen):
    from neon_smash.view.menu import Menu

    return screen.entities(Menu)[0]


def picks(screen):
    return select(screen).picks


def fighters(screen):
    return [picks(screen)["p1"], picks(screen)["p2"]]


def write(screen, text):
    for character in text:
        screen.base.text_input(character)
    screen.frames(2, draw=False)


def push(screen, pad, *names):
    for name in names:
        pad.tap(name)
        screen.frames(2, draw=False)


def test_the_select_screen_has_all_its_words_and_enter_starts_against_a_rival_cpu(open_game):
    screen = open_game()
    assert {
        *("N E O N   S M A S H", "Choose P1", "Choose P2", "CPU opponent", "Rookie", "Elite"),
        *("Random Fighter + Stage", "Swap P1 / P2", "Start Battle", "P2 · CPU · Rival"),
        "Pick a fighter, a stage, and whether P2 is a CPU. Launch rivals off the arena.",
        *("Ranged control", "Blasters, mines, and rail bursts", "Dragon Human", "Gyro World"),
    } <= set(screen.texts())
    screen.tap("enter")
    assert (screen.app.match.setup["cpu"], list(screen.app.match.cpus)) == ("rival", [1])


def test_a_pointer_alone_sets_up_a_battle(open_game):
    screen = open_game()
    for text in ("Unicorn", "Choose P2", "Robot", "Reactor", "Elite", "Swap P1 / P2"):
        screen.click(text)
    assert "P2 · CPU · Elite" in screen.texts()
    screen.click("CPU opponent")
    screen.click(select(screen).fields[1].parent.children[1])
    for text in ("Z", "Aa", "o", "x", "Delete", "e", "Done", "Start Battle"):
        screen.click(text)
    setup = screen.app.match.setup
    chosen = [setup[key] for key in ("p1", "p2", "stage", "cpu", "name2")]
    assert chosen == ["robot", "unicorn", "reactor", "off", "Zoe"]


def test_wasd_and_the_arrows_walk_the_grid_and_tab_and_space_work_the_rest(open_game):
    screen = open_game()
    screen.tap("d", "d", "s", "arrow_left", "arrow_up")
    assert fighters(screen) == ["unicorn", "slugger"]
    screen.tap(*["tab"] * 7, "space")
    assert picks(screen)["stage"] == "quarry"


def test_gamepads_alone_choose_write_a_nickname_and_start(open_game):
    screen = open_game()
    one, two = screen.plug_in(), screen.plug_in()
    push(screen, one, "dpad_right", "dpad_right", "face_a", "face_a", "dpad_right", "face_a")
    push(screen, one, "face_b", "dpad_down", "face_a")
    push(screen, two, "dpad_down")
    push(screen, one, "start")
    setup = screen.app.match.setup
    assert (setup["name1"], setup["p2"]) == ("AB", "strongman")
    assert not screen.app.in_menu


def test_random_changes_the_fighter_and_the_stage(open_game):
    screen = open_game()
    screen.click("Random Fighter + Stage")
    assert fighters(screen)[0] != "gunner" and picks(screen)["stage"] != "skyline"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<red>", "<red>"),
        ("I <3 u", "I <3 u"),
        ("Ñandú", "Ñandú"),
        ("WWWWWWWWWWWWX", "WWWWWWWWWWWW"),
        ("a龍", "a?"),
        ("  ", "P1"),
    ],
)
def test_a_nickname_is_shown_as_typed_and_remembered(open_game, typed, shown):
    screen = open_game()
    screen.click("P1 nickname")
    write(screen, typed)
    screen.tap("enter")
    screen.tap("enter")
    assert f"{shown} · Gunner" in screen.texts()
    screen.resize(480, 800)
    assert screen.layout_faults() == []
    screen.app.show_menu()
    screen.frames(2, draw=False)
    assert f"{shown} · Human" in screen.texts()
    assert screen.layout_faults() == [] and not screen.missing_glyphs()


def test_while_a_nickname_is_typed_keys_do_nothing_else(open_game):
    screen = open_game()
    screen.tap("tab", "tab")
    write(screen, "abc")
    screen.tap("d", "arrow_down", "p", "space", "backspace", "escape")
    write(screen, "z")
    assert (picks(screen)["name1"], picks(screen)["name2"]) == ("ab", "")
    assert fighters(screen) == ["gunner", "brawler"]
    assert screen.app.in_menu and screen.app.pause_screen is None


def test_keys_that_come_in_one_frame_act_in_their_order(open_game):
    screen = open_game()
    screen.click("P1 nickname")
    for character in "abd":
        screen.base.text_input(character)
    screen.send(*(Press(name) for name in ("a", "backspace", "b", "enter", "d")))
    assert (picks(screen)["name1"], fighters(screen)[0]) == ("b", "brawler")


def test_a_narrow_window_has_two_columns_and_stacked_banners(open_game):
    screen = open_game()
    page = select(screen)

    def columns():
        return [len({w.box.x for w in row[:6]}) for row in (page.tiles, page.stages, page.banners)]

    assert columns() == [6, 6, 2]
    screen.resize(480, 800)
    assert columns() == [2, 2, 1]
    screen.tap("s")
    assert fighters(screen)[0] == "fencer"


def test_the_hud_follows_damage_shield_and_cooldowns_and_r_restarts(open_game):
    from neon_smash.view.cooldowns import CooldownBox

    def shares():
        return {box.label.text[0]: round(box.share, 1) for box in screen.widgets(CooldownBox)}

    screen = open_game(setup=TWO_PEOPLE)
    assert {HINT, "0%", "READY", "Shield 100%"} <= set(screen.texts())
    screen.world.fighters[1].damage = 87.6
    screen.send(Press("arrow_down"))
    screen.tap("h")
    screen.run(1.4)
    assert {"87%", "GUARD", "Shield 74%"} <= set(screen.texts())
    assert shares() == {"F": 1, "G": 1, "H": 0.5, "T": 1, "J": 1, "K": 1, "L": 1, "U": 1}
    screen.send(Press("arrow_down", down=False))
    screen.tap("k")
    screen.run(0.3)
    assert shares()["K"] == 0.2
    screen.tap("r")
    assert screen.world.tick < 5 and screen.world.fighters[1].damage == 0


def test_each_seats_keys_and_pad_work_its_four_attacks_jump_and_shield(open_game):
    screen = open_game(setup=TWO_PEOPLE)
    pads = screen.plug_in(), screen.plug_in()
    for slot, button in enumerate(("face_x", "face_y", "face_b", "rshoulder")):
        for by_pad in (False, True):
            for seat, keys in enumerate(("fght", "jklu")):
                fighter = screen.world.fighters[seat]
                fighter.slot, fighter.cooldowns = -1, [0] * 4
                push(screen, pads[seat], button) if by_pad else screen.tap(keys[slot])
                assert fighter.slot == slot
                fighter.slot = -1
    pads[0].axis("right_trigger", 1)
    push(screen, pads[1], "face_a")
    assert screen.world.fighters[0].shield.held and screen.world.fighters[1].vy > 0


def test_victory_names_the_winner_and_leads_back_to_the_select_screen(open_game):
    from common.hud import Scroll

    screen = open_game(setup=TWO_PEOPLE | {"name2": "WWWWWWWWWWWW"})
    screen.world.fighters[0].stocks, screen.world.fighters[0].damage = 1, 115
    screen.frames(48, 1 / 15, draw=False)
    words = {"Victory", "Mage wins!", "Skyline · 115% KO damage"}
    assert words <= set(screen.texts())
    assert "WWWWWWWWWWWW · Human · Player 2" in screen.texts()
    screen.resize(800, 600)
    assert not any(scroll.overflow for scroll in screen.widgets(Scroll))
    screen.click("Character / Stage Select")
    assert screen.app.in_menu


@pytest.mark.parametrize("index", range(7))
def test_every_move_and_hazard_is_shown(open_game, index):
    from neon_smash.view.fighter import FighterView
    from neon_smash.view.shots import Shots

    kinds = list(ROSTER)
    pair = {"p1": kinds[2 * index % 12], "p2": kinds[(2 * index + 1) % 12]}
    screen = open_game(setup=TWO_PEOPLE | pair | {"stage": list(STAGES)[index]})
    world, (flying,) = screen.world, screen.entities(Shots)
    world.next_hazard = world.next_wave = 1
    for keys in zip("fght", "jklu", strict=True):
        for fighter in world.fighters:
            fighter.safe = 999
        screen.tap(*keys)
        lit = set()
        for _ in range(15):
            screen.frames(1, 1 / 15, draw=False)
            assert set(flying.shown) == {thing.id for thing in (*world.shots, *world.hazards)}
            lit |= {shot.owner for shot in world.shots}
            for view in screen.entities(FighterView):
                if view.fighter.trait or any(light.visible for _, light in view.lights):
                    lit.add(view.seat)
        assert lit == {0, 1}
