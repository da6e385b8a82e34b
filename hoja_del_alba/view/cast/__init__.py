"""All that each character looks and sounds like, a file each."""

from common import load_looks
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.view.look import Look

CAST = load_looks(__name__, ROSTER, Look)
