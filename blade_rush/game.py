"""What the kit is handed."""

from blade_rush.move_list import list_moves
from blade_rush.rules import ascent
from blade_rush.rules.cpu import LEVELS, Cpu
from blade_rush.rules.grade import grade_of
from blade_rush.rules.step import new_world, outcome, step
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from blade_rush.rules.world import World
from blade_rush.sounds import sounds
from common import Best, Font, Game, Mode, Theme, later
from common.sim import NO_CPU, Choice, Number, level_key

CONTROLS = {
    "left": "a arrow_left pad_left",
    "right": "d arrow_right pad_right",
    "up": "w arrow_up pad_up",
    "down": "s arrow_down pad_down",
    "slash": "j mouse1 pad_x",
    "launch": "l mouse3 pad_y",
    "gun": "g pad_rt",
    "dash": "k lshift pad_b",
    "lock": "i pad_rb",
    "jump": "space pad_a",
}
THEME = Theme(
    accent="#4fe8ff",
    accent_end="#ff6fc4",
    on_accent="#06101e",
    text="#eef6ff",
    muted="#a9bad6",
    panel="#070b18c8",
    border="#8fc4ff38",
    title_font=Font("Chakra Petch", 700),
    body_font=Font("Chakra Petch", 500),
)


def bests(world: World) -> dict[str, Best]:
    rank = rank_of(world.style.best)
    results = {"Wave": Best(world.wave), "Rank": Best(rank, RANKS[rank].letter)}
    if world.ascent and world.triumph:
        grade = grade_of(world.ascent).overall
        results["Grade"] = Best(grade + 1, RANKS[grade].letter)  # A record must be above 0.
    return results


GAME = Game(
    title="Blade Rush",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=Cpu,
    controls=[CONTROLS],
    options={"wave": Number(1, 99), level_key(seat=0): Choice((NO_CPU, *LEVELS))},
    menu=later("blade_rush.view.menu:show_menu"),
    view=later("blade_rush.view.match:show_match"),
    ending=later("blade_rush.view.ending:show_ending"),
    sounds=sounds,
    moves=list_moves,
    bests=bests,
    modes={ascent.MODE: Mode("Ascent", is_a_run=True)},
    theme=THEME,
    follows_jumps=True,
    shake_rumbles=False,
)
