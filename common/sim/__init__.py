"""What rules are written with. Plain Python: no engine, clock or sound."""

from common.sim.boxes import Area, Wedge
from common.sim.buttons import Buttons, press
from common.sim.cpu import NO_CPU, Reaction, Seat, level_key
from common.sim.fighting import PressBuffer, Timing
from common.sim.match import Match, Outcome
from common.sim.numbers import clamp
from common.sim.rng import Rng
from common.sim.setup import Choice, Number, Setup
from common.sim.state import checksum, restore, save
from common.sim.timing import DT, INPUT_BUFFER, ticks

__all__ = [
    "DT",
    "INPUT_BUFFER",
    "NO_CPU",
    "Area",
    "Buttons",
    "Choice",
    "Match",
    "Number",
    "Outcome",
    "PressBuffer",
    "Reaction",
    "Rng",
    "Seat",
    "Setup",
    "Timing",
    "Wedge",
    "checksum",
    "clamp",
    "level_key",
    "press",
    "restore",
    "save",
    "ticks",
]
