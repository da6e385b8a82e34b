import subprocess
import zipfile

import pytest

from common.dev.new.create import new_game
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
    new_game("jam", "3d")
    assert hub("export", name).stdout == f"dist/{name}-linux.zip\n"
    clean = tmp_path / "mis juegos ñ"
    subprocess.run(["unzip", "-q", f"dist/{name}-linux.zip", "-d", clean], check=True)
    licences = {path.parent.name for path in (clean / name / "licences").glob("*/*")}
    assert {"python", "panda3d", "ursina", "numpy", "fontpkg_cinzel"} <= licences
    env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": str(clean), "LANG": "C.UTF-8"}
    command = [clean / name / name, "--demo", "--record", tmp_path / "match.json"]
    game = desktop.enter_context(subprocess.Popen(command, env=env, stderr=subprocess.PIPE))
    desktop.callback(game.kill)
    wait_until(lambda: desktop.tap("F12") or game.poll() or list(clean.glob(".local/**/*.png")))
    desktop.tap("F11")
    wait_until(lambda: game.poll() or list(clean.glob(".config/*/settings.toml")))
    wait_until(lambda: desktop.tap("alt+F4") or game.poll() is not None)
    assert game.wait(30) == 0, game.stderr.read().decode()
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
    assert any("_multiarray_umath" in name and name.endswith(library) for name in names)
    assert not any("linux" in name and name.endswith(".so") for name in names)
