"""The light of each scene, and where it has the sun and the gate."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Sun:
    x: float
    height: float  # A share of the sky.
    size: float = 1


@dataclass(frozen=True, kw_only=True)
class Mood:
    is_poster: bool  # The landscape is nearer, behind a card and a large samurai.
    gate_x: float
    sun: Sun
    tall_sun: Sun  # In a tall window.
    disc: tuple[str, str]  # The sun's colours, from the top.
    sky: tuple[str, ...]  # From the horizon.
    night: float  # How much darker the road and the river are.
    tint: tuple[float, float, float]  # Of all the rest,
    lamp_tint: tuple[float, float, float]  # but for what has lights of its own.
    glow: tuple[float, float, float] = (0.42, 0.2, 0.11)  # Around the sun.
    craters: float = 0  # At 1 the sun is the moon.
    stars: float = 1  # From none, through those of the dusk, to all at 2.
    water: tuple[str, ...] = ("#2c1744", "#96456f", "#5a2c6c", "#191646")  # From the far bank.
    glints: tuple[str, str] = ("#ffe2a8f0", "#ff8a6080")  # Of the sun on it.


# fmt: off
MATCH = Mood(is_poster=False, gate_x=62, night=0, tint=(1, 1, 1), lamp_tint=(1, 1, 1),
             disc=("#fff6d6", "#ffd596"),
             sun=Sun(x=742, height=0.6), tall_sun=Sun(x=742, height=0.6),
             sky=("#ffa878", "#ff9a70", "#f8866c", "#db6470", "#a94876",
                  "#743474", "#472768", "#271c56", "#151545", "#0d1038"))
MENU = replace(MATCH, is_poster=True, gate_x=850, tint=(0.78, 0.74, 0.82),
               lamp_tint=(0.78, 0.74, 0.82),
               sun=Sun(x=810, height=0.66, size=1.3), tall_sun=Sun(x=770, height=0.84, size=1.1))
ENDING = replace(MENU, night=0.4, tint=(0.8, 0.56, 0.64), lamp_tint=(0.8, 0.56, 0.64),
                 disc=("#fff0c0", "#ff9a58"),
                 sun=Sun(x=810, height=0.56, size=1.3), tall_sun=Sun(x=770, height=0.76, size=1.1),
                 sky=("#ff6a48", "#f85a48", "#e04448", "#b42c4c", "#7c1e4c",
                      "#501846", "#30123c", "#1a0e30", "#0e0a24", "#08071a"))
# fmt: on
