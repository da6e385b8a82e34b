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


def translate(phrase: str, theme: Theme) -> str:
    """A phrase with no translation, such as a game's own name for an action, stays as it is."""
    return SPANISH.get(phrase, phrase) if theme.language == "es" else phrase
