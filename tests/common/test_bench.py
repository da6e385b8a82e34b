import pytest

from common.dev.bench.timing import figures, ratios


def test_figures_leave_out_the_settling_and_are_ratios_of_the_empty_median():
    slow_start, hitch = [10, 10.5], [12.05 + n * 0.01 for n in range(50)]
    game = figures(8, slow_start + [10.6 + n * 0.01 for n in range(141)] + hitch, 300 * 2**20)
    usual = {"median_ms": 10, "p99_ms": 10, "start_s": 2, "memory_mb": 300}
    assert game == pytest.approx(usual | {"worst_ms": 50})
    empty = {"median_ms": 5, "p99_ms": 50, "start_s": 1, "memory_mb": 200}
    expected = {"median_ms": 2, "p99_ms": 2, "start_s": 2, "memory_mb": 1.5}
    assert ratios(game, empty) == pytest.approx(expected)
