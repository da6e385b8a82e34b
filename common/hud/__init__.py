"""Widgets that scale and reflow with the window, worked by keyboard, pad or pointer."""

from common.gfx.rectangle import Box
from common.hud.bar import Bar
from common.hud.batch import Batch, batched
from common.hud.buttons import Button, Pressable
from common.hud.cards import Card, CardFace, CardGrid, Cells
from common.hud.dial import Dial
from common.hud.dialogue import DialogueBox
from common.hud.floating import FloatingText
from common.hud.focus import DIRECTIONS
from common.hud.fonts import legible, load_font
from common.hud.hint import Hint, hint_text
from common.hud.joining import JoinScreen
from common.hud.label import Label, Readout
from common.hud.layout import Align, Column, Grid, Row
from common.hud.likeness import Likeness
from common.hud.modal import Modal
from common.hud.panel import Drawing, Panel, Picture, outline
from common.hud.portrait import FigurePortrait, Portrait
from common.hud.root import Hud
from common.hud.scroll import Scroll
from common.hud.select import FooterPage, SelectScreen
from common.hud.touch import PauseButton, RoundButton, Stick, TouchControls, TouchLayout
from common.hud.widget import Size, Widget

__all__ = [
    "DIRECTIONS",
    "Align",
    "Bar",
    "Batch",
    "Box",
    "Button",
    "Card",
    "CardFace",
    "CardGrid",
    "Cells",
    "Column",
    "Dial",
    "DialogueBox",
    "Drawing",
    "FigurePortrait",
    "FloatingText",
    "FooterPage",
    "Grid",
    "Hint",
    "Hud",
    "JoinScreen",
    "Label",
    "Likeness",
    "Modal",
    "Panel",
    "PauseButton",
    "Picture",
    "Portrait",
    "Pressable",
    "Readout",
    "RoundButton",
    "Row",
    "Scroll",
    "SelectScreen",
    "Size",
    "Stick",
    "TouchControls",
    "TouchLayout",
    "Widget",
    "batched",
    "hint_text",
    "legible",
    "load_font",
    "outline",
]
