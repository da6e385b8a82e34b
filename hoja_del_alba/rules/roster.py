"""The enemies, a row each. Each has a file of the same key in view/cast."""

from dataclasses import dataclass
from functools import cached_property

from common.sim import DT, Area
from hoja_del_alba.rules import boxes, tuning
from hoja_del_alba.rules.tuning import Odds

type Plan = tuple[str, ...]  # Keys of MOVES, made one after another.

ONLY_AT_NIGHT = Odds(at_first=0)  # It comes when an Hour names it.


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    width: int
    height: int
    health: int
    speed: int
    damage: int = 0  # Of the swordsmen's blow. A move has its own.
    reach: int  # One with plans walks up to this distance.
    points: int
    odds: Odds  # Of being the next to enter, if no row below it has taken the place.
    opens_waves: tuple[int, ...] = ()  # One enters as each of these begins, whatever its odds.
    plans: tuple[Plan, ...] = ()  # In the night. With none, it has the swordsmen's one blow.
    desperate_plans: tuple[Plan, ...] = ()  # These too, from half of its health.
    rests: int = 0  # Ticks between plans.
    turns_within: int = tuning.TURN_BACK_RANGE
    turns_in: int = 0  # Ticks.
    has_shield: bool = False  # It stops cuts from the front, unless it is dazed.
    keeps_back: bool = False  # Others walk past it.
    epithet: str = ""  # A boss has one. He stops every cut, unless he is dazed.
    challenge: str = ""
    advice: str = ""

    @property
    def is_boss(self) -> bool:
        return bool(self.epithet)

    @property
    def full_name(self) -> str:
        return f"{self.name}, {self.epithet}" if self.epithet else self.name

    @property
    def joins_waves(self) -> bool:
        return self.odds != ONLY_AT_NIGHT or bool(self.opens_waves)

    @cached_property
    def glints_within(self) -> float:
        """The distance at which its sword begins to glint, to be ready as it comes in reach."""
        return self.reach + self.speed * DT * (tuning.SWORD_RAISED - tuning.GLINT_BEGINS)

    @cached_property
    def hit_box(self) -> Area:
        ahead = self.reach + tuning.BLOW_OVERREACH
        return boxes.weapon(behind=self.width / 2, ahead=ahead, low=0, high=tuning.NEAR_GROUND)


# fmt: off
ROSTER = {
    "ronin": Character(
        name="Ronin", width=40, height=78, health=2, speed=92, damage=13, reach=82, points=70,
        odds=Odds(at_first=1),
    ),
    "shade": Character(
        name="Sombra", width=34, height=70, health=1, speed=122, damage=10, reach=66, points=55,
        odds=Odds(at_first=0.42),
    ),
    "brute": Character(
        name="Bruto", width=48, height=86, health=3, speed=72, damage=18, reach=90, points=90,
        odds=Odds(at_first=0.08, each_wave=0.012, at_most=0.2),
    ),
    "archer": Character(
        name="Arquero", width=36, height=92, health=1, speed=100, reach=300, points=100,
        odds=ONLY_AT_NIGHT, plans=(("loose",),), rests=100, keeps_back=True,
        turns_within=tuning.ARENA_WIDTH,
        advice="El arquero dispara de lejos. Desvía su flecha y se la devolverás",
    ),
    "shield": Character(
        name="Escudero", width=48, height=80, health=2, speed=78, reach=80, points=120,
        odds=ONLY_AT_NIGHT, plans=(("thrust",),), rests=30, has_shield=True, turns_in=40,
        advice="El escudo detiene tus cortes. Salta a su espalda o desvía su lanza",
    ),
    "reaper": Character(
        name="Segador", width=44, height=70, health=3, speed=96, reach=176, points=130,
        odds=ONLY_AT_NIGHT, plans=(("reap",),), rests=40, keeps_back=True,
        advice="La guadaña barre el suelo y no se desvía. Salta al ver la señal azul",
    ),
    "fox": Character(
        name="Hayate", epithet="el Zorro Blanco", width=44, height=96, health=30, speed=170,
        reach=96, points=2000, odds=ONLY_AT_NIGHT, turns_within=tuning.ARENA_WIDTH,
        plans=(("fang", "second_fang"), ("spring", "dart"), ("last_fang",)), rests=44,
        desperate_plans=(("fang", "second_fang", "last_fang"), ("spring", "dart", "second_fang")),
        challenge="Nadie ha visto mi segunda estocada",
        advice="Solo baja la guardia si desvías el último golpe de su serie",
    ),
    "oni": Character(
        name="Gozan", epithet="el Oni de Hierro", width=76, height=130, health=39, speed=110,
        reach=108, points=3500, odds=ONLY_AT_NIGHT, turns_within=tuning.ARENA_WIDTH,
        plans=(("crush",), ("mow",), ("bound", "quake", "avalanche")), rests=44,
        desperate_plans=(("mow", "crush"), ("bound", "quake", "quake", "avalanche")),
        challenge="Haré grava de tu puerta, y de ti",
        advice="Su maza no se desvía. Huye del suelo rojo y salta al ver la señal azul",
    ),
    "lord": Character(
        name="Kurayami", epithet="Señor de la Noche", width=56, height=118, health=48, speed=130,
        reach=104, points=6000, odds=ONLY_AT_NIGHT, turns_within=tuning.ARENA_WIDTH,
        plans=(("haunt", "nightfall"), ("nightfall", "undertow"),
               ("fade", "moon", "moon", "haunt", "moonrise")),
        desperate_plans=(("undertow", "nightfall", "moonrise"), ("fade", "moon", "eclipse"),
                         ("haunt", "moonrise", "eclipse")),
        rests=34, challenge="Mientras yo siga en pie, no saldrá el sol",
        advice="Estrella dorada: desvía. Señal azul: salta. Cruz roja: huye",
    ),
}
# fmt: on
