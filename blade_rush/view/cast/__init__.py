"""All that each character looks and sounds like, a file each."""

from blade_rush.rules.roster import ROSTER
from blade_rush.view.look import Look, check_look
from common import load_looks

CAST = load_looks(__name__, ROSTER, Look)
for key, look in CAST.items():
    check_look(key, look, ROSTER[key])
