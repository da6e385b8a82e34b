"""SDL's controller API, which knows where each of some hundreds of pads has its buttons."""

import warnings
from types import ModuleType

HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # It has no window of its own to be in front.
    "SDL_JOYSTICK_THREAD": "1",  # Nor one that gets Windows' messages.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # `pad_a` is the lowest button on every pad.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",  # Over Bluetooth too.
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


def import_sdl() -> ModuleType:
    """It is slow, and any thread may do it."""
    warnings.filterwarnings("ignore", "Using SDL2 binaries")
    import sdl2

    return sdl2  # type: ignore[no-any-return]


def start_sdl() -> ModuleType:
    """On the thread that will poll it."""
    sdl = import_sdl()
    for name, value in HINTS.items():
        sdl.SDL_SetHint(name.encode(), value.encode())
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
        raise RuntimeError(sdl.SDL_GetError().decode(errors="replace"))
    return sdl
