"""A view that follows its world through a rewind."""

import pytest

from common.dev.new.create import new_game
from common.engine import ursina
from common.gfx import Particles
from tests.support.workshop import rewrite

FOLLOWS = "view=View, follows_jumps=True,"


def view_of(bench):
    [view] = (entity for entity in ursina.scene.entities if entity and hasattr(entity, "session"))
    return view


@pytest.mark.parametrize("follows", [True, False])
def test_a_view_is_made_again_only_if_it_cannot_follow(workshop, script, follows):
    rewrite(script, "view=View,", f"view=View, follows_jumps={follows},")
    bench = workshop(script, demo=True)
    bench.frames(120)
    view = view_of(bench)
    jumps = []
    view.on_jump = lambda: jumps.append(bench.app.match.tick)
    bench.keys("Shift+F6")
    assert "at 60" in bench.texts()
    assert (view_of(bench) is view, jumps) == (follows, [60] if follows else [])


def test_winding_back_from_the_ending_takes_it_away(workshop, script):
    rewrite(script, "view=View,", FOLLOWS)
    rewrite(script, "over=False", "over=world.age > 100")
    bench = workshop(script, demo=True)
    bench.frames(120)
    assert bench.shows("GAME OVER")
    bench.keys("Shift+F6")
    assert not bench.shows("GAME OVER")
    bench.keys("F5")
    bench.frames(60)
    assert bench.shows("GAME OVER")


@pytest.mark.parametrize("template", ["2d", "3d"])
def test_a_template_after_a_jump_looks_as_if_it_were_made_afresh(
    workshop, template, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    bench = workshop(new_game("comet", template), demo=True)
    while bench.world.score < 2:
        bench.frames()
    view = view_of(bench)
    bench.source.held = True
    bench.source.seek(5)
    bench.frames(3, 0, draw=True)
    followed = bench.last_picture()
    assert (view_of(bench) is view, bench.entities(Particles)[0].count) == (True, 0)
    bench.app.rebuild_view()
    bench.frames(3, 0, draw=True)
    assert bench.last_picture().tobytes() == followed.tobytes()
