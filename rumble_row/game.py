"""What the kit is handed."""

from common import Font, Game, Theme, later
from common.sim import NO_CPU, Choice, level_key
from rumble_row.ladder import LADDER
from rumble_row.move_list import list_moves
from rumble_row.rules.cpu import LEVELS, cpu_for
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.step import new_world, outcome, step
from rumble_row.rules.training import DUMMY, ORDERS
from rumble_row.sounds import sounds
from rumble_row.view.palette import GOLD, TEXT

# P1's key, P2's key, and the button on either's gamepad. Start is left unbound so that it
# pauses a fight; the select screen and the result take it as confirm.
BINDINGS = {
    "left": ("a", "arrow_left", "pad_left"),
    "right": ("d", "arrow_right", "pad_right"),
    "up": ("w", "arrow_up", "pad_up"),
    "down": ("s", "arrow_down", "pad_down"),
    "light_punch": ("f", "j", "pad_x"),
    "heavy_punch": ("g", "k", "pad_y"),
    "light_kick": ("v", "n", "pad_a"),
    "heavy_kick": ("b", "m", "pad_b"),
    "block": ("c", "l", "pad_rb"),
    "special": ("r", "u", "pad_rt"),
    "dash": ("t", "i", "pad_lb"),
    "confirm": ("space", "enter", "pad_a"),
    "next_dummy": ("tab", "", "pad_back"),
    "arcade": ("e", "", "pad_lt"),
    "online": ("q", "", "pad_x"),
}
CONTROLS = [
    {action: f"{first} {pad}" for action, (first, _, pad) in BINDINGS.items()},
    {action: f"{second} {pad}" for action, (_, second, pad) in BINDINGS.items()},
]
THEME = Theme(
    accent=GOLD,
    accent_end="#ff7a59",
    on_accent="#1c0f05",
    text=TEXT,
    muted="#bdb8dc",
    panel="#0c0a1ee6",
    border="#b9a8ff48",
    title_font=Font("Russo One"),
    body_font=Font("Barlow", 500),
)
GAME = Game(
    title="Rumble Row",
    new_world=new_world,
    step=step,
    outcome=outcome,
    cpu=cpu_for,
    controls=CONTROLS,
    options={
        "p1": Choice(tuple(ROSTER), varies=True),
        "p2": Choice(tuple(ROSTER), varies=True),
        level_key(seat=1): Choice((NO_CPU, *LEVELS, DUMMY)),
        level_key(seat=0): Choice((NO_CPU, *LEVELS)),
        "dummy": Choice(tuple(ORDERS)),
    },
    menu=later("rumble_row.view.menu:show_menu"),
    view=later("rumble_row.view.match:show_match"),
    ending=later("rumble_row.view.ending:show_ending"),
    sounds=sounds,
    moves=list_moves,
    ladder=LADDER,
    likeness=later("rumble_row.view.portraits:likeness"),
    action_labels={"up": "Jump", "down": "Crouch"},
    theme=THEME,
    follows_jumps=True,
    rereads_the_world=True,
    shake_rumbles=False,
)
