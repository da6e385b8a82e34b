"""Text. A phrase is one TextNode, rasterized for the pixels that it covers."""

import re
from typing import TypedDict, Unpack

from panda3d.core import TextNode

from common.gfx.paint import premultiplied
from common.gfx.shaders import shader
from common.hud.fonts import LINE_HEIGHT, fonts_for, load_font, marked, unmarked
from common.hud.layout import SHARES, Align
from common.hud.widget import Box, Size, Widget

SMALLEST = 12
BASELINE = 0.98  # Below the top of a line, in ems.
ALIGNMENTS = {0.0: TextNode.A_left, 0.5: TextNode.A_center, 1.0: TextNode.A_right}
PANDA_MARKUP = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")


class LabelStyle(TypedDict, total=False):
    """The keywords of a Label."""

    size: float
    color: str | None
    title: bool
    align: Align
    shrink: bool
    lead: str
    most_lines: int


class Label(Widget):
    """It wraps to its width, or with `shrink` gets smaller first.

    If the text starts with `lead`, that part takes the accent colour. Text is never markup.
    """

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        color: str | None = None,
        *,
        title: bool = False,
        align: Align = "start",
        shrink: bool = False,
        lead: str = "",
        most_lines: int = 0,
    ) -> None:
        super().__init__()
        self.text_node = TextNode("label")
        self.text_node.set_align(ALIGNMENTS[SHARES[align]])
        self.text_node.set_max_rows(most_lines)
        self._glyphs = self.node.attach_new_node(self.text_node, 1)  # Over what it paints.
        self._glyphs.set_shader(shader("text"))
        self._size = size
        self._color = color
        self._title = title
        self._share = SHARES[align]
        self._shrink = shrink
        self._lead = lead
        self._em = size
        self._fitted: tuple[float, float, float] | None = None
        self._extent: Size = (0, 0)
        self._text = ""
        self._pixels = 0  # Of its letters, once it has been laid out.
        self._revealed: int | None = None
        self._lines = ""
        self.text = text

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._set_glyphs(text)
            self._fitted = None
            self.changed()

    @property
    def color(self) -> str:
        return self._color or self.hud.theme.text

    @color.setter
    def color(self, color: str) -> None:
        self._color = color
        self._glyphs.set_shader_input("ink", premultiplied(color))

    def measure(self, width: float) -> Size:
        unit, narrowest, widest = self._fitted or (0, 0, 0)
        if unit != self.hud.unit or not narrowest - 0.01 <= width <= widest:
            self._fit(width)
            squeezed = self.text_node.has_wordwrap() or self._em < self._size - 0.5
            # Any width from what it now takes would give the same result.
            self._fitted = self.hud.unit, min(width, self._extent[0]), width if squeezed else 1e9
        return self._extent

    def cast_shadow(self, color: str, offset: tuple[float, float] = (0.09, 0.11)) -> None:
        """The offset is right and down, in shares of the text's size."""
        self.text_node.set_shadow(*offset)
        self.text_node.set_shadow_color(*premultiplied(color))

    def reveal(self, count: int) -> None:
        """Show only its first letters, each where it will stay. It takes the room of them all."""
        if count != self._revealed:
            self._revealed = count
            if self._fitted is not None and self._lines:
                self._show_what_is_revealed()
            else:
                self._fitted = None
                self.changed()

    def prepare(self, letters: str) -> None:
        """Once it is laid out: rasterize letters now that it will need in the thick of play."""
        self.text_node.calc_width(letters)

    def arrange(self, box: Box) -> None:
        height = self.measure(box.width)[1]
        baseline = (box.height + height) / 2 - BASELINE * self._em
        self._glyphs.set_pos(self.hud.snap(box.width * self._share), self.hud.snap(baseline), 0)
        self._glyphs.set_scale(self._em)
        lead_end = -1e9
        if self._lead and self._text.startswith(self._lead):
            first_line = self.text_node.get_wordwrapped_wtext().partition("\n")[0]
            width_of = self.text_node.calc_width
            lead_end = width_of(self._lead) + 0.12 - width_of(first_line) * self._share
        self._glyphs.set_shader_inputs(
            ink=premultiplied(self.color),
            lead_ink=premultiplied(self.hud.theme.accent),
            lead_end=(lead_end, -0.35),
        )

    def _fit(self, width: float) -> None:
        width = max(0.0, width)
        self.text_node.clear_wordwrap()
        size = self._size  # Apart from `_em`, which whole pixels can round back up for ever.
        self._use_size(size)
        while self._shrink and size > SMALLEST + 0.5 and self._width() > width + 0.01:
            size = max(SMALLEST, min(size - 1, self._em * width / self._width()))
            self._use_size(size)
        if self._width() > width + 0.01:
            self.text_node.set_wordwrap(max(1.0, (width + 0.01) / self._em))
        lines = max(1, self.text_node.get_num_rows()) if self._text else 1
        self._extent = self._width(), lines * LINE_HEIGHT * self._em
        if self._revealed is not None:
            self._lines = unmarked(self.text_node.get_wordwrapped_wtext())
            self._show_what_is_revealed()

    def _show_what_is_revealed(self) -> None:
        assert self._revealed is not None
        is_whole = self._revealed >= len(self._text)
        self._set_glyphs(self._text if is_whole else self._lines[: self._revealed])

    def _use_size(self, size: float) -> None:
        self._pixels = max(4, round(size * self.hud.unit))
        self._em = self._pixels / self.hud.unit
        self._set_glyphs(self._text)

    def _set_glyphs(self, shown: str) -> None:
        shown = PANDA_MARKUP.sub(" ", shown)
        if self._pixels:
            theme = self.hud.theme
            whole = PANDA_MARKUP.sub(" ", self._text)
            main, other = fonts_for(whole, theme.title_font if self._title else theme.body_font)
            self.text_node.set_font(load_font(main, self._pixels))
            shown = shown if other is None else marked(shown, main, other, self._pixels)
        self.text_node.set_wtext(shown)

    def _width(self) -> float:
        # An empty TextNode never sets its width, which then holds anything.
        return float(self.text_node.get_width()) * self._em if self._text else 0.0


class Readout(Label):
    """One line that changes without a new layout, so its box must suit whatever it will say."""

    def __init__(
        self, text: str = "", *, letters: str = "0123456789", **style: Unpack[LabelStyle]
    ) -> None:
        """Its `letters` are rasterized with the first layout."""
        super().__init__(text, **style)
        self._letters = letters

    def changed(self) -> None:
        pass

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.prepare(self._letters)
