"""Over the fight: health, the clock, round markers, the calls, combos and the training read-out."""

from typing import NamedTuple

from common import Session, hud
from common.gfx import EMPTY, Shape, ease, fade, gradient, polygon, strip
from common.hud import Box, Column, Hud, Label, Panel, Readout, Size, Widget
from common.sim import ticks
from rumble_row.rules import tuning
from rumble_row.rules.events import Event, Hit, Swung
from rumble_row.rules.training import ORDERS
from rumble_row.rules.world import Fighter, Phase, World
from rumble_row.view.cast import CAST
from rumble_row.view.palette import GOLD, INK, SEAT_COLORS, TEXT
from rumble_row.view.widgets import HealthBar, RoundMarkers, slanted

CLOCK_WIDTH = 88
TOP_HEIGHT = 84
WIDEST = 1400
CALL_LIFT = 170  # Empty room under a call, which keeps it off the fighters' faces.
HURRY = 10  # Seconds.
SHOUT_SECONDS = 1.1
DUMMY_HINT = "{Tab|next_dummy} or {Back|pad:next_dummy} changes it"


class Call(NamedTuple):
    words: str
    color: str
    lasts: int  # Ticks.


CALLS = {
    Phase.CALL: Call("ROUND {round}", TEXT, lasts=tuning.ROUND_CALL + 3),
    Phase.FIGHT: Call("FIGHT!", GOLD, lasts=tuning.FIGHT_CALL),
    Phase.KO: Call("KO!", "#ff5468", lasts=ticks(seconds=1.6)),
    Phase.TIME: Call("TIME!", "#7fd8ff", lasts=ticks(seconds=1.6)),
    Phase.OVER: Call("", TEXT, lasts=0),
}


class Side(Widget):
    """One player's name, health, points and round markers. P2's mirrors P1's."""

    def __init__(self, seat: int, fighter: Fighter) -> None:
        self.seat = seat
        self.bar = HealthBar(seat, fighter.health / fighter.character.health)
        name = f"P{seat + 1}  {fighter.character.name}"
        self.name = Label(name, 21, title=True, shrink=True, align="end" if seat else "start")
        self.points = Readout(
            size=17, color="#ffffff", title=True, align="start" if seat else "end"
        )
        self.markers = RoundMarkers(seat, tuning.ROUNDS_TO_WIN)
        super().__init__(self.bar, self.name, self.points, self.markers)

    def arrange(self, box: Box) -> None:
        def put(widget: Widget, outer: float, y: float, width: float, height: float) -> None:
            x = box.width - outer - width if self.seat else outer
            widget.place(Box(box.x + x, box.y + y, width, height))

        put(self.name, outer=2, y=0, width=box.width - 4, height=28)
        put(self.bar, outer=0, y=28, width=box.width, height=30)
        put(self.points, outer=box.width - 52, y=62, width=40, height=22)
        put(self.markers, outer=box.width - 102, y=63, width=44, height=20)

    def paint(self, width: float, height: float) -> Shape:
        plate = slanted(-116, -2, 116, 26, INK + "e0")
        return plate.scaled(-1, 1) if self.seat else plate.moved(width)


class Clock(Widget):
    def __init__(self) -> None:
        self.seconds = Readout(size=42, title=True, align="centre")
        self.round = Label("", 14, GOLD, title=True, align="centre")
        super().__init__(self.seconds, self.round)

    def arrange(self, box: Box) -> None:
        self.seconds.place(Box(box.x + 8, box.y + 4, box.width - 16, 54))
        self.round.place(Box(box.x, box.y + 56, box.width, 20))

    def paint(self, width: float, height: float) -> Shape:
        def plate(inset: float) -> list[tuple[float, float]]:
            left, right, top = inset, width - inset, height - inset
            foot = [(left, 14), (left + 12, inset), (right - 12, inset), (right, 14)]
            return [*foot, (right, top), (left, top)]

        rim = polygon(plate(0), gradient((0, 0), (width, 0), *SEAT_COLORS))
        return rim + polygon(plate(2), gradient((0, 0), (0, height), INK, "#241c50"))


class TopBar(Widget):
    def __init__(self, world: World) -> None:
        self.sides = [Side(seat, fighter) for seat, fighter in enumerate(world.fighters)]
        self.clock = Clock()
        super().__init__(*self.sides, self.clock)

    def measure(self, width: float) -> Size:
        return min(width, WIDEST), TOP_HEIGHT

    def arrange(self, box: Box) -> None:
        width = (box.width - CLOCK_WIDTH) / 2 - 6
        self.sides[0].place(Box(box.x, box.y, width, box.height))
        self.sides[1].place(Box(box.x + box.width - width, box.y, width, box.height))
        self.clock.place(Box(box.x + width + 6, box.y, CLOCK_WIDTH, box.height))


