"""The hub's way into an online match."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from common.core.catalog import Listing
from common.core.scripts import Kind, read_script
from common.core.session import Audio
from common.hud import Button, Label, Row
from common.launcher.look import Dialog, note

ADVICE = "One of you hosts and sends the invitation. The other joins with it, in the same game."
NONE = 'No game here is for two. A kit game says that it is with players = "1–2" in its game.toml.'
MORE = "For any other game, search for it first, or open its tools."
MOST_LISTED = 8


def is_for_two(game: Listing) -> bool:
    """The hub never loads a game, so it goes by the card."""
    most = max(map(int, re.findall(r"\d{1,3}", game.players)), default=0)
    if game.problem or game.script is None or most < 2:
        return False
    return read_script(game.script).kind is not Kind.PLAIN


def online_dialog(
    games: Sequence[Listing],
    start: Callable[[Listing, str], object],
    audio: Audio,
    go_back: Callable[[], object],
) -> Dialog:
    for_two = list(islice(filter(is_for_two, games), MOST_LISTED + 1))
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
        for game in for_two[:MOST_LISTED]
    ]
    more = [note(MORE)] if len(for_two) > MOST_LISTED else []
    back = Row(Button("Back", go_back, primary=True, size=15), align="centre")
    advice = note(ADVICE if rows else NONE)
    return Dialog("PLAY ONLINE", advice, *rows, *more, back, audio=audio, on_back=go_back)
