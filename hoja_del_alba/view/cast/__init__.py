"""All that each character looks and sounds like, a file each."""

from common import UsageError, load_looks
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.view.look import Look

CAST = load_looks(__name__, ROSTER, Look)

for key, row in ROSTER.items():
    planned = {move for plan in row.plans + row.desperate_plans for move in plan}
    if unposed := sorted(planned - CAST[key].moves.keys()):
        raise UsageError(f"view/cast/{key}.py has no Strokes for {', '.join(unposed)}")
