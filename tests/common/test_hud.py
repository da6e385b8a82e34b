import pytest

from common.engine import ursina
from common.hud import (
    Bar,
    Button,
    Column,
    Grid,
    Hud,
    Label,
    Modal,
    Row,
    Scroll,
    Stick,
    TouchControls,
)
from common.input import Pointer, Press
from tests.support.screen import SIZES
from tests.support.tiny_game import GAME


@pytest.fixture
def screen(drive):
    return drive(GAME, touch=True)


def buttons(count, pressed):
    return [Button(f"B{n}", lambda n=n: pressed.append(n)) for n in range(count)]


def test_clicks_land_on_what_they_show_at_every_size(screen):
    pressed, hud = [], Hud()
    hud.add(Button("Go", lambda: pressed.append(1), primary=True), "bottom-right")
    for width, height in SIZES:
        screen.resize(width, height)
        pixel = round(width - 26 * hud.unit), round(height - 38 * hud.unit)
        assert sum(screen.picture().getpixel(pixel)) > 400
        screen.send(Pointer("down", *pixel), Pointer("up", *pixel))
    assert len(pressed) == 5


def test_a_grid_reflows_and_the_arrows_follow_it(screen):
    pressed = []
    Hud().add(Grid(*buttons(12, pressed), narrowest=200), "top-wide")
    screen.tap("arrow_down", "enter", "arrow_up")
    screen.resize(480, 800)
    screen.tap("arrow_down", "arrow_right", "space", "tab", "enter")
    screen.send(Press("tab", shift=True), Press("enter"))
    assert pressed == [6, 3, 4, 3]


def test_a_drag_scrolls_and_presses_nothing(screen):
    pressed = []
    scroll = Hud().add(Scroll(Column(*buttons(40, pressed))), "wide-tall")
    screen.send(Pointer("down", 640, 500), Pointer("move", 640, 300), Pointer("up", 640, 300))
    screen.run(1)
    assert (scroll.offset, pressed) == (200, [])


def test_a_modal_keeps_input_from_what_is_beneath(screen):
    pressed = []
    (beneath,) = buttons(1, pressed)
    Hud().add(beneath, "top-left")
    Modal(Button("OK", lambda: pressed.append("ok")), on_back=lambda: pressed.append("back"))
    screen.frames()
    screen.click(beneath)
    screen.tap("enter", "escape")
    assert pressed == ["ok", "back"]


def test_a_label_wraps_or_shrinks_to_fit_and_is_never_markup(screen):
    hud, words = Hud(), "<b> HP<50 " * 8
    wraps, shrinks = Label(words, 30), Label(words, 30, shrink=True)
    hud.add(Column(wraps, shrinks, Label("a\x01red\x01b")))
    screen.resize(800, 600)
    assert [label.text_node.get_num_rows() for label in (wraps, shrinks)] == [2, 1]
    assert screen.texts() == [words, words, "a red b"]


def test_a_label_shown_late_in_a_frame_is_laid_out_before_it_is_drawn(screen):
    label = Label("late")
    label.visible = False
    Hud().add(label)
    ursina.Entity(update=lambda: setattr(label, "visible", True))
    screen.frames()
    assert label.box.centre == (640, 360)


def test_the_layout_check_sees_faults(screen):
    hud = Hud()
    hud.add(Row(Label("one"), Label("⚔", 9)))
    hud.add(Label("two"))
    hud.add(Label("off"), "left", (-20, 0))
    screen.frames()
    faults = " ".join(screen.faults_at_every_size())
    assert all(fault in faults for fault in ("overlaps", "sticks out", "under 12 px", "no glyph"))


def test_a_bar_shows_what_was_just_lost_and_then_lets_it_go(screen):
    bar = Hud().add(Bar(("#00ff00", "#00ff00"), width=400, height=20))
    bar.value = 0.5
    screen.frames(2)
    assert [screen.picture().getpixel((x, 360))[0] > 150 for x in (540, 740)] == [False, True]
    screen.run(1.5)
    assert screen.picture().getpixel((740, 360))[0] < 60


def test_the_touch_stick_is_analogue_and_keeps_a_thumb_that_slides_off(screen):
    stick = TouchControls(screen.app).add(Stick(50), "bottom-left")
    screen.frames()
    x, y = screen.pixel(stick)
    screen.send(Pointer("down", x - 15, y))
    assert screen.app.match.buttons[0].x == -0.5
    screen.send(Pointer("move", x, y - 300))
    assert (screen.app.match.buttons[0].x, screen.app.match.buttons[0].y) == (0, 1)
    screen.send(Pointer("up", x, y))
    assert screen.app.match.buttons[0].y == 0


def test_a_plain_ursina_script_can_take_one_widget(desktop, tmp_path):
    script = tmp_path / "plain.py"
    script.write_text(
        "from ursina import Ursina\n"
        "from common.hud import Button, Hud\n"
        "app = Ursina(size=(400, 300))\n"
        "button = Button('Before', lambda: setattr(button.label, 'text', 'After'))\n"
        "Hud().add(button)\n"
        "app.run()\n"
    )
    desktop.start("hub.py", "play", script)
    desktop.click("Before")
    assert desktop.wait_for("After")
