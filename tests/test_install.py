"""The project as a user installs it: in a clean environment, outside the checkout."""

import subprocess
import sys

import pytest

from common.dev.new.create import FOLDERS
from tests.support.desktop import ROOT, wait_until
from tests.support.games import LISTINGS
from tests.support.workshop import rewrite

pytestmark = pytest.mark.install


@pytest.fixture(params=["wheel", pytest.param("git", marks=pytest.mark.soak)])
def installed(request, tmp_path):
    """The folder of its programs. From git, it is the last commit that is installed."""

    def uv(*words):
        subprocess.run(["uv", "--quiet", *words], cwd=tmp_path, check=True)

    if request.param == "wheel":
        uv("build", "--python", sys.executable, "--wheel", "--out-dir", "wheels", ROOT)
        [source] = (tmp_path / "wheels").glob("*.whl")
    else:
        source = f"git+{ROOT.as_uri()}"
    uv("venv", "--python", sys.executable, "clean")
    uv("pip", "install", "--compile-bytecode", "--python", "clean", source)
    return tmp_path / "clean/bin"


def test_the_menu_the_games_every_template_and_dev_all_work(installed, desktop, tmp_path):
    (mine := tmp_path / "mine").mkdir()

    def start(*words):
        return desktop.start(installed / "game-hub", *words, cwd=mine, python=installed / "python")

    def close(process):
        desktop.close_window()
        assert (process.wait(30), desktop.output()) == (0, "")

    menu = start()
    subprocess.run([installed / "game-hub", "new", "comet"], cwd=mine, check=True)
    desktop.wait_for("Comet")
    assert {listing.title for listing in LISTINGS} <= set(desktop.texts())
    assert not [text for text in desktop.texts() if "missing" in text]
    desktop.tap("c", "o", "m", "e", "t", "Return")
    desktop.wait_for("Stars")
    desktop.close_window()
    desktop.wait_for("Comet")
    close(menu)
    for template in FOLDERS:
        new = [installed / "game-hub", "new", f"from_{template}", f"--template={template}"]
        subprocess.run(new, cwd=mine, check=True)
        game = start("play", f"from_{template}", "--size=640x360")
        wait_until(lambda: desktop.front()["frame"] > 30 and desktop.texts(), desktop.output)
        close(game)
    for listing in LISTINGS:
        game = start("play", listing.name, "--demo", "--size=640x360")
        wait_until(lambda: desktop.front()["frame"] > 30 and desktop.texts(), desktop.output)
        close(game)
    dev = start("dev", "comet", "--size=640x360")
    rewrite(mine / "comet/__main__.py", 'f"Stars', 'f"Comets')
    desktop.wait_for("Comets 0")
    close(dev)
