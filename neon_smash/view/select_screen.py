"""The screen on which the fighters and the stage are chosen."""

import random
from functools import partial

from ursina import destroy, time

from common import Session
from common.hud import Button, Column, Drawing, Grid, Hint, Hud, Label, Row
from common.input import InputEvent, Pointer, Press
from neon_smash.picks import LONGEST_NICKNAME, Picks
from neon_smash.rules.cpu import LEVELS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.backing import BackedPanel
from neon_smash.view.cards import Banner, FighterTile, StageTile
from neon_smash.view.controls import Checkbox, Chip, NameField, keyboard_icon, legible
from neon_smash.view.ink import GOLD
from neon_smash.view.letter_board import BACKSPACE, LetterBoard
from neon_smash.view.looks import SEAT_COLORS
from neon_smash.view.page import Page
from neon_smash.view.title import Title

SUBTITLE = "Pick a fighter, a stage, and whether P2 is a CPU. Launch rivals off the arena."
HELP = (
    "{WASD|jump left shield right}: P1's fighter · "
    "{Arrows|2:jump 2:left 2:shield 2:right}: P2's fighter · "
    "Tab: next control · Space: press · Enter: start"
)
STEPS = {"left": (-1, 0), "right": (1, 0), "jump": (0, -1), "shield": (0, 1)}
PAD_STEPS = dict(zip(("pad_left", "pad_right", "pad_up", "pad_down"), STEPS.values(), strict=True))
REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.06  # Seconds, for a held Backspace.


def show_select(session: Session[World]) -> None:
    SelectScreen(session)
    session.audio.music("lobby", 0.4)


