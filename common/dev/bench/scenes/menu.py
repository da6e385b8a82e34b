"""The hub's menu, with no frame cap."""

from common.launcher.menu import open_menu

open_menu(fps=0)
