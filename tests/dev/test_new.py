import re

import pytest

from common.core.catalog import find_games
from common.core.errors import UsageError
from common.dev.load import load_game
from common.dev.new.create import new_game
from common.dev.sim.worker import play_match
from common.gfx import Particles
from common.sim import Match, restore, save


@pytest.fixture(autouse=True)
def in_the_users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("template", ["2d", "3d"])
def test_a_template_is_one_short_file_and_a_whole_game(template, tmp_path, drive):
    script = new_game("moon_hop", template)
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "__main__.py",
        "game.toml",
        "moon_hop",
    ]
    assert len(script.read_text().splitlines()) <= 170
    assert [(g.title, g.problem) for g in find_games()][-1] == ("Moon Hop", None)
    game = load_game(script)
    matches = [play_match(game, seed, {}) for seed in range(10)]
    assert all(match["ticks"] < 36_000 for match in matches), "it can be lost"
    assert sum(match["score"] for match in matches) > 60
    world = Match(game, 1, {}).world
    assert restore(save(world), type(world)) == world
    screen = drive(game, demo=True)
    played = []
    screen.app.audio.play = played.append
    while not played:
        screen.frames(draw=False)
    assert {"Stars 1", "Gems 1"} & set(screen.texts())
    assert screen.entities(Particles)[0].count == 36
    screen.play_to_the_end()
    assert "GAME OVER" in screen.texts()


@pytest.mark.parametrize(
    ("name", "objection", "suggestion"),
    [
        ("mine", "is taken", "mine_2"),
        ("MINE", "is taken", "mine_2"),
        ("neon_smash", "is taken", "neon_smash_2"),
        ("My Game!", "is not a name", "my_game"),
        ("3d", "is not a name", "game_3d"),
        ("../up", "is not a name", "up"),
        ("", "is not a name", "my_game"),
        ("__main__", "is not a name", "main"),
        ("ﬁre", "is not a name", "fire"),
        ("class", "is one of Python's keywords", "class_game"),
        ("random", "would shadow the module random", "random_game"),
        ("Random", "would shadow the module random", "random_game"),
        ("numpy", "would shadow the module numpy", "numpy_game"),
        ("common", "would shadow the module common", "common_game"),
        ("x" * 300, "is longer than 40", "x" * 30),
    ],
)
def test_a_bad_name_is_refused_with_one_that_works(tmp_path, name, objection, suggestion):
    (tmp_path / "mine").write_text("precious")
    with pytest.raises(UsageError, match=f"{re.escape(objection)}.*; try {suggestion}$"):
        new_game(name, "2d")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine", "precious")]
    assert new_game(suggestion, "2d").is_file()