class SelectScreen(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.picks = session.recall("picks", Picks()).playable()
        self.choosing = 0  # The seat that a pressed tile goes to.
        self.typing: int | None = None
        self.board: LetterBoard | None = None
        self._erase_in: float | None = None
        self._by_pad = False
        self._characters: list[str] = []
        seats = list(enumerate(SEAT_COLORS))
        self.tabs = [Chip(f"Choose P{s + 1}", partial(self._choose_for, s), c) for s, c in seats]
        self.fields = [NameField(s, c, partial(self._edit, s)) for s, c in seats]
        self.checkbox = Checkbox("CPU opponent", self._switch_cpu)
        self.levels = {n: Chip(n.title(), partial(self._set_level, n), GOLD) for n in LEVELS}
        self.tiles = [FighterTile(kind, partial(self._press_tile, kind)) for kind in ROSTER]
        self.banners = [Banner(0), Banner(1)]
        self.stages = [StageTile(stage, partial(self._set_stage, stage)) for stage in STAGES]
        self.add(Page(self._page()), "wide-tall", (0, 0))
        self._show()

    def _page(self) -> Column:
        names = [
            Row(field, Chip(Drawing(20, 14, keyboard_icon), partial(self._open_board, seat)), gap=3)
            for seat, field in enumerate(self.fields)
        ]
        toolbar = Row(
            Row(*self.tabs, gap=8),
            Row(*names, gap=10, align="centre"),
            Row(self.checkbox, *self.levels.values(), gap=6),
            Chip("Random Fighter + Stage", self._randomise),
            gap=12,
            align="centre",
        )
        actions = Row(
            Button("Swap P1 / P2", self._swap, size=16),
            Button("Start Battle", self._start, primary=True, size=20),
            gap=14,
        )
        tiles = Grid(*self.tiles, narrowest=172, gap=9)
        stages = Grid(*self.stages, narrowest=150, gap=9)
        controls = Column(
            toolbar,
            tiles,
            Grid(*self.banners, narrowest=420, gap=12),
            stages,
            Row(Hint(self.session, HELP, 13, self.theme.muted), actions, align="fill", gap=10),
            gap=13,
        )
        return Column(
            Column(Title(), Label(SUBTITLE, 16, self.theme.muted, align="centre"), gap=0),
            BackedPanel(controls, (15, 15), radius=20, width=1250, border="#3f7dff"),
            gap=12,
        )

    def update(self) -> None:
        while self._characters:  # Repeats and accents, which have no press of their own.
            self._type(self._characters.pop(0))
        if self._erase_in is not None:
            self._erase_in -= time.dt
            if self._erase_in < 0:
                self._erase_in = REPEAT_EVERY
                self._type(BACKSPACE)
        super().update()

    def text_input(self, character: str) -> None:
        """Ursina calls it with what a key types on the player's own layout.

        A frame's characters all come before its key presses, so each waits for its own press.
        """
        if character.isprintable():
            self._characters.append(character)

    def handle(self, event: InputEvent) -> bool:
        self.settle()
        self._by_pad = isinstance(event, Press) and event.pad is not None
        if isinstance(event, Pointer) and event.phase == "down":
            self._stop_typing()
        if not isinstance(event, Press):
            return super().handle(event)
        if event.name == "backspace":
            self._erase_in = REPEAT_AFTER if event.down else None
        if not event.down:
            return False
        if self._characters and (len(event.name) == 1 or event.name == "space"):
            self._type(self._characters.pop(0))
        if self.typing is not None and not self._by_pad:
            self._key_while_typing(event)
        elif event.name in ("enter", "pad_start"):
            self._start()
        elif event.name == "tab":
            self._tab(event)
        elif step := self._grid_step(event):
            self._step_through_grid(*step)
        else:
            self._stop_typing()
            return super().handle(event)
        return True

    def _grid_step(self, press: Press) -> tuple[int, int, int] | None:
        """A seat and a way. Each player's own movement keys walk the grid, as does pad 2."""
        if press.pad is not None:
            return (1, *PAD_STEPS[press.name]) if press.pad and press.name in PAD_STEPS else None
        for seat, table in enumerate(self.session.controls):
            for action, step in STEPS.items():
                if press.name != "space" and press.name in table[action].split():
                    return seat, *step
        return None

    def _key_while_typing(self, press: Press) -> None:
        if press.name == "backspace":
            self._type(BACKSPACE)
        elif press.name in ("enter", "escape", "tab"):
            self._stop_typing()
            if press.name == "tab":
                self._tab(press)

    def _tab(self, press: Press) -> None:
        super().handle(press)
        if isinstance(self.focus, NameField):
            self._edit(self.focus.seat)

    def _step_through_grid(self, seat: int, across: int, down: int) -> None:
        columns = sum(tile.box.y == self.tiles[0].box.y for tile in self.tiles)
        index = list(ROSTER).index(self.picks.fighters[seat]) + across + down * columns
        tile = self.tiles[index % len(self.tiles)]
        self.choosing = seat
        self.focus = tile
        self.focus_on(tile)
        self._press_tile(tile.kind)
        self.session.audio.play("select")

    def _type(self, character: str) -> None:
        if self.typing is None:
            return
        name = self.picks.nicknames[self.typing]
        typed = name[:-1] if character == BACKSPACE else name + character
        if typed != name and len(typed) <= LONGEST_NICKNAME:
            self.picks.nicknames[self.typing] = typed
            self.session.audio.play("key")
            self._refresh()

    def _edit(self, seat: int) -> None:
        if self._by_pad:
            self._open_board(seat)
        else:
            self.typing = seat
            self._refresh()

    def _open_board(self, seat: int) -> None:
        self.typing = seat
        self.board = LetterBoard(self.session, seat, self._type, self._stop_typing)
        self._refresh()

    def _stop_typing(self) -> None:
        if self.board is not None:
            destroy(self.board)
        if self.typing is not None:
            self.typing = self.board = None
            self._refresh()

    def _choose_for(self, seat: int) -> None:
        self.choosing = seat
        self._refresh()

    def _press_tile(self, kind: str) -> None:
        self.picks.fighters[self.choosing] = kind
        self._refresh()

    def _set_stage(self, stage: str) -> None:
        self.picks.stage = stage
        self._refresh()

    def _switch_cpu(self) -> None:
        self.picks.cpu = not self.picks.cpu
        self._refresh()

    def _set_level(self, level: str) -> None:
        self.picks.level, self.picks.cpu = level, True
        self._refresh()

    def _randomise(self) -> None:
        others = [kind for kind in ROSTER if kind != self.picks.fighters[self.choosing]]
        self.picks.fighters[self.choosing] = random.choice(others)
        self._set_stage(random.choice([stage for stage in STAGES if stage != self.picks.stage]))

    def _swap(self) -> None:
        self.picks.fighters.reverse()
        self._refresh()

    def _start(self) -> None:
        self.session.start(self.picks.setup())

    def _refresh(self) -> None:
        self.session.keep("picks", self.picks)
        self._show()

    def _show(self) -> None:
        for seat in (0, 1):
            self.tabs[seat].choose(seat == self.choosing)
            self.fields[seat].show(self.picks.nicknames[seat], seat == self.typing)
            self.banners[seat].show(self.picks.setup())
        self.checkbox.check(self.picks.cpu)
        for level, chip in self.levels.items():
            chip.choose(self.picks.cpu and level == self.picks.level)
        for tile in self.tiles:
            tile.mark([kind == tile.kind for kind in self.picks.fighters])
        for stage in self.stages:
            stage.choose(stage.stage == self.picks.stage)
        if self.board is not None and self.typing is not None:
            self.board.shown.text = legible(self.picks.nicknames[self.typing], self.theme) + "_"
