from tests.support.desktop import wait_until


def test_from_typing_a_nickname_to_victory_and_a_rematch(desktop):
    desktop.start("-m", "neon_smash", "--size", "1280x720", "--seed", "1")
    desktop.click("CPU opponent")
    desktop.wait_for("P2 · Human")
    desktop.click("P1 nickname")
    desktop.run("xdotool", "sleep", 0.3, "type", "--delay", 90, "Wasp <3x")
    desktop.wait_for("Wasp <3x · Human")
    desktop.tap("BackSpace")
    desktop.wait_for("Wasp <3 · Human")
    desktop.tap("Return", "d")
    wait_until(lambda: desktop.texts().count("Power bruiser") == 2)
    desktop.tap("Return")
    desktop.wait_for("Wasp <3 · Brawler")
    desktop.hold("s")
    desktop.wait_for("GUARD")
    desktop.release("s")
    desktop.hold("Right")  # P2 runs off the edge three times.
    desktop.wait_for("Brawler wins!")
    desktop.release("Right")
    desktop.wait_for("Wasp <3 · Human · Player 1")
    desktop.tap("Return")
    desktop.wait_without("wins!")
    desktop.wait_for("Wasp <3 · Brawler")
    assert desktop.output() == ""


def test_a_spanish_keyboard_types_its_own_letters(desktop):
    desktop.run("setxkbmap", "es")
    desktop.start("-m", "neon_smash", "--size", "800x600", env={"LANG": "C.UTF-8"})
    desktop.click("P1 nickname")
    desktop.run("xdotool", "sleep", 0.3, "key", "--delay", 90, "a", "ntilde", "o")
    desktop.wait_for("año · Human")
