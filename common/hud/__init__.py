"""Widgets that scale and reflow with the window, worked by keyboard, pad or pointer."""

from common.hud.bar import Bar
from common.hud.buttons import Button, Pressable
from common.hud.floating import FloatingText
from common.hud.focus import DIRECTIONS
from common.hud.hint import Hint, hint_text
from common.hud.label import Label, load_font
from common.hud.layout import Align, Column, Grid, Row
from common.hud.panel import Drawing, Panel, Picture, outline
from common.hud.portrait import Portrait
from common.hud.root import Hud, Modal
from common.hud.scroll import Scroll
from common.hud.touch import PauseButton, RoundButton, Stick, TouchControls
from common.hud.widget import Box, Size, Widget

__all__ = [
    "DIRECTIONS",
    "Align",
    "Bar",
    "Box",
    "Button",
    "Column",
    "Drawing",
    "FloatingText",
    "Grid",
    "Hint",
    "Hud",
    "Label",
    "Modal",
    "Panel",
    "PauseButton",
    "Picture",
    "Portrait",
    "Pressable",
    "RoundButton",
    "Row",
    "Scroll",
    "Size",
    "Stick",
    "TouchControls",
    "Widget",
    "hint_text",
    "load_font",
    "outline",
]
