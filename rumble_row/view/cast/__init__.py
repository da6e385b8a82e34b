"""A file for each row of the roster: all that the fighter looks and sounds like."""

from common import load_looks
from rumble_row.rules.roster import ROSTER
from rumble_row.view.look import Look

CAST = load_looks(__name__, ROSTER, Look)
