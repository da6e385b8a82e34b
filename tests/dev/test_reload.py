"""Saving a file, with the window driven a frame at a time."""

import pytest

from common.core.scripts import KIT_FOLDER
from common.dev.live.saves import KitChanged
from common.sim import checksum
from common.storage.folders import Storage
from tests.support.desktop import wait_until


def test_a_number_is_live_at_the_same_tick_of_the_same_match(bench):
    bench.edit("SPEED = 1", "SPEED = 5")
    assert (bench.tick, bench.world.walker.x) == (120, 120)
    bench.frames(10)
    assert "at 170" in bench.texts()


def test_the_view_is_made_again(bench):
    bench.edit('CAPTION = "at"', 'CAPTION = "by"')
    assert "by 120" in bench.texts()
    assert not bench.shows("at 120")


def test_the_worlds_methods_are_the_new_ones(bench):
    bench.edit("Area(self.x, 0, 0.5, 1)", "Area(self.x, 0, 0.5, 7)")
    assert bench.world.walker.hurt_boxes[0].half_height == 7


def test_sounds_are_made_again(bench):
    bench.edit("440, 0.1)}", '440, 0.5), "new": tone("saw", 99, 0.1)}')
    bench.app.audio.play("new")
    assert bench.app.mixer._effects["beep"].voices[0].length() == pytest.approx(0.5, abs=0.01)


def test_music_goes_on_with_its_new_notes(bench):
    bench.app.audio.music("beep")
    bench.edit("440, 0.1)", "440, 9)")
    mixer = bench.app.mixer
    wait_until(lambda: bench.frames() or mixer._effects["beep"].voices[0].length() > 8)
    voice = mixer._effects["beep"].voices[0]
    assert (voice.status(), voice.get_loop()) == (voice.PLAYING, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    age: int = 0", "    age: int = 0\n    coins: int = 3"),
        ("    y: float = 0", "    y: int = 0"),
        ("Walker", "Runner"),
    ],
)
def test_when_the_fields_change_the_match_is_played_again_from_its_buttons(bench, old, new):
    bench.edit("SPEED = 1", "SPEED = 2")
    bench.edit(old, new)
    assert (bench.tick, bench.world.age, bench.world.walker.x) == (120, 120, 240)


def test_a_syntax_error_shows_its_file_and_line_and_the_next_save_carries_on(bench):
    bench.edit("SPEED = 1", "SPEED = = 1")
    bench.frames(30)
    assert {"SyntaxError in __main__.py, line 9", "SPEED = = 1"} <= set(bench.texts())
    assert bench.faults_at_every_size() == []
    bench.keys("F6")
    assert bench.tick == 120
    bench.edit("SPEED = = 1", "SPEED = 3")
    bench.frames(10)
    assert not bench.shows("SyntaxError")
    assert (bench.tick, bench.world.walker.x) == (130, 150)


def test_an_exception_in_the_rules_leaves_no_half_played_tick(bench):
    bench.edit("    world.age += 1\n", "    world.age += 1\n    assert world.age < 137, 'old'\n")
    bench.frames(60)
    assert {"AssertionError in __main__.py, line 37", "old"} <= set(bench.texts())
    bench.edit("< 137", "< 999")
    assert (bench.tick, bench.world.age, bench.world.walker.x) == (136, 136, 136)
    bench.frames(4)
    assert "at 140" in bench.texts()


def test_stepping_back_leaves_an_exception_behind(bench):
    bench.edit("    world.age += 1\n", "    world.age += 1 // (world.age < 125)\n")
    bench.frames(30)
    assert bench.shows("ZeroDivisionError")
    bench.keys("F6")
    assert not bench.shows("ZeroDivisionError")
    assert "at 124" in bench.texts()


def test_the_past_is_as_it_was_played_whatever_has_been_edited_since(bench):
    bench.frames(17)
    bench.edit("SPEED = 1", "SPEED = 5")
    bench.frames(2)
    bench.edit("    world.age += 1\n", "    world.age += 1 // 0\n")
    bench.frames(2)
    seen = [bench.keys("F6") or bench.world.walker.x for _ in range(4)]
    assert (seen, bench.host.error) == ([142, 137, 136, 135], None)


def test_an_exception_in_dev_saves_its_recording_once(workshop, script, tmp_path, capsys):
    bench = workshop(script, storage=Storage(tmp_path, tmp_path))
    bench.edit("    world.age += 1\n", "    world.age += 1 // (world.age < 5)\n")
    bench.frames(30)
    [saved] = (tmp_path / "recordings").iterdir()
    assert str(saved) in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "broken", "heading"),
    [
        ("Hud().add(Label())", "Hud().add(Lable())", "NameError in __main__.py, line 46"),
        ("walker.x:.0f", "walker.w:.0f", "AttributeError in __main__.py, line 49"),
        ("import tone", "import tune", "ImportError in __main__.py, line 4"),
        ('"sine"', '"sign"', "ValueError in __main__.py, line 61"),
        ("setup: World()", "setup: World(1, 2, 3)", "TypeError in __main__.py, line 55"),
        ("\nrun(", "\nprint(", "The game cannot run"),
    ],
)
def test_any_other_mistake_is_survived_too(bench, old, broken, heading):
    bench.edit(old, broken)
    wait_until(lambda: bench.frames(1, 0) or bench.shows(heading), bench.texts)
    bench.edit(broken, old)
    bench.frames(5)
    assert bench.host.error is None
    assert "at 125" in bench.texts()


def test_a_game_that_is_broken_from_the_start_opens_once_it_is_mended(workshop, script):
    script.write_text(script.read_text().replace("SPEED = 1", "SPEED = ("))
    bench = workshop(script)
    assert bench.shows("SyntaxError in __main__.py")
    bench.edit("SPEED = (", "SPEED = 1")
    bench.frames(3)
    assert "at 0" in bench.texts()


def test_other_modules_and_data_files_reload_even_within_one_second(workshop, script):
    (tuning := script.with_name("counter_tuning.py")).write_text("PACE = 1")
    (words := script.with_name("words.txt")).write_text("at")
    source = script.read_text().replace("SPEED = 1", "from counter_tuning import PACE as SPEED")
    script.write_text(source.replace('"at"', f"open({str(words)!r}).read()"))
    bench = workshop(script, demo=True)
    for pace in (2, 3):
        bench.edit(f"= {pace - 1}", f"= {pace}", tuning)
        bench.frames(10)
    bench.edit("at", "by", words)
    assert "by 50" in bench.texts()


def test_a_broken_file_halts_the_game_until_it_is_mended(bench):
    (later := bench.script.with_name("later.py")).write_text("x = 1")
    bench.edit("x = 1", "x = 1 +", later)
    bench.edit("SPEED = 1", "SPEED = 2")
    assert bench.shows("SyntaxError in later.py, line 1")
    bench.edit("1 +", "2", later)
    assert bench.host.error is None


def test_a_change_to_the_kit_asks_for_a_new_process(bench):
    with pytest.raises(KitChanged):
        bench.host.reload({KIT_FOLDER / "gone.py"})


def test_fifty_reloads_leave_nothing_behind(bench):
    def counts():
        bench.frames(2, 0)
        return bench.base.render.count_num_descendants(), len(bench.texts()), checksum(bench.world)

    before = counts()
    for _ in range(50):
        bench.edit("SPEED", "SPEED")
    assert counts() == before
