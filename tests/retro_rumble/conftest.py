import pytest

from retro_rumble import unlocks
from retro_rumble.selection import current_selection


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Each test is a new player, whose files are not in the real home folder."""
    monkeypatch.setattr(unlocks.platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    current_selection.cache_clear()
    yield tmp_path / "ursina-game-hub"
    current_selection.cache_clear()
