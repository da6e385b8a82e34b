import copy
import heapq
import itertools

import pytest

from common.audio import Sound
from common.dev.load import load_game
from common.dev.new.create import new_game
from common.sim import Buttons, Level, Match, Outcome, press, restore, save

RIGHT = press(hold=("right",))
JUMP = press("jump")
HOLD = press(hold=("jump",))
SOAR = press(hold=("right", "jump"))
# No shorter than a person can manage, so a way that is found needs no perfect timing.
MOVES = [
    [RIGHT] * 10,
    [press("jump", hold=("right",))] + [SOAR] * 9,
    [SOAR] * 10,
    [Buttons()] * 10,
]


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return new_game("fox_trot", "platformer")


@pytest.fixture
def game(script):
    return load_game(script)


@pytest.fixture
def world(game):
    world = game.new_world(0, {})
    play(game, world, [Buttons()] * 5)
    return world


def play(game, world, buttons):
    return [event for each in buttons for event in game.step(world, [each])]


def stand(world, column, row):
    """In a tile of the map, counted from its bottom left."""
    world.hero.x = column * 16 + 8
    world.hero.y = row * 16 + 7


def way_home(game):
    """Buttons that win unhurt, found by going on from whichever try has come farthest."""
    order = itertools.count()
    tries = [((0, 0), next(order), game.new_world(0, {}), [], MOVES[0])]
    seen = set()
    while tries:
        _, _, before, buttons, move = heapq.heappop(tries)
        world = copy.deepcopy(before)
        is_hurt = "hurt" in play(game, world, move)
        if world.won:
            return buttons + move
        hero = world.hero
        place = world.level, hero.x // 12, hero.y // 12, hero.speed_y > 0, hero.on_ground
        if not is_hurt and place not in seen:
            seen.add(place)
            for then in MOVES:
                progress = -world.level, -hero.x
                heapq.heappush(tries, (progress, next(order), world, buttons + move, then))
    raise AssertionError("there is no way home")


def test_it_is_one_short_file_with_art_that_loads(script, game):
    assert game.title == "Fox Trot"
    assert len(script.read_text().splitlines()) <= 190
    for path in game.sounds().values():
        assert Sound.load(script.parent / path).seconds > 0.1
    levels = [Level.load(script.with_name(f"level{number}.tmx")) for number in (1, 2)]
    speeds = [{slime.properties["speed"] for slime in each.things("slime")} for each in levels]
    assert speeds == [{0.4}, {0.8}]


@pytest.mark.thorough
def test_buttons_finish_both_levels_and_win(game):
    match = Match(game, 0, {})
    events = [event for buttons in way_home(game) for event in match.advance([buttons])]
    assert events.count("door") == 2
    assert game.outcome(match.world) == Outcome(over=True, score=events.count("gem"), winner=1)
    assert restore(save(match.world), type(match.world)) == match.world
    assert play(game, match.world, [Buttons()] * 60) == []


def test_running_straight_on_does_not_win(game, world):
    assert "hurt" in play(game, world, [RIGHT] * 600)
    assert world.level == 0


@pytest.mark.parametrize(("held", "tiles"), [(0, 1), (30, 3)])
def test_holding_jump_goes_higher(game, world, held, tiles):
    floor = world.hero.y
    heights = []
    for buttons in [JUMP] + [HOLD] * held + [Buttons()] * 30:
        play(game, world, [buttons])
        heights.append(world.hero.y - floor)
    assert max(heights) // 16 == tiles


@pytest.mark.parametrize(("late", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_jump_works_for_six_ticks_after_a_ledge(game, world, late, jumps):
    stand(world, 35, 6)
    play(game, world, [Buttons()] * 2)
    while world.hero.on_ground:
        play(game, world, [RIGHT])
    assert ("jump" in play(game, world, [RIGHT] * (late - 1) + [JUMP])) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_press_is_kept_for_six_ticks(game, world, early, jumps):
    play(game, world, [JUMP])
    trial = copy.deepcopy(world)
    in_the_air = 0
    while not trial.hero.on_ground:
        play(game, trial, [Buttons()])
        in_the_air += 1
    buttons = [Buttons()] * (in_the_air - early) + [JUMP] + [Buttons()] * 10
    assert ("jump" in play(game, world, buttons)) == jumps


def test_a_ledge_is_jumped_through_stood_on_and_dropped_from(game, world):
    world.slimes = []
    stand(world, 35, 3)
    play(game, world, [JUMP] + [HOLD] * 50)
    assert world.hero.y == pytest.approx(6 * 16 + 7)
    play(game, world, [press("down")] * 30)
    assert world.hero.y == pytest.approx(3 * 16 + 7)


@pytest.mark.parametrize(("above", "event", "gone"), [(24, "stomp", 1), (0, "hurt", 0)])
def test_a_slime_is_stomped_from_above_and_hurts_from_the_side(game, world, above, event, gone):
    count = len(world.slimes)
    world.hero.x = world.slimes[0].x - 8
    world.hero.y += above
    world.hero.on_ground = not above
    assert play(game, world, [Buttons()] * 10) == [event]
    assert len(world.slimes) == count - gone


def test_water_sends_the_hero_back_to_the_last_flag(game, world):
    stand(world, 64, 3)
    assert play(game, world, [Buttons()] * 90) == ["flag", "hurt"]
    assert (world.hero.x, world.hero.y) == pytest.approx((59 * 16 + 8, 3 * 16 + 7))


@pytest.mark.parametrize("level", [0, 1])
def test_slimes_keep_to_their_ground_and_away_from_flags(game, world, level):
    rules = game.step.__globals__
    rules["enter_level"](world, level)
    flags = rules["LEVELS"][level].things("Flags")
    for _ in range(100):
        play(game, world, [Buttons()] * 15)
        assert not any(slime.area.overlaps(flag.area) for slime in world.slimes for flag in flags)
        assert all(slime.on_ground for slime in world.slimes)


def test_the_view_counts_gems_and_says_that_it_is_won(game, drive):
    screen = drive(game)
    screen.frames(2)
    world = screen.world
    stand(world, 5, 3)
    screen.frames(5)
    assert "Level 1 · Gems 1" in screen.texts()
    assert not screen.faults_at_every_size()
    game.step.__globals__["enter_level"](world, 1)
    stand(world, 136, 3)
    screen.play_to_the_end()
    assert "Level 2 · Gems 1" in screen.texts()
    assert "YOU WIN" in screen.texts()
