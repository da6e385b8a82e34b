import pytest

from tests.support.desktop import wait_until


def strike(desktop, key):
    """Down and up at once, so that a stall cannot hold the key until it repeats."""
    desktop.run("xdotool", "key", "--delay", 0, key)


def type_nickname(desktop, keys, name):
    desktop.click("P1 nickname")
    desktop.wait_for("Type a name")
    for length, key in enumerate(keys.split(), 1):
        strike(desktop, key)
        desktop.wait_for(f"{name[:length]} · Human")


def test_from_typing_a_nickname_to_victory_and_a_rematch(desktop):
    desktop.start("-m", "neon_smash", "--size", "640x540", "--seed", "1")
    desktop.click("CPU opponent")
    desktop.wait_for("P2 · Human")
    type_nickname(desktop, "W a s p space less 3 x", "Wasp <3x")
    strike(desktop, "BackSpace")
    desktop.wait_for("Wasp <3 · Human")
    strike(desktop, "Return")
    strike(desktop, "d")
    wait_until(lambda: desktop.texts().count("Power bruiser") == 2)
    strike(desktop, "Return")
    desktop.wait_for("Wasp <3 · Brawler")
    desktop.hold("s")
    desktop.wait_for("GUARD")
    desktop.release("s")
    desktop.hold("Right")  # P2 runs off the edge three times.
    desktop.wait_for("Brawler wins!")
    desktop.release("Right")
    desktop.wait_for("Wasp <3 · Human · Player 1")
    strike(desktop, "Return")
    desktop.wait_without("wins!")
    desktop.wait_for("Wasp <3 · Brawler")
    assert desktop.output() == ""


@pytest.mark.thorough
def test_a_spanish_keyboard_types_its_own_letters(desktop):
    desktop.run("setxkbmap", "es")
    desktop.start("-m", "neon_smash", "--size", "800x600", env={"LANG": "C.UTF-8"})
    type_nickname(desktop, "a ntilde o", "año")
    assert "año" in desktop.texts()


@pytest.mark.thorough
def test_from_the_menu_through_joining_to_a_party_of_four(desktop):
    desktop.start("-m", "neon_smash", "--size", "800x600", "--seed", "1")
    desktop.wait_for("Party")
    strike(desktop, "2")
    desktop.wait_for("P A R T Y")
    strike(desktop, "f")
    desktop.wait_for("Joined")
    strike(desktop, "j")
    wait_until(lambda: desktop.texts().count("Joined") == 2)
    strike(desktop, "Return")
    desktop.wait_for("P4 · Mage")
    desktop.hold("a")  # P1 runs off the edge three times.
    desktop.wait_for("OUT")
    desktop.release("a")
    assert desktop.output() == ""
