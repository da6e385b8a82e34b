"""What the kit is handed."""

from common import Best, Font, Game, Mode, Theme, later
from common.sim import NO_CPU, Choice, Number, level_key
from hoja_del_alba.move_list import list_moves
from hoja_del_alba.rules.cpu import LEVELS, Cpu
from hoja_del_alba.rules.hours import DAWN_NAME
from hoja_del_alba.rules.night import MODE
from hoja_del_alba.rules.step import new_world, outcome, step
from hoja_del_alba.rules.world import World
from hoja_del_alba.sounds import sounds

CONTROLS = {
    "left": "a arrow_left pad_left",
    "right": "d arrow_right pad_right",
    "jump": "space w arrow_up pad_a",
    "attack": "j z pad_x",
    "parry": "k x pad_b",
    "special": "l c pad_y",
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


def bests(world: World) -> dict[str, Best]:
    racha = Best(world.best_racha)
    if (night := world.night) is None:
        return {"Wave": Best(world.wave), "Racha": racha}
    hour = Best(night.hour + 2, DAWN_NAME) if night.is_won else Best(night.hour + 1, night.row.name)
    return {"Hora": hour, "Racha": racha}


GAME = Game(
    title="Hoja del Alba",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=Cpu,
    controls=[CONTROLS],
    options={"wave": Number(1, 99), level_key(seat=0): Choice((NO_CPU, *LEVELS))},
    menu=later("hoja_del_alba.view.menu:show_menu"),
    view=later("hoja_del_alba.view.match:show_match"),
    ending=later("hoja_del_alba.view.ending:show_ending"),
    sounds=sounds,
    moves=list_moves,
    bests=bests,
    action_labels={"parry": "Desviar (de noche)", "special": "Corte del Alba"},
    modes={MODE: Mode("Hasta el alba", is_a_run=True)},
    theme=THEME,
    follows_jumps=True,
    shake_rumbles=False,
)
