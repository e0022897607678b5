"""The NumPy match engine against the plain loop: speed, and memory as matches grow."""

import time
import tracemalloc

import bots
from benchmarks.plain_loop import plain_loop_rate
from game.dice import play_match

PAIRING = ("bluffer", "pot-odds")
REPEATS = 5


def engine_rate(hands: int = 10_000_000) -> float:
    a, b = (bots.create(name) for name in PAIRING)
    started = time.process_time()
    play_match(a, b, hands, seed=1)
    return hands / (time.process_time() - started)


def peak_memory(hands: int) -> int:
    tracemalloc.start()
    engine_rate(hands)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    plain = max(plain_loop_rate(*PAIRING) for _ in range(REPEATS))
    engine = max(engine_rate() for _ in range(REPEATS))
    print(f"Plain loop {plain:,.0f} hands/s, engine {engine:,.0f} hands/s")
    print(f"Speed: {engine / plain:.0f} times the plain loop (target: at least 25)")
    short, long = peak_memory(200_000), peak_memory(20_000_000)
    print(f"Memory: {long / 1e6:.1f} MB, {long / short:.2f} times that of 100 times fewer hands")


if __name__ == "__main__":
    main()