class Announcement(Widget):
    """Large words on a dark streak across the middle of the screen."""

    def __init__(self) -> None:
        self.label = Label("", 92, title=True, align="centre", shrink=True)
        super().__init__(self.label)

    def measure(self, width: float) -> Size:
        return min(width, self.label.measure(width - 40)[0] + 200), 124

    def arrange(self, box: Box) -> None:
        self.label.place(box.inset(20, 0))

    def paint(self, width: float, height: float) -> Shape:
        def streak(y: float, tall: float, color: str) -> Shape:
            columns = [[(width * at, y), (width * at, y + tall)] for at in (0, 0.25, 0.75, 1)]
            return strip(columns, [fade(color, 0), color, color, fade(color, 0)])

        band = streak(10, height - 20, INK + "c0")
        return band + streak(8, 2, GOLD) + streak(height - 10, 2, GOLD)

    def pop(self, age: float, left: float) -> None:
        """Both are ticks. It slams in from larger, and fades at the end."""
        self.label.displace(scale=1 + 0.5 * (1 - ease(age / 7)))
        self.fade(ease(min(age + 2, left) / 6))


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.top_bar = self.add(TopBar(session.world), "top", margin=(20, 12))
        self.pause = self.add(hud.PauseButton(session), "bottom-right", margin=(14, 14))
        self.announcement = Announcement()
        lift = hud.Drawing(0, CALL_LIFT, lambda width, height: EMPTY)
        self.add(Column(self.announcement, lift, align="centre"))
        self.update()

    def update(self) -> None:
        world = self.session.world
        for side, fighter in zip(self.top_bar.sides, world.fighters, strict=True):
            side.bar.value = fighter.health / fighter.character.health
            side.points.text = str(fighter.points)
            side.markers.show(world.wins(side.seat))
        clock = self.top_bar.clock
        clock.seconds.text = "--" if world.training else str(world.seconds_left)
        clock.seconds.color = "#ff6b6b" if world.seconds_left <= HURRY else TEXT
        clock.round.text = "TRAINING" if world.training else f"ROUND {world.round}"
        self.pause.visible = world.phase != Phase.OVER
        call = CALLS[world.phase]
        self.announcement.visible = world.phase_frame < call.lasts
        if self.announcement.visible:
            self.announcement.label.text = call.words.format(round=world.round)
            self.announcement.label.color = call.color
            self.settle()  # A layout would undo the pop.
            age = world.phase_frame + self.session.fraction
            self.announcement.pop(age, call.lasts - age)
        super().update()


class Shout(Panel):
    """Words that show for a moment."""

    def __init__(self, text: str, size: float, color: str, padding: Size) -> None:
        self.label = Label(text, size, color, title=True)
        super().__init__(self.label, padding, radius=8)
        self.until = 0.0


class Shouts(Hud):
    """Under each health bar: the name of a special, and the length of a combo."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme)
        self.session = session
        self.specials: list[Shout] = []
        self.combos: list[Shout] = []
        for fighter, corner in zip(session.world.fighters, ("top-left", "top-right"), strict=True):
            color = CAST[fighter.name].color
            special = Shout(fighter.character.special_name, 20, color, padding=(12, 4))
            combo = Shout("2 HITS", 30, GOLD, padding=(12, 2))
            self.specials.append(self.add(special, corner, margin=(20, 102)))
            self.combos.append(self.add(combo, corner, margin=(20, 142)))
        self.update()

    def on_jump(self) -> None:
        for shout in self.specials + self.combos:
            shout.until = 0.0

    def on_event(self, event: Event) -> None:
        until = self.session.time + SHOUT_SECONDS
        match event:
            case Swung(seat, "special"):
                self.specials[seat].until = until
            case Hit(seat, blocked=False):
                hits = self.session.world.fighters[1 - seat].combo
                if hits > 1:
                    self.combos[seat].label.text = f"{hits} HITS"
                    self.combos[seat].until = until

    def update(self) -> None:
        for shout in self.specials + self.combos:
            left = shout.until - self.session.time
            shout.visible = left > 0
            if shout.visible:
                shout.fade(ease(left / 0.2))
        super().update()


class TrainingHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme)
        self.session = session
        self.damage, self.combo, self.advantage = (
            Label("", 16, title=True, lead=lead) for lead in ("Damage", "Combo", "Frame advantage")
        )
        self.orders = hud.Hint(session, "", 14, session.theme.muted, align="centre")
        figures = hud.Row(self.damage, self.combo, self.advantage, gap=12, align="centre")
        panel = Panel(Column(figures, self.orders, gap=2), padding=(14, 6))
        self.add(panel, "bottom", margin=(60, 12))
        self.update()

    def update(self) -> None:
        training = self.session.world.training
        assert training is not None
        advantage = "--" if training.advantage is None else f"{training.advantage:+}"
        self.damage.text = f"Damage {training.damage:g}"
        self.combo.text = f"Combo {training.combo} ({training.combo_damage:g})"
        self.advantage.text = f"Frame advantage {advantage}"
        self.orders.on_touch = f"The dummy {ORDERS[training.dummy]}"
        self.orders.template = f"{self.orders.on_touch} · {DUMMY_HINT}"
        super().update()
