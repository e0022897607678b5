"""How large each format's hand-wired network is, and what it costs to build and to keep."""

import time
import tracemalloc

from bots.cards.hand_wired.blueprint import network_for
from game.cards import FORMATS


def main() -> None:
    print("| Format | Layers | Units | Weights | Build, ms | Memory, KB |\n" + "|---" * 6 + "|")
    for format in FORMATS.values():
        start = time.process_time()
        network_for(format)
        ms = 1000 * (time.process_time() - start)
        # A second time, because tracing slows the build down.
        network_for.cache_clear()
        tracemalloc.start()
        network = network_for(format)
        kept, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        units = len(network.units) - network.input_size
        weights = sum(len(layer.weights) for layer in network.layers)
        print(
            f"| {format.title} | {len(network.layers)} | {units:,} | {weights:,} | {ms:.0f} "
            f"| {kept // 1000} |"
        )


if __name__ == "__main__":
    main()
