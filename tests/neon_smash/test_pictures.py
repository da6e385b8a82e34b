import numpy as np

from tests.neon_smash.test_screens import TWO_PEOPLE, select


def pixels(screen):
    return np.asarray(screen.picture(), int)


def test_the_select_screen_shows_every_photo_at_once_in_few_batches(open_game):
    screen = open_game()
    page, seen = select(screen), pixels(screen)
    assert (
        len([path for path in page.find_all_matches("**/+GeomNode") if not path.is_hidden()]) < 14
    )
    for frame in [t.portrait for t in page.tiles] + [t.picture for t in page.stages]:
        x, y, width, height = map(round, frame.box.inset(8, 8))
        detail = np.abs(np.diff(seen[y : y + height, x : x + width], axis=1)).mean()
        assert detail > 2, frame.box


def test_a_view_built_in_mid_battle_shows_it_at_once(open_game):
    from common.engine import ursina
    from common.gfx.camera import reset_camera
    from neon_smash.view.camera import MatchCamera
    from neon_smash.view.fighter import FighterView

    def rebuilt():
        ursina.scene.clear()
        reset_camera()
        screen.app.game.view(screen.app)
        screen.frames(1, 0, draw=False)

    def hands():
        return [view.figure.locate("near_hand") for view in screen.entities(FighterView)]

    screen = open_game(setup=TWO_PEOPLE)
    gunner, mage = screen.world.fighters
    gunner.x, mage.x, mage.damage, mage.stocks, mage.shield.health = 150, 380, 70, 2, 40
    mage.safe = 999
    screen.frames(36, 1 / 12, draw=False)
    screen.tap("g", "l")
    screen.run(0.2)
    before = screen.texts(), screen.entities(MatchCamera)[0].edges, hands(), pixels(screen)
    rebuilt()
    assert sorted(screen.texts()) == sorted(before[0]) and "FIGHT!" not in before[0]
    assert np.allclose(screen.entities(MatchCamera)[0].edges, before[1], atol=6)
    assert np.allclose(hands(), before[2], atol=1)
    assert np.abs(pixels(screen) - before[3]).mean() < 6


def test_the_scenery_fills_an_upright_window_and_the_fighters_are_large(open_game):
    from neon_smash.view.camera import MatchCamera

    screen = open_game(setup=TWO_PEOPLE | {"stage": "gyro_world"})
    screen.resize(480, 800)
    for fighter, x in zip(screen.world.fighters, (-60, 60), strict=True):
        fighter.x = x
    screen.frames(24, 1 / 12, draw=False)
    left, right, _, _ = screen.entities(MatchCamera)[0].edges
    assert 104 * 480 / (right - left) > 100
    assert (pixels(screen).sum(axis=2) > 0).all()
