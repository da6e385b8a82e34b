"""What each fighter looks and sounds like: a file for each row of ROSTER."""

from common import load_looks
from retro_rumble.rules.roster import ROSTER
from retro_rumble.view.look import Look

CAST = load_looks(__name__, ROSTER, Look)
