"""How long a practice table takes to open when the modeler has 10,000 hands to recall."""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.growth import seconds
from tests.servers import Server
from tests.visitors import Visitor, ask, fold, prompt_in

HANDS = 10_000
PLAYED = 100
REPEATS = 7


def long_practice(server: Server) -> tuple[Visitor, str]:
    """A player and their open match, whose first hands are copied until there are `HANDS`."""
    player = Visitor(server)
    match = player.start("modeler")
    with player.socket(match) as socket:
        table = socket.recv()
        for _ in range(PLAYED):
            table = ask(socket, fold(prompt_in(table)))
    number = match.split("/")[2]
    server.query(f"DELETE FROM play_hand WHERE match_id = {number} AND number > {PLAYED}")
    server.query(
        "WITH RECURSIVE copies(n) AS "
        f"(SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {HANDS // PLAYED}) "
        "INSERT INTO play_hand (match_id, number, details, chips, score, par) "
        f"SELECT match_id, number + {PLAYED} * n, details, chips, score, par "
        f"FROM copies, play_hand WHERE match_id = {number}"
    )
    server.query(f"UPDATE play_match SET hands = {HANDS}, prompt = {HANDS} WHERE id = {number}")
    return player, match


def main() -> None:
    times: dict[str, list[float]] = {"stranger": [], "one open match": [], "earlier match": []}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), DATABASE_URL="") as server:
        known = [long_practice(server) for _ in range(REPEATS)]
        server.restart()
        for player, match in known:
            times["stranger"].append(seconds(partial(Visitor(server).start, "modeler")))
            times["one open match"].append(seconds(partial(player.get, match)))
            player.post(f"{match}leave/")
            times["earlier match"].append(seconds(partial(player.start, "modeler")))
    print(f"Median time to open a table, with {HANDS:,} hands to recall (at most 300 ms)")
    for name, each in times.items():
        ratio = statistics.median(each) / statistics.median(times["stranger"])
        print(f"  {name:15} {1000 * statistics.median(each):4.0f} ms  {ratio:.1f} times")


if __name__ == "__main__":
    main()
