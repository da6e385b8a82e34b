"""A hall of pipes and tanks round a green core."""

from common import gfx
from common.gfx import Shape
from neon_smash.view.backdrop import globe, mist, shine, sky
from neon_smash.view.furniture import thrusters
from neon_smash.view.ink import Art, brick, flat, line
from neon_smash.view.look import FAR, WIDE, Backdrop, Sheet, Sprite, StageLook, motes, wake
from neon_smash.view.neon import around, aura, dashes, neon, ring
from neon_smash.view.palette import WHITE
from neon_smash.view.shapes import crescent, orb

GREEN, STEEL, DARK = "#3dff9a", "#123038", "#050f18"
CORE = 0, 400


def pipe(length: float, radius: float) -> Shape:
    """To the right of the origin, with a collar now and then."""
    rows = [[(0, y * radius), (length, y * radius)] for y in (-1, 0.4, 1)]
    collars = [(x, -radius - 3, 9, 2 * radius + 6) for x in range(40, int(length), 110)]
    return gfx.strip(rows, [DARK, "#1c4850", "#081820"]) + gfx.blocks(collars, STEEL)


def tunnel() -> Shape:
    """Ribs that shrink toward the core."""
    ribs = []
    for radius, lit in ((1150, 0.05), (860, 0.1), (640, 0.16), (470, 0.24), (340, 0.34)):
        rim = gfx.circle(12) * radius
        tones = [gfx.shade(DARK, "#1c8c74", lit * share) for share in (2, 1, 0.2)]
        rib = gfx.strip([rim * 0.9, rim * 0.93, rim], tones, closed=True)
        lamps = around(gfx.glow(0, radius * 0.92, radius / 14, "#3ee6ff80"), 12)
        edge = gfx.stroke(rim * 0.9, 1.6, gfx.fade(GREEN, lit), closed=True)
        ribs += [rib.turned(15), edge.turned(15), lamps]
    return gfx.join(ribs)


def tank() -> Shape:
    rows = [[(x, 110), (x, 430)] for x in (-30, -8, 30)]
    glass = gfx.rect(-48, -FAR, 96, FAR + 470, DARK)
    glass += gfx.strip(rows, ["#0a4434", "#20c878", "#083428"])
    cap = gfx.rect(-56, 0, 112, 20, STEEL) + line(GREEN, 1.5, -56, 20, 56, 20)
    body = pipe(1200, 13).turned(90).moved(0, 450) + glass + cap.moved(0, 92) + cap.moved(0, 430)
    return body + shine(0, 270, 150, 280, "#20e88058")


def scenery() -> Backdrop:
    duct = (pipe(1000, 19) + line("#3dff9a60", 2, 0, -6, 1000, -6)).moved(200)
    ducts = gfx.join(duct.turned(angle) for angle in (25, 90, 155, 215, 325))
    housing = gfx.rings([(200, "#1c6858"), (212, "#0a2028"), (250, DARK)], sides=64)
    housing += ring(250, 2, "#3dff9a50", sides=64) + ring(201, 2, "#3dff9a70", sides=64)
    core = gfx.glow(0, 0, 330, "#20e88080")
    core += globe(62, ("#20c878", "#9cffd0", "#20c878", "#9cffd0"), "#0c7850", GREEN)
    core += neon(gfx.circle(32) * 72, 2, GREEN, closed=True)
    mains = (74, 15), (690, 17), (730, 10)  # Each one's height and radius.
    vista = [
        sky(("#0a3034", "#07222c", "#051622", "#020812")),
        (tunnel() + ducts + housing + core).moved(*CORE),
        gfx.join(pipe(2 * WIDE, radius).moved(-WIDE, y) for y, radius in mains),
        mist(50, 110, "#14b87848"),
        (tank().moved(590) + tank().moved(780, -50)).with_twin(),
    ]
    bubbles = gfx.blocks([(570 + n * 17 % 38, n * 23 - 270, 5, 5) for n in range(12)], "#b8ffd8")
    heart = aura(60, "#9cffd0a0", sides=12) + bubbles.with_twin()
    chevron = gfx.facets([[(0, 24), (20, 24), (36, 42), (16, 42)]], "#d8c83060")
    floor = gfx.block(-FAR, -FAR, 2 * FAR, FAR + 50, DARK)
    floor += gfx.blocks([(-FAR, 16 - n**2 * 7, 2 * FAR, 1.6) for n in range(11)], "#3dff9a28")
    floor += gfx.join(chevron.moved(x) for x in range(-WIDE, WIDE, 44))
    inner = dashes(110, 12, "#3dff9a70", count=3, share=0.7)
    inner += dashes(228, 14, "#3dff9a48", count=16, share=0.3)
    outer = dashes(146, 4, "#3ee6ff70", count=6, share=0.8)
    outer += dashes(174, 12, "#3dff9a40", count=4, share=0.4)
    sheets = [
        Sheet(heart, distance=0.5, at=CORE, pulse=0.8),
        Sheet(inner, distance=0.5, at=CORE, spin=14),
        Sheet(outer, distance=0.5, at=CORE, spin=-24),
        Sheet(floor + line(GREEN, 2, -FAR, 50, FAR, 50), distance=0.15),
    ]
    return Backdrop(gfx.join(vista), sheets, hidden_below=50)


def pulse() -> Shape:
    waves = (crescent(34 + 10 * n, 8, GREEN, span=55).faded(1 - n / 3) for n in range(2))
    return orb(20, "#1ce880") + gfx.join(waves)


# fmt: off
def prop() -> Art:
    return [
        aura(40, "#3dff9a70"), brick("#28d880", -12, -22, 24, 42),
        flat(WHITE, 3, 11, -6, -2, -1, -2, -3, -13, 6, 1, 1, 1), brick("#4a7474", -16, -28, 32, 9),
        brick("#4a7474", -16, 16, 32, 9),
    ]


LOOK = StageLook(
    trim="#3dff9a", second="#e8e04a", body="#3c6c74",
    backdrop=scenery, ornament=thrusters, prop=prop,
    motes=motes("#6bffb0a0", speed=60), motes_toward=90,
    hazards={"pulse": Sprite(pulse, GREEN, wake(GREEN, size=40, life=0.35))},
)
