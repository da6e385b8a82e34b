"""Each fighter's figure."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from common.gfx import Skeleton
from neon_smash.view import costumes, creatures
from neon_smash.view.body import Frame, skeleton_of
from neon_smash.view.ink import flipped
from neon_smash.view.looks import LOOKS

SCALE = 1.08  # From a costume's units to the arena's.
DENSITY = 2.0
SMALL_DENSITY = 1.25  # For the select screen's tiles, which would otherwise cost much memory.
COSTUMES = {
    "gunner": costumes.gunner,
    "brawler": costumes.brawler,
    "fencer": costumes.fencer,
    "mage": costumes.mage,
    "spear": costumes.spear,
    "astra": costumes.astra,
    "slugger": costumes.slugger,
    "strongman": costumes.strongman,
    "unicorn": creatures.unicorn,
    "robot": creatures.robot,
    "dragon": creatures.dragon,
    "67": creatures.sixty_seven,
}


@dataclass(frozen=True)
class Model:
    frame: Frame
    skeleton: Skeleton


def model(kind: str, facing: int = 1, *, small: bool = False) -> Model:
    """Facing left it is to be mirrored, so 67 then has its digits drawn back to front."""
    return (_small if small else _full_size)(kind, kind == "67" and facing < 0)


@lru_cache(maxsize=4)  # Enough for any one battle.
def _full_size(kind: str, reversed_torso: bool) -> Model:
    return _build(kind, reversed_torso, DENSITY)


@cache
def _small(kind: str, reversed_torso: bool) -> Model:
    return _build(kind, reversed_torso, SMALL_DENSITY)


def _build(kind: str, reversed_torso: bool, density: float) -> Model:
    costume = COSTUMES[kind]()
    if reversed_torso:
        costume = replace(costume, torso=flipped(costume.torso))
    return Model(costume.frame, skeleton_of(costume, LOOKS[kind].color, density))
