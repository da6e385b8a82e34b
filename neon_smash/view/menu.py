"""The screen on which the fighters and the stage are chosen."""

from functools import partial

from common import Session, hud, later
from common.engine import ursina
from common.gfx import CLEAR
from common.input import InputEvent, Pointer, Press
from common.sim import NO_CPU, Setup
from neon_smash.picks import FIGHTER_KEYS, LONGEST_NICKNAME, NAME_KEYS, open_picks
from neon_smash.rules.cpu import LEVELS
from neon_smash.rules.options import DUMMY
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World
from neon_smash.view.cards import Banner, FighterTile, StageTile
from neon_smash.view.icons import globe_icon, party_icon, target_icon
from neon_smash.view.marks import crown
from neon_smash.view.nicknames import BACKSPACE, LetterBoard, NameField, keyboard_icon
from neon_smash.view.page import Page
from neon_smash.view.palette import CYAN, GOLD, MINT, PINK, SEAT_COLORS
from neon_smash.view.widgets import Checkbox, Chip, ModeButton, Title

SUBTITLE = "Pick a fighter, a stage, and whether P2 is a CPU. Launch rivals off the arena."
HELP = (
    "{WASD|key:jump key:left key:shield key:right}: P1's fighter · "
    "{Arrows|key2:jump key2:left key2:shield key2:right}: P2's fighter\n"
    "{Tab|=pad_left =pad_up}: next control · {Space|=pad_a}: press · {Enter|=pad_start}: start"
)
HELP_WIDTH = 310
STEPS = {"left": (-1, 0), "right": (1, 0), "jump": (0, -1), "shield": (0, 1)}
PARTY_PAGE = later("neon_smash.view.party:PartyScreen")
REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.06  # Seconds, for a held Backspace.


def show_menu(session: Session[World]) -> None:
    Menu(session)
    session.audio.music("lobby", 0.4)


