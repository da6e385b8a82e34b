"""A place in the HUD for a real model."""

from common.engine import ursina
from common.gfx.lit import Lighting
from common.hud.widget import Box, Size, Widget


class Portrait(Widget):
    """Put a Rig or a SolidRig on its `stage`. It shows the model's heights from `low` to `high`.

    A solid model needs a `lighting`.
    """

    def __init__(
        self, width: float, height: float, low: float, high: float, lighting: Lighting | None = None
    ) -> None:
        super().__init__()
        self.size = width, height
        self._span = low, high
        self.stage = self.node.attach_new_node("stage")
        if lighting is not None:
            lighting.shine_on(self.stage)
            self.stage.set_depth_test(True)
            self.stage.set_depth_write(True)
            self.stage.set_two_sided(False)
            ursina.camera.ui_display_region.set_clear_depth_active(True)

    def measure(self, width: float) -> Size:
        return min(width, self.size[0]), self.size[1]

    def arrange(self, box: Box) -> None:
        low, high = self._span
        scale = box.height / (high - low)
        self.stage.set_pos(box.width / 2, -low * scale, 0)
        # Ursina stretches the UI's x and y but not its z, which would skew the light.
        self.stage.set_scale(scale, scale, scale * ursina.camera.ui.get_sx())
        self.node.set_scissor((0, 0, 0), (box.width, box.height, 0))
