import hashlib
import re
import struct
import subprocess
import zipfile

import numpy as np
import pytest
import soundfile

from common import UsageError
from common.core.scripts import read_script
from common.dev.export.archive import write_zip
from common.dev.export.contents import contents_of
from common.dev.export.signing import sign_again
from common.dev.new.create import new_game
from tests.support.art import ldtk_level, write_ldtk
from tests.support.desktop import wait_until
from tests.support.workshop import rewrite


def test_a_game_that_does_not_compile_is_refused_before_the_long_part(script, hub):
    rewrite(script, "SPEED = 1", "SPEED = = 1")
    done = hub("export", "counter")
    assert (done.returncode, done.stderr) == (
        2,
        "error: counter/__main__.py, line 9: invalid syntax\n",
    )


@pytest.mark.soak
@pytest.mark.parametrize("name", ["jam", "hoja_del_alba"])
def test_the_linux_zip_plays_with_no_python(desktop, hub, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    script = new_game("jam", "fps")
    write_ldtk(script.with_name("world.ldtk"), [ldtk_level("One", [1], 1)])
    rewrite(script, "WALLS =", 'from common.sim import Level\nLevel.load("world.ldtk")\nWALLS =')
    assert hub("export", name).stdout == f"dist/{name}-linux.zip\n"
    clean = tmp_path / "mis juegos ñ"
    subprocess.run(["unzip", "-q", f"dist/{name}-linux.zip", "-d", clean], check=True)
    licences = {path.parent.name for path in (clean / name / "licences").glob("*/*")}
    assert {"python", "panda3d", "ursina", "numpy", "fontpkg_cinzel"} <= licences
    assert "LESSER GENERAL" in (clean / name / "licences/built-in/ffmpeg.txt").read_text()
    assert "OpenAL Soft" in (clean / name / "licences/built-in/README.txt").read_text()
    env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": str(clean), "LANG": "C.UTF-8"}
    command = [clean / name / name, "--demo", "--record", tmp_path / "match.json"]
    game = desktop.enter_context(subprocess.Popen(command, env=env, stderr=subprocess.PIPE))
    desktop.callback(game.kill)
    wait_until(lambda: desktop.tap("F12") or game.poll() or list(clean.glob(".local/**/*.png")))
    desktop.tap("F11")
    wait_until(lambda: game.poll() or list(clean.glob(".config/*/settings.toml")))
    wait_until(lambda: desktop.tap("alt+F4") or game.poll() is not None)
    assert (game.wait(30), b"Pads" in (said := game.stderr.read())) == (0, False), said.decode()
    assert hub("replay", "match.json", "--verify").returncode == 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("system", "program", "magic", "library"),
    [
        ("windows", "counter.exe", b"MZ", "win_amd64.pyd"),
        ("macos", "counter.app/Contents/MacOS/counter", b"\xca\xfe\xba\xbe", "darwin.so"),
    ],
)
def test_the_other_systems_zips_are_built(script, hub, tmp_path, system, program, magic, library):
    done = hub("export", "counter", "--platform", system)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(tmp_path / f"dist/counter-{system}.zip") as archive:
        assert archive.read(f"counter/{program}").startswith(magic)
        names = archive.namelist()
        if system == "macos":
            assert unsigned_pages(archive.read(f"counter/{program}")) == []
    assert any("_multiarray_umath" in name and name.endswith(library) for name in names)
    assert not any("linux" in name and name.endswith(".so") for name in names)


TROUBLE = """\
import zipfile
from ursina import *
app = Ursina(development_mode=False, fullscreen=False)
from ursina.physics import PhysicsEntity
import xml.etree.ElementTree, decimal, sqlite3, zoneinfo, shelve, chunk, sys
sys.stdout.reconfigure(encoding="utf-8")
shelve.open("saves/slot").close()
seen = [open("level.txt").read(), open("art/build/wall.txt").read()]
seen += zipfile.ZipFile("levels/pack1.zip").namelist()
seen.append(round(Audio("tune.mp3", autoplay=False).length))
print("seen", *seen, chunk.OWN)
invoke(quit, delay=0.5)
app.run()
"""