class Menu(hud.SelectScreen[World]):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session, open_picks(session))
        self.choosing = 0  # The seat that a pressed tile goes to.
        self.typing: int | None = None
        self.board: LetterBoard | None = None
        self._erase_in: float | None = None
        self._by_pad = False
        self._typed: list[str] = []
        self.tabs = [
            Chip(f"Choose P{seat + 1}", partial(self._choose_for, seat), color)
            for seat, color in enumerate(SEAT_COLORS[:2])
        ]
        self.fields = [NameField(seat, partial(self._edit, seat)) for seat in (0, 1)]
        self.checkbox = Checkbox("CPU opponent", self._switch_cpu)
        self.levels = {
            key: Chip(key.title(), partial(self._set_level, key), GOLD) for key in LEVELS
        }
        self.tiles = [FighterTile(key, self._press_tile) for key in ROSTER]
        self.banners = [Banner(0), Banner(1)]
        self.stages = [StageTile(key, partial(self.pick, "stage")) for key in STAGES]
        self.modes = {
            "1": ModeButton("Arcade", "1", crown().scaled(0.33), GOLD, self._start_the_ladder),
            "2": ModeButton("Party", "2", party_icon(), PINK, partial(session.show, PARTY_PAGE)),
            "3": ModeButton("Training", "3", target_icon(MINT), MINT, self._start_training),
            "4": ModeButton("Online", "4", globe_icon(CYAN), CYAN, session.go_online),
        }
        self.add(Page(self._page()), "wide-tall", (0, 0))
        self._show_picks()

    def _page(self) -> hud.Column:
        names = []
        for seat, field in enumerate(self.fields):
            opener = Chip(hud.Drawing(20, 14, keyboard_icon), partial(self._open_board, seat))
            names.append(hud.Row(field, opener, gap=3))
        toolbar = hud.Row(
            hud.Row(*self.tabs, gap=8),
            hud.Row(*names, gap=10, align="centre"),
            hud.Row(self.checkbox, *self.levels.values(), gap=6),
            Chip("Random Fighter + Stage", self._randomise),
            gap=12,
            align="centre",
        )
        actions = hud.Row(
            hud.Button("Swap P1 / P2", self._swap, size=16),
            hud.Button("Start Battle", self.start, primary=True, size=20),
            gap=14,
        )
        modes = hud.Row(*self.modes.values(), gap=10)
        keys = hud.Hint(self.session, HELP, 13, self.theme.muted, align="centre")
        help_line = hud.Panel(keys, (0, 0), width=HELP_WIDTH, fill=CLEAR, border=CLEAR)
        controls = hud.Column(
            toolbar,
            self.offer(hud.CardGrid(self.tiles, hud.Cells(narrowest=172, gap=9)), *FIGHTER_KEYS),
            hud.Grid(*self.banners, narrowest=420, gap=12),
            self.offer(hud.CardGrid(self.stages, hud.Cells(narrowest=150, gap=9)), "stage"),
            hud.Row(modes, help_line, actions, align="fill", gap=10),
            gap=13,
        )
        return hud.Column(
            hud.Column(Title(), hud.Label(SUBTITLE, 16, self.theme.muted, align="centre"), gap=0),
            hud.batched(hud.Panel(controls, (15, 15), radius=20, width=1250, border="#3f7dff")),
            gap=12,
        )

    def update(self) -> None:
        while self._typed:  # Repeats and accents, which have no press of their own.
            self._type(self._typed.pop(0))
        if self._erase_in is not None:
            self._erase_in -= ursina.time.dt
            if self._erase_in < 0:
                self._erase_in = REPEAT_EVERY
                self._type(BACKSPACE)
        super().update()

    def text_input(self, letter: str) -> None:
        """Ursina calls it with what a key types on the player's own layout.

        A frame's letters all come before its key presses, so each waits for its own press.
        """
        if letter.isprintable():
            self._typed.append(letter)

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
        if self._typed and (len(event.name) == 1 or event.name == "space"):
            self._type(self._typed.pop(0))
        if self.typing is not None and not self._by_pad:
            self._key_while_typing(event)
        elif event.name == "tab":
            self._tab(event)
        elif step := self._grid_step(event):
            self._step_through_grid(*step)
        elif event.name in self.modes:
            self.session.audio.play("menu_confirm")
            self.modes[event.name].on_press()
        else:
            self._stop_typing()
            return super().handle(event)
        return True

    def _grid_step(self, press: Press) -> tuple[int, int, int] | None:
        """A seat and a way. Each player's own movement keys walk the grid, as does pad 2."""
        if press.pad is None:
            steps = [step for step in self.steps_of(press, STEPS) if step[0] < len(FIGHTER_KEYS)]
            return steps[0] if steps and press.name not in ("space", "enter") else None
        if self.session.seat_of(press.pad) != 0 and press.name in hud.DIRECTIONS:
            return 1, *hud.DIRECTIONS[press.name]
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
        self.choosing = seat
        self.focus = self.move(FIGHTER_KEYS[seat], across, down)
        self.session.audio.play("select")

    def _type(self, letter: str) -> None:
        if self.typing is None:
            return
        key = NAME_KEYS[self.typing]
        name = self.picks[key][:-1] if letter == BACKSPACE else self.picks[key] + letter
        if name != self.picks[key] and len(name) <= LONGEST_NICKNAME:
            self.session.audio.play("key")
            self.pick(key, name)

    def _edit(self, seat: int) -> None:
        if self._by_pad:
            self._open_board(seat)
        else:
            self.typing = seat
            self.refresh()

    def _open_board(self, seat: int) -> None:
        self.typing = seat
        self.board = LetterBoard(self.session, seat, self._type, self._stop_typing)
        self.refresh()

    def _stop_typing(self) -> None:
        if self.board is not None:
            ursina.destroy(self.board)
        if self.typing is not None:
            self.typing = self.board = None
            self.refresh()

    def _choose_for(self, seat: int) -> None:
        self.choosing = seat
        self.refresh()

    def _press_tile(self, key: str) -> None:
        self.pick(FIGHTER_KEYS[self.choosing], key)

    def _switch_cpu(self) -> None:
        self.pick("cpu", self.picks["level"] if self.picks["cpu"] == NO_CPU else NO_CPU)

    def _set_level(self, level: str) -> None:
        self.picks["level"] = level
        self.pick("cpu", level)

    def _randomise(self) -> None:
        self.picks.shuffle(FIGHTER_KEYS[self.choosing])
        self.picks.shuffle("stage")
        self.refresh()

    def _swap(self) -> None:
        self.picks.swap(*FIGHTER_KEYS)
        self.refresh()

    def _start_the_ladder(self) -> None:
        self.session.start({"mode": "ladder", "p1": self.picks["p1"], "name1": self.picks["name1"]})

    def _start_training(self) -> None:
        self.session.start({**self.setup(), "cpu": DUMMY, "name2": "Dummy"})

    def setup(self) -> Setup:
        return {key: choice for key, choice in self.picks.items() if key != "level"}

    def refresh(self) -> None:
        self.picks.keep()
        self._show_picks()

    def _show_picks(self) -> None:
        super().refresh()
        for seat, key in enumerate(NAME_KEYS):
            self.tabs[seat].choose(seat == self.choosing)
            self.fields[seat].show(self.picks[key], typing=seat == self.typing)
            self.banners[seat].show(self.picks)
        self.checkbox.check(self.picks["cpu"] != NO_CPU)
        for level, chip in self.levels.items():
            chip.choose(level == self.picks["cpu"])
        if self.board is not None and self.typing is not None:
            name = self.picks[NAME_KEYS[self.typing]]
            self.board.shown.text = hud.legible(name, self.theme.body_font) + "_"
