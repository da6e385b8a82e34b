import io
import wave

import numpy as np
import pytest

from common.audio import Sound, Track, hertz, noise, song, tone
from common.audio.mixer import MASTER_VOLUME, Mixer


def spectrum(sound, start=0.0, end=None):
    part = sound.samples[round(start * 44100) : end and round(end * 44100)]
    return np.fft.rfftfreq(len(part), 1 / 44100), np.abs(np.fft.rfft(part))


def pitch(sound, *span):
    frequencies, strengths = spectrum(sound, *span)
    return frequencies[strengths.argmax()]


def energy(sound, low, high, *span):
    frequencies, strengths = spectrum(sound, *span)
    return (strengths[(low < frequencies) & (frequencies < high)] ** 2).mean()


@pytest.mark.parametrize(
    ("shape", "second", "third"),
    [("sine", 0, 0), ("square", 0, 1 / 3), ("saw", 1 / 2, 1 / 3), ("triangle", 0, 1 / 9)],
)
def test_each_wave_has_its_harmonics(shape, second, third):
    _, strengths = spectrum(tone(shape, 200, 1))
    assert strengths[[400, 600]] / strengths[200] == pytest.approx([second, third], abs=0.01)


def test_notes_have_their_pitches():
    assert [hertz(n) for n in ("A4", "C4", "Eb5", "D#5")] == pytest.approx(
        [440, 261.63, 622.25, 622.25], abs=0.01
    )
    with pytest.raises(ValueError, match="'H2' is not a note"):
        hertz("H2")


def test_a_sweep_ends_at_its_pitch():
    assert pitch(tone("sine", 200, 2, to=800), 1.9) == pytest.approx(780, abs=25)


def test_an_envelope_rises_decays_and_ends_in_silence():
    level = Sound(np.ones(44100, np.float32)).envelope(0.1, 0.2, 0.1).samples
    assert level[[0, 2205, 4410, 13230, -1]] == pytest.approx([0, 0.5, 1, np.exp(-1), 0], abs=0.001)


def test_filters_keep_their_bands_and_can_sweep():
    hiss, low, middle, high = noise(1), (50, 200), (900, 1100), (8000, 12000)
    assert energy(hiss.lowpass(500), *low) > 100 * energy(hiss.lowpass(500), *high)
    assert energy(hiss.highpass(4000), *high) > 100 * energy(hiss.highpass(4000), *low)
    band = hiss.bandpass(1000)
    assert energy(band, *middle) > 30 * max(energy(band, *low), energy(band, *high))
    closing = hiss.lowpass(12000, to=300)
    assert energy(closing, *high, 0, 0.1) > 100 * energy(closing, *high, 0.9)


def test_a_wav_holds_the_samples_and_clips_without_wrapping():
    with wave.open(io.BytesIO(Sound(np.array([0, 0.5, 3, -3], np.float32)).wav())) as file:
        assert np.frombuffer(file.readframes(9), "<i2").tolist() == [0, 16383, 32767, -32767]


LEAD = {"lead": Track(lambda pitch, seconds: tone("sine", pitch, seconds).envelope())}


def test_a_pattern_plays_notes_holds_and_rests_in_time():
    tune = song(120, LEAD, [{"lead": "A4 - . A5"}, {"lead": "A3 | ."}], steps_a_beat=1)
    assert tune.seconds == 3
    assert [pitch(tune, 0.5, 1), pitch(tune, 1.5, 2), pitch(tune, 2, 2.5)] == [440, 880, 220]
    assert not tune.samples[44100:66150].any()


def test_a_note_that_rings_past_the_end_is_heard_at_the_start():
    tune = song(60, {"gong": Track(tone("sine", 300, 1.5))}, [{"gong": ". x"}], steps_a_beat=1)
    assert pitch(tune, 0, 0.5) == 300


def test_a_pattern_that_does_not_fit_its_section_is_refused():
    with pytest.raises(ValueError, match="3 steps do not fit a section of 4"):
        song(120, LEAD | {"b": LEAD["lead"]}, [{"lead": "A4 . . .", "b": "A4 . ."}])


def test_each_of_many_sounds_can_be_played(window):
    from common.engine import ursina

    mixer = Mixer(ursina.audio._audio_manager, {str(n): tone("sine", 99, 1) for n in range(40)})
    voices = [effect.voices[0] for effect in mixer._effects.values()]
    for name, voice in zip(mixer._effects, voices, strict=True):
        mixer.play(name)
        assert voice.status() == voice.PLAYING, name
        voice.stop()
    mixer.close()


def test_a_pile_of_effects_is_turned_down_so_that_it_cannot_clip(window):
    from common.engine import ursina

    loud = {f"boom{n}": tone("sine", 100, 1) * 0.6 for n in range(12)}
    mixer = Mixer(ursina.audio._audio_manager, loud)
    for name in loud:
        mixer.play(name)
    volumes = [mixer._effects[name].voices[0].get_volume() for name in loud]
    assert volumes[-1] > 0.5
    assert (sum(volumes) * 0.6 + 0.5) * MASTER_VOLUME < 1
    with pytest.raises(KeyError, match="no sound is named 'bang'"):
        mixer.play("bang")
    mixer.close()


def test_music_that_is_a_function_is_made_once_and_only_when_it_is_asked_for(window):
    from common.audio.mixer import Mixer
    from common.engine.access import audio_manager
    from tests.support.desktop import wait_until

    made = []

    def tune(name):
        return lambda: made.append(name) or tone("sine", 220, 6)

    mixer = Mixer(audio_manager(), {name: tune(name) for name in ("cave", "roof", "sky")})
    for name in ("cave", "roof", "cave"):
        mixer.music(name, 0.5)
        wait_until(lambda name=name: mixer.update(0.01) or mixer._music_goal == {name: 0.5})
    mixer.close()
    assert made == ["cave", "roof"]
