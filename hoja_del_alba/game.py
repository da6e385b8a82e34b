"""What the kit is handed."""

from common import Best, Font, Game, Theme, later
from common.sim import NO_CPU, Choice, Number, level_key
from hoja_del_alba.move_list import list_moves
from hoja_del_alba.rules.cpu import LEVELS, Cpu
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
    bests=lambda world: {"Wave": Best(world.wave), "Racha": Best(world.best_racha)},
    theme=THEME,
    follows_jumps=True,
    shake_rumbles=False,
)
