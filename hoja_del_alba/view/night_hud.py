"""The HUD of "Hasta el alba": the charge, the course of the night, a boss's health, the shrine."""

from common import Session
from common.gfx import EMPTY, Figure, Shape, diamonds, ellipse, join, rect
from common.hud import Bar, CardFace, Column, Drawing, FigurePortrait, Hint, Label, Panel, Row
from common.input import InputEvent, Press
from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.hours import DAWN_NAME, HOURS
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.world import Enemy, Night, Phase, World
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.emblems import RADIUS, emblem
from hoja_del_alba.view.enemy_poses import breathing
from hoja_del_alba.view.hero import CEREMONIES
from hoja_del_alba.view.hud import BANNER, BANNER_WITH_A_TIP, Heading, MatchHud
from hoja_del_alba.view.offers import Offers
from hoja_del_alba.view.palette import GOLD, NIGHT

HINT = (
    "Mover: {A/D|left right} · Saltar: {Espacio|jump} · Cortar: {J|attack}"
    " · Desviar: {K|parry} · Corte del Alba: {L|special}"
)
FIRST_TIP = "Aguanta hasta el alba. Cuando destelle una espada, desvía el golpe."
FIRST_KEYS = "Desviar: {K / X|parry}"
LAST_TIP = "Es la última hora. Tras su hueste viene el Señor de la Noche."
CHARGING = "Corte del Alba"
CHARGED = "¡Corte del Alba listo!"
CHALLENGE = ticks(seconds=2.8)
FACE = (3, 10)  # In a head.
PORTRAIT_HEIGHTS = (-18, 26)  # About it.
TRACK_STEPS = 24  # An hour.
SMALL_EMBLEM = 11


def tip_of(hour: int) -> str:
    if newcomer := HOURS[hour].newcomer:
        return f"{ROSTER[newcomer].advice}."
    return {0: FIRST_TIP, len(HOURS) - 1: LAST_TIP}.get(hour, "")


def night_track(clock: float, width: float, height: float) -> Shape:
    """A dot for each hour's end, a diamond for each duel, and the moon on its way to the sun."""
    hour = (width - 26) / len(HOURS)
    now = 4 + hour * min(clock, len(HOURS))
    parts = [rect(4, -1, width - 12, 2, "#ffffff38"), rect(4, -1, now - 3.9, 2, GOLD)]
    for number, row in enumerate(HOURS, start=1):
        x = 4 + hour * number
        if row.boss:
            parts.append(diamonds([(x, 0, 5, 6.5)], GOLD if clock > number else "#ff6a7a"))
        else:
            parts.append(ellipse(x, 0, 3, 3, GOLD if clock > number else "#cdbfd8"))
    parts.append(ellipse(width - 6, 0, 6, 6, "#ffb060"))
    parts.append(ellipse(now, 0, 6.5, 6.5, NIGHT) + ellipse(now, 0, 5, 5, "#ffffff"))
    return join(parts).moved(0, height / 2)


def emblems_in_a_row(blessings: list[str], radius: float) -> Shape:
    """From the left, with their feet on y = 0."""
    crests = (emblem(key).scaled(radius / RADIUS) for key in blessings)
    return join(each.moved(radius * (1 + 2.3 * n), radius) for n, each in enumerate(crests))


class NightHud(MatchHud):
    clears_the_sun = False

    def __init__(self, session: Session[World]) -> None:
        theme = session.theme
        self._shown: tuple[float, list[str]] = 0, []
        self.charge = Bar(("#ffb030", "#fff3c8"), 0, width=84, height=7)
        self.charge_name = Hint(session, CHARGING, 13, theme.muted, on_touch=CHARGING)
        self.track = Drawing(150, 14, lambda *size: night_track(self._shown[0], *size))
        self.crests = Drawing(130, 2 * SMALL_EMBLEM, self._crests)
        charge = Row(self.charge, self.charge_name)
        self.boss_name = Label("", 17, title=True, align="centre", shrink=True)
        self.boss_health = Bar(("#b04ae0", "#ff4a6a"), height=10)
        self.portrait = FigurePortrait(54, 54, *PORTRAIT_HEIGHTS)
        self._portrayed = ""
        words = Column(self.boss_name, self.boss_health, gap=4)
        face = CardFace(self.portrait, words, sideways_from=0, side_width=54, side_padding=(10, 7))
        self.boss = Panel(face, (8, 2), width=448)
        self.offers = Offers(session)
        super().__init__(
            session,
            HINT,
            in_the_status=[Row(charge, self.track, align="fill"), self.crests],
            below=[Column(self.boss, self.offers, align="centre")],
        )

    @property
    def night(self) -> Night:
        assert self.session.world.night is not None
        return self.session.world.night

    @property
    def stage_name(self) -> str:
        return f"Hora {DAWN_NAME if self.night.phase is Phase.DAWN else self.night.row.name}"

    @property
    def heading_now(self) -> Heading | None:
        night = self.night
        if night.phase is Phase.STREAM:
            tip = tip_of(night.hour)
            lasts = BANNER_WITH_A_TIP if tip else BANNER
            keys = "" if night.hour else FIRST_KEYS
            return Heading(self.stage_name.upper(), tip, night.age, lasts, keys)
        if night.phase is Phase.DAWN:
            return Heading("AMANECE", "", night.age - BANNER // 2, tuning.DAWN - BANNER // 2)
        if boss := self.session.world.boss:
            row = boss.character
            if night.age < CHALLENGE:
                return Heading(row.name.upper(), f"«{row.challenge}».", night.age, CHALLENGE)
            return Heading("", f"{row.advice}.", night.age - CHALLENGE, BANNER_WITH_A_TIP)
        return None

    def update(self) -> None:
        night, boss = self.night, self.session.world.boss
        self.charge.value = night.charge / night.full_charge
        self.charge_name.on_touch = CHARGED if night.is_charged else CHARGING
        self.charge_name.template = f"{CHARGED} {{L|special}}" if night.is_charged else CHARGING
        self.charge_name.color = self.theme.accent if night.is_charged else self.theme.muted
        shown = int(night.clock * TRACK_STEPS) / TRACK_STEPS, night.blessings[:]
        if shown != self._shown:
            self._shown = shown
            self.track.repaint()
            self.crests.repaint()
        self.crests.visible = bool(night.blessings) and night.phase not in CEREMONIES
        self.boss.visible = boss is not None and night.age >= CHALLENGE
        if boss:
            self._show_boss(boss)
        self.offers.follow(night)
        self.hint.visible = not self.offers.visible
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if self.offers.visible and event == Press("enter") and not self.session.paused:
            self.offers.ask_for(self.night.pointed)
        return super().handle(event)

    def _show_boss(self, boss: Enemy) -> None:
        self.boss_name.text = boss.character.full_name
        self.boss_health.value = boss.health / boss.character.health
        if boss.kind != self._portrayed:
            self._portrayed = boss.kind
            look = CAST[boss.kind]
            pose = breathing(look, step=0)
            figure = self.portrait.show(look.skeleton, lambda seconds, cheer: pose)
            assert isinstance(figure, Figure)
            x, y = figure.locate("head", *FACE)
            figure.position = -x, -y

    def _crests(self, width: float, height: float) -> Shape:
        return emblems_in_a_row(self._shown[1], SMALL_EMBLEM) if self._shown[1] else EMPTY
