"""A card's picture: the game's cover, which comes to life while the card has the focus."""

import math
from pathlib import Path

from panda3d.core import SamplerState, Texture
from PIL import Image, ImageFilter

from common.core.catalog import Listing, preview_of
from common.gfx import shade
from common.hud import Box, Picture

PICTURE_FAULTS = (OSError, ValueError, EOFError, Image.DecompressionBombError)
WIDTHS = (240, 480, 960)  # In pixels. A JPEG unpacks to a half or a quarter at less cost.
LARGEST_PREVIEW = 1280 * 720  # Pixels. Its frames are unpacked as they are shown.
SHORTEST_FRAME = 0.04  # Seconds.
WAIT = 0.35  # Seconds, so that passing over a card starts nothing.
DRIFT_ZOOM, DRIFT_SECONDS = 0.18, 9.0


class Cover(Picture):
    """With no preview to play, it drifts slowly over the cover."""

    def __init__(self, game: Listing, aspect: float, radius: float) -> None:
        self._game = game
        self._width = WIDTHS[0]
        image, self.trouble = _load_cover(game, self._width)
        self._still = _show(image, Texture("cover"))
        super().__init__(self._still, aspect, radius)
        small = image.resize((16, 9), Image.Resampling.BOX)
        self.wash = small.filter(ImageFilter.GaussianBlur(1.5))
        self.is_playing = False
        self.may_flash = True  # A clip may, and a drift does not.
        self._clip: Clip | None = None
        self._seconds = 0.0

    def animate(self, dt: float) -> None:
        if not self.is_playing:
            if self._seconds:
                self._stop()
            return
        begins = self._seconds <= WAIT < self._seconds + dt
        self._seconds += dt
        script = self._game.script
        if begins and self.may_flash and script and (path := preview_of(script)):
            self._clip = Clip.open(path)
        if self._clip is None:
            self.arrange(self.box)
        elif self._clip.advance(dt):
            self.texture = self._clip.texture
        else:
            self._close_the_clip()

    def arrange(self, box: Box) -> None:
        fitting = (width for width in WIDTHS if width >= box.width * self.hud.unit)
        if (width := next(fitting, WIDTHS[-1])) != self._width:
            self._width = width
            _show(_load_cover(self._game, width)[0], self._still)
        phase = 0.0 if self._clip else max(0.0, self._seconds - WAIT) / DRIFT_SECONDS * math.tau
        self.zoom = 1 + DRIFT_ZOOM * (1 - math.cos(phase)) / 2
        super().arrange(box)

    def release(self) -> None:
        self._close_the_clip()
        _release(self._still)

    def _stop(self) -> None:
        self._seconds = 0.0
        self._close_the_clip()
        self.arrange(self.box)

    def _close_the_clip(self) -> None:
        if self._clip is not None:
            self._clip.close()
            self._clip = None
            self.texture = self._still


class Clip:
    """An animated WebP or GIF, played in a loop."""

    def __init__(self, file: Image.Image) -> None:
        self.texture = Texture("preview")
        self._file = file
        self._frame = -1
        self._due_in = 0.0

    @classmethod
    def open(cls, path: Path) -> "Clip | None":
        try:
            file = Image.open(path)
        except PICTURE_FAULTS:
            return None
        if file.width * file.height <= LARGEST_PREVIEW:
            return cls(file)
        file.close()
        return None

    def advance(self, dt: float) -> bool:
        """False if it turns out to be damaged."""
        self._due_in -= dt
        if self._due_in > 0:
            return True
        try:
            self._seek_the_next()
            _show(self._file.convert("RGB"), self.texture)
        except PICTURE_FAULTS:
            return False
        lasts = max(SHORTEST_FRAME, self._file.info.get("duration", 0) / 1000)
        self._due_in = max(0.0, self._due_in + lasts)
        return True

    def close(self) -> None:
        self._file.close()
        _release(self.texture)

    def _seek_the_next(self) -> None:
        try:
            self._frame += 1
            self._file.seek(self._frame)
        except EOFError:
            self._frame = 0
            self._file.seek(0)


def _show(image: Image.Image, texture: Texture) -> Texture:
    if (texture.get_x_size(), texture.get_y_size()) != image.size:
        texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgb)
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.set_ram_image(image.tobytes("raw", "BGR", 0, -1))
    return texture


def _release(texture: Texture) -> None:
    """At once, and not when Python's collector next finds the card."""
    texture.release_all()
    texture.clear_ram_image()


def _load_cover(game: Listing, width: int) -> tuple[Image.Image, str | None]:
    """The cover, or a wash of the game's colour and the reason."""
    trouble = None
    if game.cover:
        try:
            with Image.open(game.cover) as file:
                file.thumbnail((width, width), reducing_gap=1)
                return file.convert("RGB"), None
        except PICTURE_FAULTS:
            trouble = f"game.toml: the cover {game.cover.name} is missing, or is not a picture"
    wash = Image.new("RGB", (2, 2), shade(game.colour, "#101428", 0.75)[:7])
    wash.paste(game.colour, (1, 0, 2, 1))
    return wash.resize((64, 36), Image.Resampling.BILINEAR), trouble
