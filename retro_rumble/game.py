"""What the kit is handed."""

from common import Font, Game, Mode, Theme, later
from common.sim import NO_CPU, Choice, level_key
from retro_rumble.ladder import LADDER
from retro_rumble.move_list import list_moves
from retro_rumble.picks import locked_keys
from retro_rumble.players import VERSUS, usual_level
from retro_rumble.rules.cpu import LEVELS, Cpu
from retro_rumble.rules.roster import ROSTER, draw_rival, draw_stage
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.step import new_world, outcome, step
from retro_rumble.sounds import sounds

# In a fight for two, P2 has the arrows and the letters beside them, and P1 the keys round WASD.
CONTROLS = {
    "left": "a arrow_left pad_left",
    "right": "d arrow_right pad_right",
    "down": "s arrow_down pad_down",
    "jump": "w arrow_up space pad_a",
    "attack": "j f pad_x",
    "special1": "u r pad_y",
    "special2": "i t pad_b",
    "special3": "o y pad_rb",
    "ultimate": "k g pad_rt",
    "menu": "escape pad_back",
}
SECOND_PLAYER = {
    "left": "arrow_left pad_left",
    "right": "arrow_right pad_right",
    "down": "arrow_down pad_down",
    "jump": "arrow_up pad_a",
    "attack": "j pad_x",
    "special1": "u pad_y",
    "special2": "i pad_b",
    "special3": "o pad_rb",
    "ultimate": "k pad_rt",
    "menu": "pad_back",
}
OPTIONS = {
    "mode": Choice(("ladder", VERSUS)),
    "p1": Choice(tuple(ROSTER), varies=True),
    "p2": Choice(tuple(ROSTER), draw=lambda setup, rng: draw_rival(setup["p1"], rng)),
    "stage": Choice(tuple(STAGES), draw=lambda setup, rng: draw_stage(setup["p1"], rng)),
    level_key(seat=1): Choice((NO_CPU, *LEVELS), draw=lambda setup, rng: usual_level(setup)),
    level_key(seat=0): Choice((NO_CPU, *LEVELS)),
}
THEME = Theme(
    accent="#3df5ff",
    accent_end="#ff6fe0",
    on_accent="#12041f",
    text="#ffffff",
    muted="#cdb8f0",
    panel="#14062af0",
    border="#ffffff",
    title_font=Font("Press Start 2P"),
    body_font=Font("font/rumble.ttf"),
)
GAME = Game(
    title="Retro Rumble",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=Cpu,
    controls=[CONTROLS, SECOND_PLAYER],
    options=OPTIONS,
    menu=later("retro_rumble.view.menu:show_menu"),
    view=later("retro_rumble.view.match:show_match"),
    ending=later("retro_rumble.view.ending:show_ending"),
    sounds=sounds,
    theme=THEME,
    moves=list_moves,
    modes={VERSUS: Mode("2 Players", lends_keys=True)},
    ladder=LADDER,
    likeness=later("retro_rumble.view.story:likeness"),
    locked=locked_keys,
    lends_keys=True,
    follows_jumps=True,
    rereads_the_world=True,
    shake_rumbles=False,
)