def write_files(folder, *names, text="x"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_what_a_game_needs_is_packed_and_its_secrets_are_not(script):
    home = script.parent
    wanted = ["art/build/wall.txt", "keep.log", "keys.env", "levels/pack1.zip"]
    unwanted = ["secrets.env", "env/pyvenv.cfg", "__main__.py~", "a.log", "art/raw/a.psd", "dist/a"]
    write_files(home, *wanted, *unwanted)
    (home / ".gitignore").write_bytes(b"\xef\xbb\xbf*.log\r\n\r\n!keep.log\r\n")
    (home / "game.toml").write_text('title = "C"\nexclude = ["art/raw/", "!keys.env"]')
    rewrite(script, "SPEED = 1", 'SPEED = 1\nLOG = "a.log"')
    read = read_script(script, whole=True)
    contents = contents_of(read)
    packed = {path.relative_to(home).as_posix() for path in contents.packed}
    assert packed == {*wanted, "__main__.py", "game.toml"}
    left_out, largest, warning = contents.report(read)
    assert left_out == "Left out: __main__.py~, a.log, art/raw/, dist/, env/, secrets.env"
    assert largest.startswith("Largest of its 6 files: __main__.py")
    assert "names a.log" in warning


def test_programs_get_their_run_bits_whatever_the_disk_says(tmp_path):
    write_files(tmp_path, "game/game", text="\x7fELF")
    write_files(tmp_path, "game/notes.txt")
    write_zip(tmp_path / "game", tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        modes = [(item.create_system, item.external_attr >> 16) for item in archive.infolist()]
    assert modes == [(3, 0o100755), (3, 0o100644)]


def unsigned_pages(program):
    """Of 4096 bytes, in each signed part: those whose hash is nowhere in its signature."""
    parts = [0]
    if program.startswith(b"\xca\xfe\xba\xbe"):
        parts = [struct.unpack_from(">I", program, 16 + 20 * n)[0] for n in range(program[7])]
    pages = {}
    for start in parts:
        command = re.compile(rb"\x1d\0\0\0\x10\0\0\0").search(program, start, start + 8192)
        end, size = struct.unpack_from("<2I", program, command.end()) if command else (0, 0)
        code = program[start : start + end]
        signature = program[start + end : start + end + size]
        for at in range(0, end, 4096):
            pages[start + at] = hashlib.sha256(code[at : at + 4096]).digest() in signature
    assert len(pages) > 1
    return [at for at, is_signed in pages.items() if not is_signed]


def test_a_patched_program_is_signed_again(tmp_path):
    header = struct.pack("<8I", 0xFEEDFACF, 0, 0, 0, 1, 16, 0, 0)
    code = (header + struct.pack("<4I", 0x1D, 16, 5000, 128)).ljust(5000, b"p")
    directory = struct.pack(">9I4BI", 0xFADE0C02, 108, 0, 2, 44, 0, 0, 2, 5000, 32, 2, 0, 12, 0)
    signature = struct.pack(">5I", 0xFADE0CC0, 128, 1, 0, 20) + directory + bytes(64)
    (program := tmp_path / "game").write_bytes(code + signature)
    assert unsigned_pages(program.read_bytes()) == [0, 4096]
    sign_again(program)
    assert unsigned_pages(program.read_bytes()) == []
    assert program.read_bytes().startswith(code)


@pytest.mark.soak
def test_what_works_with_python_works_in_the_zip(desktop, hub, tmp_path):
    home = tmp_path / "game"
    write_files(home, "level.txt", "art/build/wall.txt", text="brick")
    write_files(home, "main.py", text=TROUBLE)
    write_files(home, "chunk.py", text="OWN = 'mine'")
    (home / "saves").mkdir()
    (home / "levels").mkdir()
    with zipfile.ZipFile(home / "levels/pack1.zip", "w") as pack:
        pack.writestr("one", "")
    soundfile.write(home / "tune.mp3", np.sin(np.arange(88200) / 9), 44100)
    done = hub("export", "game", env=desktop.env)
    assert done.returncode == 0 and "Warning" not in done.stderr, done.stderr
    assert "not started" not in done.stderr
    subprocess.run(["unzip", "-q", "dist/game-linux.zip", "-d", "out"], cwd=tmp_path, check=True)
    env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": str(tmp_path), "ALSOFT_DRIVERS": "null"}
    subprocess.run([tmp_path / "out/game/play-game"], env=env, check=True, timeout=120)
    [log] = tmp_path.glob(".local/**/game.log")
    assert "seen brick brick one 2 mine\n" in log.read_text() and "Traceback" not in log.read_text()


@pytest.mark.soak
def test_an_export_that_does_not_start_says_so(desktop, hub, script):
    rewrite(script, "SPEED = 1", "SPEED = 1\nimport rich")
    done = hub("export", "counter", env=desktop.env)
    assert done.returncode == 1
    assert "imports rich" in done.stderr and "No module named 'rich'" in done.stderr


def packed_by(script):
    contents = contents_of(read_script(script, whole=True))
    return {contents.name_of(path) for path in contents.packed + contents.empty_folders}


def test_no_gitignore_lets_a_secret_in_and_odd_patterns_do_no_harm(script):
    home = script.parent
    write_files(home, "secrets.env", "env/conda-meta/a.json", "raw/a.psd", "saves/.keep")
    (home / ".gitignore").write_text("*\n!*.*\n!*/\nbuild\\raw\\\n")
    (home / "game.toml").write_text("title = 'C'\nexclude = ['raw\\']")
    assert packed_by(script) == {"__main__.py", "game.toml", "saves/"}
    (home / ".gitignore").write_text("*.psd", encoding="utf-16")
    with pytest.raises(UsageError, match="is not UTF-8"):
        packed_by(script)


def test_a_loose_script_brings_what_it_names_at_any_depth(tmp_path):
    wanted = {"assets/hero.png", "sounds/boom.wav", "levels/1.txt"}
    write_files(tmp_path, *wanted, "secrets.env", "token.txt", "tax.pdf")
    code = 'f("hero", "boom", "token", "secrets.env", f"levels/{n}.txt")'
    write_files(tmp_path, "pong.py", text=code)
    assert packed_by(tmp_path / "pong.py") == {"pong.py", *wanted}
