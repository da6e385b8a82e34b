"""ERROR popups. They open one by one, and only between the top bar and the pad."""

from functools import cache

from common import Session
from common.gfx import Shape
from common.hud import Box, Hud, Label, Size, Widget
from common.sim import DT
from retro_rumble.rules.world import Fighter, World
from retro_rumble.view.acts import LENGTH
from retro_rumble.view.announcer import ROOM_BETWEEN_CONTROLS
from retro_rumble.view.blocks import Blocks, disc, pixels
from retro_rumble.view.cast import CAST
from retro_rumble.view.finisher import show_time
from retro_rumble.view.hud import TopBar
from retro_rumble.view.palette import RED, WHITE
from retro_rumble.view.shot_looks import SHOT_LOOKS

MESSAGES = (
    "Ally not found.",
    "Trust has crashed.",
    "Too much rumble.",
    "Dodge.exe is missing.",
    "Out of excuses.",
    "Friend list corrupt.",
    "Mercy is read-only.",
    "Pixels are leaking.",
)
WIDTH = 214
HEIGHT = 96
TITLE = 22
# Shares of the free room. The sides fill first, and leave the fighters in view.
PLACES = (
    (0.03, 0.02), (0.97, 0.1), (0.1, 0.98), (0.92, 1.0), (0.0, 0.5), (1.0, 0.55), (0.28, 0.0),
    (0.72, 0.03),
)  # fmt: skip
PAD_ROOM = 165
BANNER_ROOM = 96
STORM_GAP = 0.1
STORM_SECONDS = 1.5
FINISHER_GAP = 0.4
IN_A_FINISHER, IN_A_NARROW_ONE = 6, 2  # More would hide the betrayal.
CROSS = pixels("#...# .#.#. ..#.. .#.#. #...#")


def opens_popups(fighter: Fighter) -> bool:
    shots = [SHOT_LOOKS[move.casts] for move in fighter.character.moves if move.casts]
    return CAST[fighter.key].finisher.opens_popups or any(shot.opens_popups for shot in shots)


def _bevel(window: Blocks, x: float, y: float, width: float, height: float) -> None:
    window.flat((x, y), width, height, "#55555f").flat((x - 1, y + 1), width - 2, height - 2, WHITE)
    window.flat((x, y), width - 4, height - 4, "#c3c3cb")


@cache
def window_art() -> Shape:
    x, y, top = WIDTH / 2, HEIGHT / 2, HEIGHT - 4 - TITLE / 2
    window = Blocks().flat((x + 4, y - 4), WIDTH, HEIGHT, "#000000")
    _bevel(window, x, y, WIDTH, HEIGHT)
    window.flat((x, top), WIDTH - 8, TITLE, "#1c50e0", "#0a1c9c")
    _bevel(window, x, 16, 62, 18)
    _bevel(window, WIDTH - 16, top, 16, 16)
    window.sprite(CROSS, "#101018", (WIDTH - 16, top), 2)
    window.sprite(pixels("###.#.# #.#.#.# #.#.##. #.#.#.# ###.#.#"), "#101018", (x, 16), 2)
    return window.sprite(disc(5, "#"), RED, (26, 48), 3).sprite(CROSS, WHITE, (26, 48), 3).shape()


class Popup(Widget):
    def __init__(self, message: str) -> None:
        self.title = Label("ERROR", 12, WHITE, title=True)
        self.message = Label(message, 12, "#101018", title=True)
        super().__init__(self.title, self.message)

    def measure(self, width: float) -> Size:
        return WIDTH, HEIGHT

    def arrange(self, box: Box) -> None:
        self.title.place(Box(box.x + 9, box.y + 4, 120, TITLE))
        self.message.place(Box(box.x + 48, box.y + TITLE + 8, WIDTH - 52, 38))

    def paint(self, width: float, height: float) -> Shape:
        return window_art()


class ErrorStorm(Hud):
    def __init__(self, session: Session[World], bar: TopBar) -> None:
        super().__init__(session.theme)
        self.session = session
        self.bar = bar
        self.popups = [self.add(Popup(message)) for message in MESSAGES]
        for popup in self.popups:
            popup.visible = False
        self.on_jump()

    def on_jump(self) -> None:
        self._began = -STORM_SECONDS

    def update(self) -> None:
        wanted = self._count(self.session.world)
        if wanted <= 0 and not self.popups[0].visible:
            return
        self.settle()
        taken: list[Box] = []
        for n, popup in enumerate(self.popups):
            popup.visible = n < wanted and not any(_overlap(self._box(n), box) for box in taken)
            if popup.visible:
                taken.append(self._box(n))
        self.settle()
        for n, popup in enumerate(self.popups):
            if popup.visible and popup.box != self._box(n):
                popup.place(self._box(n))

    def _box(self, n: int) -> Box:
        top = self.bar.box.height + (BANNER_ROOM if self.area.width < ROOM_BETWEEN_CONTROLS else 10)
        across, down = PLACES[n]
        spare_x, spare_y = self.area.width - WIDTH - 24, self.area.height - top - PAD_ROOM - HEIGHT
        return Box(12 + spare_x * across, top + max(0, spare_y) * down, WIDTH, HEIGHT)

    def _count(self, world: World) -> float:
        if world.phase != "fight":
            time = show_time(world)
            finisher = CAST[world.fighters[world.winner].key].finisher
            most = IN_A_FINISHER if self.area.width >= ROOM_BETWEEN_CONTROLS else IN_A_NARROW_ONE
            showing = finisher.opens_popups and time < LENGTH + 0.4
            return min(most, time / FINISHER_GAP) if showing else 0
        since = self.session.time - self._began
        for shot in world.shots:
            if since > STORM_SECONDS and SHOT_LOOKS[shot.kind].opens_popups:
                since = max(0, shot.age) * DT
                self._began = self.session.time - since
        return since / STORM_GAP + 0.1 if since < STORM_SECONDS else 0


def _overlap(one: Box, other: Box) -> bool:
    return abs(one.x - other.x) < WIDTH and abs(one.y - other.y) < HEIGHT
