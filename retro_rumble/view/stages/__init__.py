"""What each stage looks like: a file for each row of STAGES."""

from common import load_looks
from retro_rumble.rules.stages import STAGES
from retro_rumble.view.look import StageLook

STAGE_LOOKS = load_looks(__name__, STAGES, StageLook)
