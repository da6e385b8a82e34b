"""A UDP relay on 127.0.0.1 that delays, reorders and loses packets. It stops by itself."""

import heapq
import random
import select
import socket
import threading
import time
from contextlib import suppress

LONGEST = 300  # Seconds.
MOST_PACKETS = 100_000


class Relay(threading.Thread):
    def __init__(self, host_port, weather):
        super().__init__(daemon=True)
        self.weather = weather
        self.lost = 0
        self._host = "127.0.0.1", host_port
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self._ends_at = time.monotonic() + LONGEST

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self._ends_at = 0
        self.join()
        self._socket.close()

    def run(self):
        dice, waiting, guest, count = random.Random(1), [], None, 0
        while time.monotonic() < self._ends_at and count < MOST_PACKETS:
            while waiting and waiting[0][0] <= time.monotonic():
                self._socket.sendto(*heapq.heappop(waiting)[1:])
            if not select.select([self._socket], [], [], 0.003)[0]:
                continue
            with suppress(ConnectionError):
                packet, sender = self._socket.recvfrom(2000)
                count += 1
                guest = guest if sender == self._host else sender
                delay = self.weather.round_trip / 2 + dice.random() * self.weather.jitter
                if dice.random() < self.weather.loss:
                    self.lost += 1
                elif to := guest if sender == self._host else self._host:
                    heapq.heappush(waiting, (time.monotonic() + delay, packet, to))
