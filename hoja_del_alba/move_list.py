"""The pause menu's list of what the samurai and his enemies do."""

from common import ListedMove
from common.sim import Setup
from hoja_del_alba.rules.roster import ROSTER, Character
from hoja_del_alba.rules.tuning import SWORD_REACH

PARRY = "Con la hoja dorada, corta cuando destelle su espada. Correr o cortar a destiempo la apaga."
DODGE = "Salta cuando destelle su espada: fallará y quedará aturdido."
MOVES = [
    ListedMove("Corte", "{J / Z|attack}", f"Alcanza {SWORD_REACH} px. Mantén para repetirlo."),
    ListedMove("Salto", "{Espacio|jump}", "En el aire nadie te alcanza, y aún puedes cortar."),
    ListedMove("Parada", "{J / Z|attack}", PARRY),
    ListedMove("Esquiva", "{Espacio|jump}", DODGE),
]


def list_moves(setup: Setup) -> dict[str, list[ListedMove]]:
    return {"El samurái": MOVES, "Los enemigos": [_listed(row) for row in ROSTER.values()]}


def _listed(row: Character) -> ListedMove:
    detail = f"Vida {row.health} · Daño {row.damage} · Alcance {row.reach} px · {row.points} puntos"
    return ListedMove(row.name, keys="", detail=detail)
