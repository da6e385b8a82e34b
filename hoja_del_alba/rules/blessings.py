"""What the shrines offer, a row each. Each has an emblem of the same key in view/emblems.py."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Blessing:
    """The rules ask for the sum of one field over all that he has been given."""

    name: str
    detail: str
    air_jumps: int = 0
    guard_ticks: int = 0
    reach: int = 0
    armour: int = 0  # Per cent of each wound.
    streak_healing: int = 0
    charge_saved: int = 0
    deflection_damage: int = 0
    revives_with: int = 0
    special_healing: int = 0


# fmt: off
BLESSINGS = {
    "crane": Blessing(name="Paso de Grulla", air_jumps=1,
                      detail="Puedes saltar otra vez en el aire."),
    "mirror": Blessing(name="Espejo de Agua", guard_ticks=8,
                       detail="Tu desvío dura un 50 % más."),
    "wind": Blessing(name="Filo de Viento", reach=32,
                     detail="Tus cortes llegan mucho más lejos."),
    "turtle": Blessing(name="Piel de Tortuga", armour=25,
                       detail="Recibes un 25 % menos de daño."),
    "dew": Blessing(name="Gota de Rocío", streak_healing=4,
                    detail="Recuperas 4 de vida por cada 5 de Racha."),
    "ember": Blessing(name="Brasa Viva", charge_saved=4,
                      detail="El Corte del Alba se carga con 8, y no con 12."),
    "thunder": Blessing(name="Eco del Trueno", deflection_damage=1,
                        detail="Cada desvío hiere a quien te ataca."),
    "phoenix": Blessing(name="Pluma de Fénix", revives_with=40,
                        detail="Si caes, te levantas una vez con 40 de vida."),
    "sun": Blessing(name="Sol Naciente", special_healing=10,
                    detail="Acertar el Corte del Alba te da 10 de vida."),
}
# fmt: on
