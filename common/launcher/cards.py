"""A game's card in the menu, and the pictures made from its cover."""

import re
from collections.abc import Callable, Mapping

from panda3d.core import SamplerState, Texture
from PIL import Image, ImageFilter

from common.core.catalog import COVER_SIZE, Listing
from common.core.manifest import id_of
from common.core.records import Best, ModeRecords
from common.core.theme import Theme
from common.gfx import Shape, ellipse, shade, star
from common.hud import Column, Drawing, Label, Panel, Picture, Pressable, Row, Widget
from common.input.devices import devices
from common.storage.folders import Storage

RADIUS = 16
WARNING = "#ffa8a0"
GOLD = "#ffd479"
MEDAL = 17  # Its radius.
LETTER_KEYS = re.compile(r"(?<![Pp]ad )\b(WASD|[A-Z])\b")
REBOUND = "Your own keys: see Controls in its pause menu"


def _as_printed(keys: re.Match[str]) -> str:
    return "".join(devices().printed_on(letter.lower()) or letter for letter in keys[0])


def _texture(image: Image.Image) -> Texture:
    texture = Texture()
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image(image.tobytes("raw", "BGR", 0, -1))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _load_cover(game: Listing) -> tuple[Image.Image, str | None]:
    """The cover, or a wash of the game's colour and the reason."""
    trouble = None
    if game.cover:
        try:
            with Image.open(game.cover) as file:
                file.thumbnail(COVER_SIZE)
                return file.convert("RGB"), None
        except (OSError, ValueError, Image.DecompressionBombError):
            trouble = f"game.toml: the cover {game.cover.name} is missing, or is not a picture"
    wash = Image.new("RGB", (2, 2), shade(game.colour, "#101428", 0.75)[:7])
    wash.paste(game.colour, (1, 0, 2, 1))
    return wash.resize((64, 36), Image.Resampling.BILINEAR), trouble


class Card(Pressable):
    def __init__(
        self, game: Listing, theme: Theme, aspect: float, on_press: Callable[[], object]
    ) -> None:
        self.game = game
        cover, trouble = _load_cover(game)
        small = cover.resize((16, 9), Image.Resampling.BOX)
        self.wash = small.filter(ImageFilter.GaussianBlur(1.5))
        ink = shade(game.colour, "#ffffff", 0.5)  # Light enough to read, whatever the colour.
        players = Panel(
            Label(game.players, 12, ink, most_lines=1), (9, 2), fill="#ffffff12", border="#ffffff00"
        )
        players.visible = bool(game.players)
        self.records = Label("", 13, ink, most_lines=1, shrink=True)
        self.finished = Label("", 13, GOLD, most_lines=1, shrink=True)
        self.controls = Label(game.controls, 13, theme.muted, most_lines=3)
        lines = [
            Row(Label(game.title, 22, title=True, most_lines=2), players, align="fill"),
            Label(game.tagline, 14, most_lines=3),
            self.controls,
            self.records,
            self.finished,
            Label(game.problem or trouble or "", 14, WARNING, most_lines=5),
        ]
        for line in lines:
            line.visible = not isinstance(line, Label) or bool(line.text)
        words = Panel(Column(*lines, gap=3), (8, 4), fill="#00000000", border="#00000000")
        self.medal = Drawing(0, 0, _medal)
        picture = Widget(Picture(_texture(cover), aspect, RADIUS - 6), self.medal)
        body = Column(picture, words, gap=4)
        ring = shade(game.colour, "#ffffff", 0.3)
        super().__init__(Panel(body, (7, 7), radius=RADIUS), on_press, radius=RADIUS, ring=ring)

    def show_stored(self, storage: Storage) -> None:
        """The player's records, and keys as this keyboard has them, unless they are rebound."""
        as_printed = LETTER_KEYS.sub(_as_printed, self.game.controls)
        stored_as = id_of(self.game.folder) or self.game.name
        rebound = storage.settings.has_controls_for(stored_as)
        self.controls.text = REBOUND if rebound else as_printed
        records = storage.records(stored_as)
        self.records.text = _summary(records.bests, records.wins)
        self.records.visible = bool(self.records.text)
        modes = list(records.modes.values())
        self.finished.text = _line_for(modes)
        self.finished.visible = bool(self.finished.text)
        self.medal.visible = any(mode.finished for mode in modes)


def _summary(bests: Mapping[str, Best], wins: Mapping[str, int]) -> str:
    most_wins = sorted(wins.items(), key=lambda item: -item[1])[:3]
    parts = {
        "Best": [f"{name} {best}" for name, best in bests.items()],
        "Wins": [f"{fighter.replace('_', ' ').title()} {count}" for fighter, count in most_wins],
    }
    return "   ".join(f"{title}: {' · '.join(items)}" for title, items in parts.items() if items)


def _line_for(modes: list[ModeRecords]) -> str:
    """There is room for one: a finished run, or else a run that has been begun, or else any."""
    if not modes:
        return ""
    mode = max(modes, key=lambda mode: (mode.finished, bool(mode.bests)))
    times = f" ×{mode.finished}" if mode.finished > 1 else ""
    title = f"{mode.title} finished{times}" if mode.finished else mode.title
    bests = list(mode.bests.items())
    first_and_last = {} if mode.wins else dict(bests[:1] + bests[-1:])
    return f"{title} · {_summary(first_and_last, mode.wins).removeprefix('Best: ')}"


def _medal(width: float, height: float) -> Shape:
    middle = width - MEDAL - 8, height - MEDAL - 8
    disc = ellipse(0, 0, MEDAL, MEDAL, GOLD) + ellipse(0, 0, MEDAL - 2, MEDAL - 2, "#1a1206")
    return (disc + star(5, MEDAL * 0.72, MEDAL * 0.3, GOLD)).moved(*middle)
