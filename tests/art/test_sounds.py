"""Sound files: what is read, and what is really played."""

import time

import numpy as np
import pytest
import soundfile

from common.audio import RATE, Sound, tone
from common.audio.synth import LongSound
from common.sim.files import FileError
from tests.support.desktop import ROOT, wait_until
from tests.support.workshop import COUNTER


def write(path, rate=RATE, seconds=0.5, pitches=(440, 660), subtype=None):
    moments = np.arange(int(rate * seconds))[:, None] / rate
    soundfile.write(path, 0.5 * np.sin(2 * np.pi * moments * pitches), rate, subtype)
    return path


def pitch_of(samples, rate=RATE):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


@pytest.mark.parametrize(
    ("name", "rate", "subtype"),
    [
        *(
            ("a.wav", 44_100, depth)
            for depth in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE")
        ),
        *(("a.wav", rate, None) for rate in (8000, 22_050, 48_000, 96_000)),
        *((name, 48_000, None) for name in ("a.ogg", "a.MP3", "a.flac")),
    ],
)
def test_each_format_keeps_its_length_loudness_and_both_pitches(tmp_path, name, rate, subtype):
    sound = Sound.load(write(tmp_path / name, rate, subtype=subtype))
    assert sound.seconds == pytest.approx(0.5, abs=0.01)
    assert list(map(pitch_of, sound.samples.T)) == pytest.approx([440, 660], abs=3)
    assert sound.samples.std() == pytest.approx(0.354, abs=0.02)


def test_stereo_stays_stereo_through_the_synthesizer(tmp_path):
    sound = Sound.load(write(tmp_path / "a.wav"))
    changed = (
        sound.envelope(0.1).lowpass(3000, to=2000).echo(0.1, 0.2) + tone("sine", 99, 1) * 0.01
    ).peak(1)
    (tmp_path / "b.wav").write_bytes(changed.wav())
    samples, _ = soundfile.read(tmp_path / "b.wav")
    assert list(map(pitch_of, samples.T)) == pytest.approx([440, 660], abs=3)
    assert Sound.load(write(tmp_path / "mono.wav", pitches=(440,))).samples.ndim == 1


def test_long_music_is_not_decoded_until_it_must_be(tmp_path):
    music = Sound.load(write(tmp_path / "a.flac", 8000, seconds=60)) * 0.5
    assert (type(music), music.seconds, "samples" in vars(music)) == (LongSound, 60, False)
    assert np.abs(music.envelope().samples).max() == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "is empty"),
        (b"words" * 99, "is not WAV, OGG"),
        (44, "no sound"),
    ],
)
def test_a_bad_file_gets_one_message(tmp_path, content, cause):
    if content is not None:
        good = write(tmp_path / "good.wav").read_bytes()
        (tmp_path / "a.wav").write_bytes(good[:content] if content == 44 else content)
    with pytest.raises(FileError, match=f"a.wav: .*{cause}"):
        Sound.load(tmp_path / "a.wav")


@pytest.mark.thorough
def test_a_streamed_mp3_loops_in_stereo_with_no_gap_and_obeys_the_settings(desktop, tmp_path):
    (folder := tmp_path / "game").mkdir()
    write(folder / "tune.mp3", 32_000, seconds=10.5)
    source = COUNTER.replace('lambda: {"beep": tone("sine", 440, 0.1)}', '{"tune": "tune.mp3"}')
    starts = "session.audio.music('tune')\n        self.session,"
    (folder / "main.py").write_text(source.replace("self.session,", starts))
    (settings := tmp_path / ".config/ursina-game-hub").mkdir(parents=True)
    (settings / "settings.toml").write_text("music = 50")
    out = tmp_path / "out.wav"
    (tmp_path / "alsoft").write_text(
        f"[general]\nsample-type=int16\nfrequency={RATE}\n[wave]\nfile={out}"
    )
    captured = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "alsoft")}
    game = desktop.start(
        ROOT / "hub.py", "play", folder, "--size=320x240", "--fps=20", env=captured
    )

    def heard():
        content = out.read_bytes()[68:]
        samples = np.frombuffer(content[: len(content) // 4 * 4], "<i2").reshape(-1, 2) / 32768
        return samples[np.abs(samples[:, 0]).__gt__(0.05).argmax() + RATE :]

    time.sleep(11)
    wait_until(lambda: len(heard()) > 11 * RATE)
    game.terminate()
    samples = heard()[: 11 * RATE]
    assert list(map(pitch_of, samples.T)) == pytest.approx([440, 660], abs=3)
    peaks = np.abs(samples[:, 0]).reshape(-1, RATE // 100).max(axis=1)
    assert peaks.min() > 0.1 and np.median(peaks) == pytest.approx(0.5 * 0.5 * 0.6, abs=0.02)
