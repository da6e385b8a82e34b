"""A row says all that an enemy does, and its cast file all that it looks and sounds like."""

import ast
from collections import Counter
from dataclasses import replace

import pytest

from blade_rush.game import GAME
from blade_rush.rules.bodies import distance
from blade_rush.rules.events import Arrived, PhaseChanged, Struck
from blade_rush.rules.roster import ROSTER, Entrance, Phase
from blade_rush.rules.step import new_world
from blade_rush.rules.waves import bosses_of, crowd_of
from blade_rush.view.cast import CAST
from blade_rush.view.look import check_look
from common import UsageError
from tests.blade_rush.arena import arena, dummy, hunter, of, run, tap
from tests.support.desktop import ROOT


@pytest.fixture
def enlist(monkeypatch):
    return lambda key, like, **own: monkeypatch.setitem(ROSTER, key, replace(ROSTER[like], **own))


def test_the_waves_are_as_they_were_released():
    for wave in range(1, 100):
        wanted = (["warden"], 2 + wave // 3) if wave % 3 == 0 else ([], 2 + wave * 2)
        assert (bosses_of(wave), crowd_of(wave)) == (wanted[0], ["grunt"] * wanted[1])


def test_a_row_says_which_waves_it_joins_and_with_no_escort_it_sits_out_boss_waves(enlist):
    enlist("imp", "grunt", entrance=Entrance(first_wave=4, every=2, count=lambda wave: wave // 2))
    counts = [crowd_of(wave).count("imp") for wave in range(1, 11)]
    assert counts == [0, 0, 0, 2, 0, 0, 0, 4, 0, 5]


def test_a_large_wave_mixes_its_kinds_from_the_start_and_all_of_them_enter(enlist):
    enlist("imp", "grunt", entrance=Entrance(first_wave=1, every=1, count=lambda wave: 10))
    world = new_world(1, {"wave": 14})
    entered = Counter(enemy.kind for enemy in world.enemies)
    assert entered == {"grunt": 18, "imp": 6}
    world.enemies.clear()
    entered.update(arrival.key for arrival in of(Arrived, run(world, 20)))
    assert (entered, world.waiting) == ({"grunt": 30, "imp": 10}, 0)


def test_a_new_boss_gets_the_escort_and_two_in_one_wave_stand_apart(enlist):
    enlist("queen", "warden", entrance=Entrance(first_wave=5, every=5, count=lambda wave: 1))
    assert (bosses_of(5), crowd_of(5)) == (["queen"], ["grunt"] * 3)
    warden, queen, *_ = new_world(1, {"wave": 15}).enemies
    assert (warden.kind, queen.kind) == ("warden", "queen")
    assert distance(warden, queen) > 4


def test_a_row_may_have_any_number_of_phases(enlist):
    phases = [Phase(speed=2, blow="slam", begins_at=share) for share in (1, 0.95, 0.9)]
    enlist("queen", "warden", phases=tuple(phases))
    world = arena(dummy(4, kind="queen", health=100))
    changes = [len(of(PhaseChanged, tap(world, "gun", then=15))) for _ in range(3)]
    assert (changes, world.boss.phase) == ([1, 1, 0], 3)


def test_one_who_is_no_boss_may_throw_orbs(enlist):
    enlist("caster", "grunt", phases=(Phase(speed=1, blow="swipe", volley="volley"),))
    world = arena(hunter(9, kind="caster"))
    assert [strike.attack for strike in of(Struck, run(world, 110))] == ["volley"]
    assert len(world.orbs) == 5


def test_a_look_that_lacks_what_its_row_needs_says_what():
    with pytest.raises(UsageError, match=r"queen.py lacks attacks\['fast_slam'\], .*phase_change"):
        check_look("queen", CAST["grunt"], ROSTER["warden"])


def test_every_sound_that_a_look_names_is_in_its_voice():
    sounds = GAME.sounds()
    for key, look in CAST.items():
        blasts = [look.death, look.phase_change, *(each.blast for each in look.attacks.values())]
        names = {blast.sound for blast in blasts if blast}
        names |= {attack.warning for attack in look.attacks.values()}
        assert {f"{key}.{name}" for name in names} <= sounds.keys()


def test_no_file_but_the_roster_names_an_enemy():
    naming = {
        path.name
        for path in (ROOT / "blade_rush").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ROSTER
    }
    assert naming == {"roster.py"}
