"""5,000 moving sprites, each a stock Entity."""

from random import uniform

from ursina import Entity, Ursina, camera, time

app = Ursina(size=(1280, 720), development_mode=False, fullscreen=False)
camera.orthographic = True
camera.fov = 720
camera.position = 640, 360
balls = [
    Entity(model="quad", texture="ball", scale=16, x=uniform(0, 1280), y=uniform(0, 720))
    for _ in range(5000)
]
speeds = [(uniform(-100, 100), uniform(-100, 100)) for _ in balls]


def move() -> None:
    for ball, (across, up) in zip(balls, speeds, strict=True):
        ball.x = (ball.x + across * time.dt) % 1280
        ball.y = (ball.y + up * time.dt) % 720


Entity(update=move)
app.run()
