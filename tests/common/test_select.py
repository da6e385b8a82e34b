"""Select screens, batches and touch layouts, on a game that has only the kit's pieces."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from common import Picks, hud
from common.engine import ursina
from common.input import Pointer, Press
from common.storage.folders import Storage
from tests.support.tiny_game import GAME

NAMES = ("ann", "bo", "cy", "di", "ed", "flo")


class Select(hud.SelectScreen):
    def __init__(self, session):
        usual = {"p1": "ann", "p2": "bo", "nickname": ""}
        super().__init__(session, Picks(session, usual, offers={"p1": NAMES, "p2": NAMES}))
        cards = [hud.Card(name, self.face(name), partial(self.pick, "p1")) for name in NAMES]
        self.grid = hud.CardGrid(cards, hud.Cells(380), hud.Cells(400), narrow_under=700)
        self.offer(self.grid, "p1", "p2")
        self.add(hud.FooterPage(self.grid, hud.Label("footer")), "wide-tall", (0, 0))
        self.refresh()

    @staticmethod
    def face(name):
        picture = hud.Picture(None, aspect=2)
        return hud.CardFace(picture, hud.Label(name), sideways_from=440, side_width=80)

    def handle(self, event):
        if isinstance(event, Press) and event.down:
            for seat, across, down in self.steps_of(event):
                self.move(f"p{seat + 1}", across, down)
        return super().handle(event)


@pytest.fixture
def select(drive, tmp_path):
    def open_it():
        screen = drive(replace(GAME, menu=Select), Storage(tmp_path, tmp_path))
        return screen, screen.entities(Select)[0]

    return open_it


def marks(menu):
    return {card.choice: card.marks for card in menu.grid.cards if card.marks}


def test_each_seat_walks_the_grid_and_the_picks_start_the_match_and_are_kept(select):
    screen, menu = select()
    screen.tap("a", "arrow_left", "arrow_left")
    assert marks(menu) == {"flo": ("p1", "p2")}
    screen.click("cy")
    screen.tap("enter")
    assert (screen.app.match.setup["p1"], screen.app.match.setup["p2"]) == ("cy", "flo")
    assert marks(select()[1]) == {"cy": ("p1",), "flo": ("p2",)}


def test_a_step_down_is_a_row_however_the_grid_has_reflowed(select):
    screen, menu = select()
    assert menu.grid.beside("ann", 0, 1).choice == "di"
    assert screen.faults_at_every_size() == []
    assert menu.grid.beside("ann", 0, 1).choice == "bo"
    face = menu.grid.cards[0].children[0]
    assert face.words.box.x > face.picture.box.x + 80


@pytest.mark.parametrize("kept", [{"p1": "gone", "p2": "ed"}, {"p1": [1], "p2": "ed", "x": "y"}])
def test_a_kept_pick_that_is_no_longer_offered_gives_way_to_the_usual(kept):
    records = Storage().records("game")
    records.keep("picks", kept)
    picks = Picks(records, {"p1": "ann", "p2": "bo"}, {"p1": NAMES, "p2": NAMES})
    assert picks == {"p1": "ann", "p2": "ed"}
    picks.shuffle("p1")
    picks.step("p2", 2)
    assert picks["p1"] != "ann" and picks["p2"] == "ann"
    shuffled = picks["p1"]
    picks.swap("p1", "p2")
    assert picks == {"p1": "ann", "p2": shuffled}


def test_batched_widgets_are_one_mesh_and_look_the_same(drive):
    def shown(wrap):
        screen = drive(GAME, size=(400, 400))
        bars = [hud.batched(hud.Bar(("#ff0000", "#00ff00"))) for _ in range(4)]
        root = hud.Hud()
        root.add(wrap(hud.batched(hud.Panel(hud.Column(*bars)))))
        screen.frames(2)
        bars[1].value = 0.5
        bars[2].visible = False
        screen.frames(1)
        meshes = [node for node in root.find_all_matches("**/+GeomNode") if not node.is_hidden()]
        return len(meshes), screen.picture()

    (apart, expected), (together, seen) = shown(hud.Widget), shown(hud.Batch)
    assert (apart, together) == (4, 1)
    assert np.abs(np.asarray(seen, int) - np.asarray(expected, int)).max() <= 2


def test_a_touch_layout_is_laid_out_only_once_it_is_wanted(drive):
    screen = drive(GAME)
    jump = hud.RoundButton("jump", "HOP")
    layout = hud.TouchLayout(screen.app, left=[[hud.Stick()]], right=[[jump]])
    screen.frames(2, draw=False)
    assert jump.box.width == 0
    screen.app.preferences.change("touch", True)
    screen.frames(2, draw=False)
    assert jump.box == (1192, 632, 72, 72)
    screen.send(Pointer("down", *screen.pixel(jump)))
    assert screen.world.jumps == [1, 0]
    ursina.destroy(layout)
