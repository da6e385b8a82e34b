"""What rules are written with. Plain Python: no engine, clock or sound."""

from common.sim.boxes import Area, Block, Wedge
from common.sim.buttons import Buttons, press
from common.sim.collision.bodies import Body, Body3D, RayHit
from common.sim.collision.walls import Walls, Walls3D
from common.sim.cpu import NO_CPU, Habits, Reaction, Seat, level_key
from common.sim.exact import atan2, cos, power, sin, tan, turned
from common.sim.fighting import PressBuffer, Timing
from common.sim.levels.level import Level
from common.sim.levels.things import Thing
from common.sim.match import Match, Outcome
from common.sim.numbers import clamp, heading
from common.sim.rng import Rng
from common.sim.setup import Choice, Number, Setup
from common.sim.state import checksum, restore, save
from common.sim.talk import Talk
from common.sim.timing import DT, INPUT_BUFFER, ticks

__all__ = [
    "DT",
    "INPUT_BUFFER",
    "NO_CPU",
    "Area",
    "Block",
    "Body",
    "Body3D",
    "Buttons",
    "Choice",
    "Habits",
    "Level",
    "Match",
    "Number",
    "Outcome",
    "PressBuffer",
    "RayHit",
    "Reaction",
    "Rng",
    "Seat",
    "Setup",
    "Talk",
    "Thing",
    "Timing",
    "Walls",
    "Walls3D",
    "Wedge",
    "atan2",
    "checksum",
    "clamp",
    "cos",
    "heading",
    "level_key",
    "power",
    "press",
    "restore",
    "save",
    "sin",
    "tan",
    "ticks",
    "turned",
]
