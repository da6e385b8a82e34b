"""The hub's way into an online match."""

import re
from collections.abc import Callable
from functools import partial

from common.core.catalog import Listing
from common.core.scripts import Kind, read_script
from common.core.theme import Theme
from common.hud import Button, Column, Label, Row, Widget

ADVICE = "One of you hosts and sends the invitation. The other joins with it, in the same game."
NONE = 'No game here is for two. A kit game says that it is with players = "1–2" in its game.toml.'


def is_for_two(game: Listing) -> bool:
    """The hub never loads a game, so it goes by the card."""
    most = max(map(int, re.findall(r"\d{1,3}", game.players)), default=0)
    if game.problem or game.script is None or most < 2:
        return False
    return read_script(game.script).kind is not Kind.PLAIN


def online_choices(
    games: list[Listing],
    theme: Theme,
    start: Callable[[Listing, str], object],
    go_back: Callable[[], object],
) -> Widget:
    rows = [
        Row(
            Label(game.title, 20, title=True, most_lines=1),
            Row(
                Button("Host", partial(start, game, "--host"), size=14),
                Button("Join", partial(start, game, "--join"), size=14),
                gap=14,
            ),
            align="fill",
        )
        for game in filter(is_for_two, games)
    ]
    return Column(
        Label("PLAY ONLINE", 32, theme.accent, title=True, align="centre"),
        Label(ADVICE if rows else NONE, 15, theme.muted, align="centre"),
        *rows,
        Row(Button("Back", go_back, primary=True, size=15), align="centre"),
        gap=16,
    )
