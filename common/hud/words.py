"""The shared screens' words, in each language that a game may choose."""

from common.theme import Theme

SPANISH = {
    "PAUSED": "PAUSA",
    "Resume": "Continuar",
    "Restart": "Reiniciar",
    "Menu": "Menú",
    "Quit": "Salir",
    "Back": "Volver",
    "GAME OVER": "FIN DE LA PARTIDA",
    "PLAYER {} WINS": "GANA EL JUGADOR {}",
    "Play again": "Jugar otra vez",
    "Settings": "Ajustes",
    "Music": "Música",
    "Effects": "Efectos",
    "Fullscreen": "Pantalla completa",
    "Quality": "Calidad",
    "Screen shake": "Temblor de pantalla",
    "Reduced flashing": "Menos destellos",
    "On-screen controls": "Controles táctiles",
    "Rumble": "Vibración",
    "Game speed": "Velocidad del juego",
    "On": "Sí",
    "Off": "No",
    "Auto": "Auto",
    "Low": "Baja",
    "High": "Alta",
    "Controls": "Controles",
    "Player {}": "Jugador {}",
    "Reset": "Restablecer",
    "Pad {}": "Mando {}",
    "Choose a key or button to change it.": "Elige una tecla o un botón para cambiarlo.",
    "Press a key. Esc cancels.": "Pulsa una tecla. Esc cancela.",
    "Press a pad button. Start cancels.": "Pulsa un botón del mando. Start cancela.",
    "{} was in use, so the two were swapped.": "{} estaba en uso; se han intercambiado.",
    "P is kept for pausing.": "La P se reserva para la pausa.",
    "Click": "Clic",
    "Right click": "Clic derecho",
    "Moves": "Movimientos",
    "NEW RECORD": "NUEVO RÉCORD",
    "Score": "Puntuación",
    "Wave": "Oleada",
    "Left": "Izquierda",
    "Right": "Derecha",
    "Up": "Arriba",
    "Down": "Abajo",
    "Jump": "Saltar",
    "Attack": "Atacar",
    "Space": "Espacio",
    "Enter": "Intro",
}
# Parts of notices, between which stand paths and the system's own words.
SPANISH_PARTS = {
    "The match is saved in": "La partida se ha guardado en",
    "The screenshot is saved in": "La captura se ha guardado en",
    "The match cannot be saved": "No se puede guardar la partida",
    "The screenshot cannot be saved": "No se puede guardar la captura",
    "Nothing can be saved": "No se puede guardar nada",
    ", so changes last until you quit": ", así que los cambios durarán hasta que salgas",
    "It is left as it is, and changes last until you quit": (
        "Se deja como está, y los cambios durarán hasta que salgas"
    ),
    " is damaged (": " está dañado (",
    "it is empty": "está vacío",
    "It is kept as": "Se conserva como",
    " cannot be read (": " no se puede leer (",
    " is over 1 MB": " ocupa más de 1 MB",
    " has version ": " tiene la versión ",
    ", and this release writes": ", y esta edición escribe la",
    " must be a whole number from ": " debe ser un número entero de ",
    " to 100": " a 100",
    " must be ": " debe ser ",
    " is not one of ": " no es ninguno de ",
    ", so it is ignored": ", así que se ignora",
    " is ignored (": " se ignora (",
}


def translate_notice(notice: str, theme: Theme) -> str:
    for english, spanish in SPANISH_PARTS.items() if theme.language == "es" else ():
        notice = notice.replace(english, spanish)
    return notice


def translate(phrase: str, theme: Theme) -> str:
    """A phrase with no translation, such as a game's own name for an action, stays as it is."""
    return SPANISH.get(phrase, phrase) if theme.language == "es" else phrase
