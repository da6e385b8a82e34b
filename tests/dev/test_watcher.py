"""Which saves `dev` sees, with real files."""

import shutil
import sqlite3
import subprocess
import sys
import time

import pytest

from common.dev.live import file_use
from common.dev.live.watcher import Watcher
from tests.support.desktop import wait_until


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game/levels").mkdir(parents=True)
    for name in ("main.py", "levels/one.txt"):
        (tmp_path / "game" / name).write_text("")
    return tmp_path / "game"


@pytest.fixture
def seen_until(folder, tmp_path_factory):
    """The names that were reported by the time that this one was."""
    watcher = Watcher(folder, tmp_path_factory.mktemp("kit"))

    def seen_until(name):
        seen = set()
        wait_until(lambda: seen.update(watcher.changes()) or folder / name in seen)
        return {str(path.relative_to(folder)) for path in seen}

    yield seen_until
    watcher.close()


def test_editors_and_environments_files_are_not_saves(folder, seen_until):
    (folder / "env").mkdir()
    (folder / "env/pyvenv.cfg").touch()
    hidden = (".history/x.py", ".vscode/settings.json", ".git/index", "levels/.idea/a.py")
    others = ("main.py~", ".main.py.swp", "models_compressed/a.bam", "env/a.py", "game-cover.jpg")
    for name in (*hidden, *others, "main.py"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("x = (")
    assert seen_until("main.py") - {"env/pyvenv.cfg"} == {"main.py"}


def test_a_new_folders_files_are_seen_however_quickly_they_come(folder, seen_until):
    (folder / "art/deep").mkdir(parents=True)
    (folder / "art/deep/a.png").write_text("1")
    seen_until("art/deep/a.png")
    time.sleep(0.3)
    (folder / "art/deep/b.png").write_text("2")
    assert "art/deep/b.png" in seen_until("art/deep/b.png")


@pytest.mark.thorough
@pytest.mark.parametrize("gone", ["", "levels"])
@pytest.mark.parametrize("pause", [0, 0.5])
def test_saves_are_seen_after_a_folder_has_gone_and_come_back(folder, seen_until, gone, pause):
    shutil.copytree(folder / gone, kept := folder.with_name("kept"))
    time.sleep(0.3)
    shutil.rmtree(folder / gone)
    time.sleep(pause)
    shutil.copytree(kept, folder / gone)
    seen_until("levels/one.txt")
    time.sleep(0.6)
    (folder / "levels/two.txt").write_text("")
    assert "levels/two.txt" in seen_until("levels/two.txt")


@pytest.fixture
def use():
    return file_use.file_use()


def test_what_the_game_writes_is_its_own_however_it_writes_it(folder, use):
    (folder / "save.json").write_text("{}")
    (folder / "draft").write_text("{}")
    (folder / "draft").replace(folder / "best.json")
    sqlite3.connect(folder / "scores.db").close()
    subprocess.run([sys.executable, "-c", "open('other.txt', 'w')"], cwd=folder, check=True)
    names = ("save.json", "best.json", "draft", "scores.db", "scores.db-journal", "other.txt")
    assert [name for name in names if not use.is_own_writing(folder / name)] == ["other.txt"]


def test_a_file_that_it_also_reads_can_later_be_edited_from_outside(folder, use, monkeypatch):
    for name in ("map.json", "scores.txt"):
        (folder / name).write_text("{}")
    (folder / "map.json").read_text()
    assert use.is_own_writing(folder / "map.json")
    monkeypatch.setattr(file_use, "WRITING_SECONDS", 0)
    assert not use.is_own_writing(folder / "map.json")
    assert use.is_own_writing(folder / "scores.txt")
