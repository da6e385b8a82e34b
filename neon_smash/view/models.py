"""Each fighter's figure."""

from dataclasses import dataclass, replace
from functools import lru_cache

from common.gfx import Joint, Skeleton
from neon_smash.view import costumes, creatures
from neon_smash.view.body import Frame, joints_of
from neon_smash.view.looks import LOOKS

SCALE = 1.08  # From a costume's units to the arena's.
DENSITY = 2.0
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


def model(kind: str, facing: int = 1) -> Model:
    """Facing left it is to be mirrored, so 67 then has its digits drawn back to front."""
    return _build(kind, kind == "67" and facing < 0)


@lru_cache(maxsize=3)  # Enough for any one battle.
def _build(kind: str, reversed_torso: bool) -> Model:
    frame, joints = dressed(kind)
    if reversed_torso:
        joints = [
            replace(joint, shape=joint.shape.scaled(-1, 1)) if "torso" in joint.name else joint
            for joint in joints
        ]
    return Model(frame, Skeleton(joints, DENSITY))


@lru_cache(maxsize=2)
def dressed(kind: str) -> tuple[Frame, list[Joint]]:
    costume = COSTUMES[kind]()
    return costume.frame, joints_of(costume, LOOKS[kind].color)
