"""The kit's own phrases in Spanish, by their English."""

SPANISH = {
    "PAUSED": "PAUSA",
    "Resume": "Continuar",
    "Restart": "Reiniciar",
    "Menu": "Menú",
    "Quit": "Salir",
    "Back": "Volver",
    "GAME OVER": "FIN DE LA PARTIDA",
    "YOU WIN": "HAS GANADO",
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
    "The match is saved in {path}": "La partida se ha guardado en {path}",
    "The match is saved in {path} Only its first {length} fitted.": (
        "La partida se ha guardado en {path} Solo caben los primeros {length}."
    ),
    "The match cannot be saved ({cause}).": "No se puede guardar la partida ({cause}).",
    "The screenshot is saved in {path}": "La captura se ha guardado en {path}",
    "The screenshot cannot be saved ({cause}).": "No se puede guardar la captura ({cause}).",
    "The game's controls name no key or button: {names}": (
        "Los controles del juego no nombran ninguna tecla ni botón: {names}"
    ),
    "Nothing can be saved ({cause}), so changes last until you quit.": (
        "No se puede guardar nada ({cause}), así que los cambios durarán hasta que salgas."
    ),
    "another program has it locked": "otro programa lo tiene bloqueado",
    "{path} {fault}. It is left as it is, and changes last until you quit.": (
        "{path} {fault}. Se deja como está, y los cambios durarán hasta que salgas."
    ),
    "{path} is damaged ({cause}). It is kept as {name}.": (
        "{path} está dañado ({cause}). Se conserva como {name}."
    ),
    "is damaged ({cause})": "está dañado ({cause})",
    "Stick": "Palanca",
    "Cross": "Cruz",
    "Circle": "Círculo",
    "Square": "Cuadrado",
    "Triangle": "Triángulo",
    "Plus": "Más",
    "Minus": "Menos",
    "it is empty": "está vacío",
    "is not UTF-8": "no está en UTF-8",
    "it holds no table": "no contiene ninguna tabla",
    "cannot be read ({cause})": "no se puede leer ({cause})",
    "is over 1 MB": "ocupa más de 1 MB",
    "has version {found!r}, and this release writes {known}": (
        "tiene la versión {found!r}, y esta edición escribe la {known}"
    ),
    "{path}: {key} {fault}, so it is ignored.": "{path}: {key} {fault}, así que se ignora.",
    "must be a whole number from {low} to {high}": "debe ser un número entero de {low} a {high}",
    "{path}: line {number} cannot be read, so it is ignored: {line}": (
        "{path}: la línea {number} no se puede leer, así que se ignora: {line}"
    ),
    "names a key that pauses": "nombra una tecla de pausa",
    "must be one of {names}": "debe ser uno de {names}",
    "is not one of {names}": "no es ninguno de {names}",
    'must name keys and pad buttons, as in "space pad_a"': (
        'debe nombrar teclas y botones del mando, como en "space pad_a"'
    ),
    "{path}: {name} is ignored ({cause}).": "{path}: {name} se ignora ({cause}).",
}
