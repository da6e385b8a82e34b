"""What the kit is handed."""

from common import Best, Font, Game, ListedMove, Theme, later
from common.sim import Choice, Number
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.cpu import LEVELS, Swordsman
from hoja_del_alba.rules.step import new_world, outcome, step
from hoja_del_alba.sounds import sounds

CONTROLS = {
    "left": "a arrow_left pad_left",
    "right": "d arrow_right pad_right",
    "jump": "space w arrow_up pad_a",
    "attack": "j z pad_x",
}
THEME = Theme(
    accent="#ffd479",
    accent_end="#ff8a4c",
    on_accent="#2a1208",
    text="#fff3e2",
    muted="#cdbfd8",
    panel="#100b1ed8",
    border="#ffe9c848",
    title_font=Font("Cinzel", instance=2),
    language="es",
)

MOVES = [
    ListedMove(
        "Corte", "{J / Z|attack}", f"Alcanza {tuning.SWORD_REACH} px. Mantén para repetirlo."
    ),
    ListedMove("Salto", "{Espacio|jump}", "En el aire nadie te alcanza, y aún puedes cortar."),
]
NAMES = {"shade": "Sombra", "brute": "Bruto"}
RIVALS = [
    ListedMove(
        NAMES.get(name, name.title()),
        "",
        f"Vida {kind.health} · Daño {kind.damage} · Alcance {kind.reach} px · {kind.points} puntos",
    )
    for name, kind in tuning.KINDS.items()
]


GAME = Game(
    title="Hoja del Alba",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=Swordsman,
    controls=[CONTROLS],
    options={"wave": Number(1, 99), "cpu1": Choice(("off", *LEVELS))},
    menu=later("hoja_del_alba.view.scenes:show_title"),
    view=later("hoja_del_alba.view.scenes:show_match"),
    ending=later("hoja_del_alba.view.scenes:show_defeat"),
    sounds=sounds,
    moves=lambda setup: {"El samurái": MOVES, "Los enemigos": RIVALS},
    bests=lambda world: {"Wave": Best(world.wave), "Racha": Best(world.best_racha)},
    theme=THEME,
)
