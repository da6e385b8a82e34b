"""The pause menu's list of what the samurai and his enemies do."""

from dataclasses import replace

from common import ListedMove
from common.sim import Setup
from hoja_del_alba.rules.blessings import BLESSINGS
from hoja_del_alba.rules.night import MODE
from hoja_del_alba.rules.roster import ROSTER, Character
from hoja_del_alba.rules.tuning import FULL_CHARGE, SWORD_REACH

PARRY = "Con la hoja dorada, corta cuando destelle su espada. Correr o cortar a destiempo la apaga."
DODGE = "Salta cuando destelle su espada: fallará y quedará aturdido."
JUMP = ListedMove("Salto", "{Espacio|jump}", "En el aire nadie te alcanza, y aún puedes cortar.")
MOVES = [
    ListedMove("Corte", "{J / Z|attack}", f"Alcanza {SWORD_REACH} px. Mantén para repetirlo."),
    JUMP,
    ListedMove("Parada", "{J / Z|attack}", PARRY),
    ListedMove("Esquiva", "{Espacio|jump}", DODGE),
]
DEFLECT = "Al ver el destello. Aturde a quien golpea y devuelve las flechas."
DAWN_CUT = (
    "Hiere a todos los que tienes delante, con guardia o sin ella."
    f" Lo carga una Racha de {FULL_CHARGE}, y los desvíos también cuentan."
)
ARTS = [
    ListedMove("Desvío", "{K / X|parry}", DEFLECT),
    ListedMove("Corte del Alba", "{L / C|special}", DAWN_CUT),
]
NIGHT_JUMP = replace(JUMP, detail="Al ver la señal azul. No salva del tajo alto de un jefe.")


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    rows = ROSTER.values()
    if setup.get("mode") != MODE:
        return {"El samurái": MOVES, "Los enemigos": [_listed(r) for r in rows if r.joins_waves]}
    return {
        "El samurái": [*ARTS, *(NIGHT_JUMP if each is JUMP else each for each in MOVES)],
        "Los enemigos": [_listed(row) for row in rows if not row.is_boss],
        "Los duelos": [_listed(row) for row in rows if row.is_boss],
        "Las bendiciones": [ListedMove(each.name, "", each.detail) for each in BLESSINGS.values()],
    }


def _listed(row: Character) -> ListedMove:
    if row.advice:
        detail = f"Vida {row.health} · {row.points} puntos · {row.advice}."
        return ListedMove(row.full_name, keys="", detail=detail)
    detail = f"Vida {row.health} · Daño {row.damage} · Alcance {row.reach} px · {row.points} puntos"
    return ListedMove(row.name, keys="", detail=detail)
