"""A file for each fighter, with all that it looks like. None falls back on another's."""

from common import UsageError, load_looks
from neon_smash.rules.roster import ROSTER
from neon_smash.view.look import Look

CAST = load_looks(__name__, ROSTER, Look)

for key, look in CAST.items():
    for move in ROSTER[key].moves:
        missing = {strike.light for strike in move.strikes} - look.lights.keys()
        missing |= {thrown.shot for thrown in move.throws} - look.shots.keys()
        if missing:
            file = f"neon_smash/view/cast/{key}.py"
            raise UsageError(f"{move.name} needs art for {min(missing)!r}; add it to {file}")
