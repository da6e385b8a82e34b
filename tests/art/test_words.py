"""Fonts from files, letters that a font lacks, and dialogue."""

import shutil

import fontpkg
import pytest

from common import Font, Theme
from common.hud import DialogueBox, Hud, Label, Readout, legible
from common.input import Pointer
from common.sim import Buttons, Talk, press, restore, save
from common.sim.files import FileError
from tests.support.tiny_game import GAME


@pytest.fixture
def screen(drive):
    return drive(GAME)


def test_a_font_comes_from_a_file_and_a_new_save_is_another_font(screen, tmp_path):
    widths = []
    for family in ("Russo One", "Press Start 2P"):
        path = shutil.copy(fontpkg.path(family), tmp_path / "mine.TTF")
        label = Hud(Theme(body_font=Font(str(path)))).add(Label("Hello"))
        screen.frames(2)
        widths.append(label.text_node.get_width())
    assert widths[0] < widths[1] == pytest.approx(5), "each of the second's letters is an em wide"


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no such file"), (b"words", "not a TTF or OTF")]
)
def test_a_bad_font_gets_one_message(screen, tmp_path, content, cause):
    if content:
        (tmp_path / "a.otf").write_bytes(content)
    hud = Hud(Theme(body_font=Font(tmp_path / "a.otf")))
    hud.add(Label("Hello"))
    with pytest.raises(FileError, match=f"a.otf: .*{cause}"):
        hud.settle()


@pytest.mark.parametrize("text", ["Привет, мир!", "Καλημέρα κόσμε"])
@pytest.mark.parametrize("kind", [Label, Readout])
def test_cyrillic_and_greek_have_their_letters_and_stay_plain_text(screen, text, kind):
    label = Hud().add(kind("Hello"))
    screen.frames(2)
    label.text = text
    screen.frames(2)
    assert (screen.texts(), screen.missing_glyphs()) == ([text], set())
    assert legible(text + "⚔", Theme().body_font) == text + "?"


def test_a_line_of_two_scripts_takes_each_letter_from_a_font_that_has_it(screen):
    mixed, latin, cyrillic = (Hud().add(Label(text)) for text in ("▶ Player Ж", "▶ Player ", "Ж"))
    screen.frames(2)
    apart = latin.text_node.calc_width("▶ Player ") + cyrillic.text_node.get_width()
    assert mixed.text_node.get_width() == pytest.approx(apart, abs=0.01)


def test_a_talk_types_hurries_turns_pages_and_can_be_saved():
    talk = Talk(["Twelve signs", "Well?"], ("Yes", "No"))
    for _ in range(4):
        talk.step(Buttons(), "use")
    assert (talk.typed, talk.is_typed) == (3, False)
    for action in ("down", "use", "use", "use", "up"):
        talk.step(press(action), "use")
    assert restore(save(talk), Talk) == talk
    assert (talk.text, talk.is_asking, talk.answer) == ("Well?", True, None)
    talk.step(press("use"), "use")
    assert (talk.done, talk.answer, Talk("One page").pages) == (True, "No", ["One page"])


def test_a_box_types_in_the_room_of_its_whole_page_and_follows_a_rewind(screen):
    box = DialogueBox()
    words = "A long line that has to wrap, " * 5
    places = []
    for typed in (10, 140, 20):
        box.talk = Talk([words], typed=typed)
        screen.frames(2)
        assert screen.texts()[0].replace("\n", " ").strip() == words[:typed].strip()
        places.append(screen.label(words).box)
    assert len(set(places)) == 1
    box.talk = None
    screen.frames(2)
    assert screen.texts() == []


@pytest.mark.parametrize("by", ["keys", "pointer"])
def test_say_takes_the_input_itself_and_fits_every_size(screen, by):
    answers = []
    box = DialogueBox()
    box.say(
        "Halt <b>.",
        "Friend or foe?",
        choices=["Friend", "Враг"],
        speaker="Guard",
        then=answers.append,
    )
    screen.frames(30)
    assert screen.texts() == ["Guard", "Halt <b>."]
    screen.tap("enter") if by == "keys" else screen.send(Pointer("down", 1, 1))
    screen.frames(30)
    assert screen.faults_at_every_size() == []
    screen.tap("s", "pad_a") if by == "keys" else screen.click("Враг")
    assert (answers, box.is_open) == (["Враг"], False)
