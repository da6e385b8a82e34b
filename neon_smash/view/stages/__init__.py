"""A file for each stage, with all that it looks like."""

from functools import lru_cache

from common import load_looks
from neon_smash.rules.stages import STAGES
from neon_smash.view.look import Backdrop, StageLook

STAGE_LOOKS = load_looks(__name__, STAGES, StageLook)


@lru_cache(maxsize=1)
def backdrop_of(key: str) -> Backdrop:
    return STAGE_LOOKS[key].backdrop()
