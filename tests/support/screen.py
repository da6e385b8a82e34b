"""A game running in the tests' own window, with ways to work it and to read it."""

import gc
import random
from itertools import combinations

from panda3d.core import WindowProperties

from common.app.screens.toast import Toast
from common.dev.driver import Driver
from common.dev.inspector.overlays import Overlay
from common.engine import ursina
from common.hud import Hud, Label, Modal, Pressable, RoundButton, Scroll, Stick
from common.hud.widget import Box
from common.input import Pointer, Press
from common.input.devices import devices
from common.sim import ticks
from tests.support.desktop import wait_until
from tests.support.pads import XBOX, VirtualPad

SIZES = [(1280, 720), (1920, 1080), (2560, 1080), (800, 600), (480, 800)]


class Screen(Driver):
    _pads = ()

    def __init__(self, game, flags, window, storage, source=None):
        random.seed(flags.seed)  # Sparks and shake, too, are the same in every run.
        gc.freeze()  # As a running game has, and closing the last one has undone.
        super().__init__(game, flags, window, storage, source)
        self.resize(*flags.size)

    def close(self):
        self.unplug_all()
        self.app.close()

    @property
    def world(self):
        return self.app.world

    def run(self, seconds):
        self.frames(ticks(seconds), draw=False)

    def play_to_the_end(self):
        """The seats must be CPUs'. It skips the drawing, and stops with the ending on show."""
        while not self.app.match.outcome.over:
            assert self.app.match.tick < ticks(1800), "the match does not end"
            self.app.match.advance()
        self.run(1.5)

    def resize(self, width, height):
        self.base.win.request_properties(WindowProperties(size=(width, height), origin=(0, 0)))
        wait_until(lambda: self.frames(1, 0, draw=False) or self.base.win.size == (width, height))
        self.frames(2, 0, draw=False)

    def send(self, *events):
        for event in events:
            devices().send(event)
        self.frames(2, draw=False)

    def tap(self, *keys):
        """Keys have Panda's names: a, enter, space, arrow_left, escape."""
        for key in keys:
            self.send(Press(key), Press(key, down=False))

    def pixel(self, widget):
        return [length * widget.hud.unit for length in widget.box.centre]

    def click(self, target):
        """On a widget, or on the topmost label with this text."""
        widget = self.label(target) if isinstance(target, str) else target
        self.send(Pointer("down", *self.pixel(widget)), Pointer("up", *self.pixel(widget)))

    def plug_in(self, product=XBOX):
        self._pads += (VirtualPad(product),)
        devices().pads.seat_new_pads()  # So that it can be pressed before the next frame.
        return self._pads[-1]

    def unplug(self, pad):
        self._pads = tuple(other for other in self._pads if other is not pad)
        pad.pull_out()
        self.frames(2, draw=False)

    def unplug_all(self):
        """And forget what the player last used."""
        for pad in self._pads:
            self.unplug(pad)
        devices().pad_make = "xbox"
        devices().touched = False

    def entities(self, kind):
        return [e for e in ursina.scene.entities if e and isinstance(e, kind)]

    def widgets(self, kind):
        huds = [hud for hud in self.entities(Hud) if hud.enabled and not hud.is_hidden()]
        return [widget for hud in huds for widget in hud.widgets() if isinstance(widget, kind)]

    def label(self, text):
        labels = [label for label in self.widgets(Label) if label.text == text]
        assert labels, f"{text!r} is not among {self.texts()}"
        return labels[-1]

    def text_nodes(self):
        roots = (ursina.camera.ui, self.base.render)
        paths = (path for root in roots for path in root.find_all_matches("**/+TextNode"))
        return [path.node() for path in paths if not path.is_hidden()]

    def texts(self):
        return [node.get_wtext() for node in self.text_nodes() if node.get_wtext()]

    def missing_glyphs(self):
        return {
            (letter, node.get_wtext())
            for node in self.text_nodes()
            for letter in node.get_wtext().replace("\n", "")
            if letter != " " and not node.has_exact_character(letter)
        }

    def layout_faults(self):
        """Text and controls that are too small, cut off or on top of each other."""
        faults = []
        things = self.widgets(Label | Pressable | RoundButton | Stick)
        boxes = {thing: _ink(thing) for thing in things if getattr(thing, "text", True)}
        for thing, box in boxes.items():
            scrolls = any(isinstance(up, Scroll) for up in _ancestors(thing))
            for room in (thing.hud.area, *(up.box for up in _ancestors(thing))):
                spare = room.inset(-1.5, -1e9 if scrolls else -1.5)
                if not (
                    spare.holds(box.x, box.y) and spare.holds(box.x + box.width, box.y + box.height)
                ):
                    faults.append(f"{_name(thing)} sticks out")
            if isinstance(thing, Label) and thing.text_node.get_font().get_pixels_per_unit() < 12:
                faults.append(f"{_name(thing)} is under 12 px")
        for a, b in combinations(boxes, 2):
            covered = a.hud is not b.hud and any(
                isinstance(w.hud, Modal | Toast | Overlay) for w in (a, b)
            )
            nested = a in _ancestors(b) or b in _ancestors(a)
            if not covered and not nested and _overlap(_seen(a, boxes[a]), _seen(b, boxes[b])):
                faults.append(f"{_name(a)} overlaps {_name(b)}")
        return faults

    def faults_at_every_size(self):
        faults = []
        for size in SIZES:
            self.resize(*size)
            faults += [f"{size}: {fault}" for fault in self.layout_faults()]
        return faults + [f"no glyph for {missing}" for missing in self.missing_glyphs()]


def _ancestors(widget):
    return [widget.parent, *_ancestors(widget.parent)] if widget.parent else []


def _name(widget):
    labels = [inner.text for inner in widget.walk() if isinstance(inner, Label)]
    return f"{type(widget).__name__} {labels[:1]}"


def _ink(widget):
    """The box that a label's text really covers."""
    if not isinstance(widget, Label):
        return widget.box
    node, glyphs = widget.text_node, widget.node.find("+TextNode")
    width, height = node.get_width() * glyphs.get_sx(), node.get_num_rows() * glyphs.get_sx()
    x = widget.box.x + glyphs.get_x() + node.get_left() * glyphs.get_sx()
    return Box(x, widget.box.centre[1] - height / 2, width, height)


def _seen(widget, box):
    """The part of a box that is not scrolled out of sight."""
    for scroll in (up.box for up in _ancestors(widget) if isinstance(up, Scroll)):
        top, bottom = max(box.y, scroll.y), min(box.y + box.height, scroll.y + scroll.height)
        box = Box(box.x, top, box.width, bottom - top)
    return box


def _overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return across > 1 and down > 1
