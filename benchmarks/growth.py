"""Two servers side by side, one of them with a million stored hands: is it as quick?"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from dicepoker_site.rehearsal.pages import match_in
from tests.classes import Lecturer
from tests.servers import Server
from tests.visitors import Visitor, ask, fold, prompt_in

PLAYERS = 10_000  # with one ranked match of 100 hands each
REPEATS = 60


def play_out(visitor: Visitor, match: str) -> None:
    with visitor.socket(match) as socket:
        table = socket.recv()
        while 'id="finish"' not in table:
            table = ask(socket, fold(prompt_in(table)))


def clone_first_player(server: Server) -> None:
    """Copy the one stored player, with their match, hands and rank, until there are PLAYERS."""

    def clone(table: str, **changed: str) -> None:
        names = [column[1] for column in server.query(f"PRAGMA table_info({table})")]
        values = ", ".join(changed.get(name, f'"{name}"') for name in names)
        server.query(
            "WITH RECURSIVE copies(n) AS "
            f"(SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {PLAYERS}) "
            f"INSERT INTO {table} SELECT {values} FROM copies, {table}"
        )

    clone("players_player", id="n", username="'copy-' || n")
    clone("play_match", id="n", player_id="n")
    clone("play_hand", id="NULL", match_id="n")
    # They all rank above the first player, whose own rank is then the dearest to count.
    clone("play_record", id="n", player_id="n", rating="rating + n / 1e4")


def tasks_on(server: Server, sockets: ExitStack, grown: bool) -> dict[str, Callable[[], object]]:
    player = Visitor(server)
    play_out(player, player.start("modeler", kind="ranked"))
    if grown:
        clone_first_player(server)
    lecturer = Lecturer(server)
    lecturer.start_round("modeler", 40)
    for _ in range(10):
        student, seat = Visitor(server), f"/join/{lecturer.code}/"
        play_out(student, f"/matches/{match_in(student.post(seat, name='Simulated')[1])}/")
    practice = player.start("modeler")
    socket = sockets.enter_context(player.socket(practice))
    prompts = iter(range(prompt_in(socket.recv()), 10**6))
    return {
        "Playing": lambda: ask(socket, fold(next(prompts))),
        "Resuming": lambda: player.get(practice),
        "Leaderboard": lambda: player.get("/leaderboard/"),
        "Projector": lambda: lecturer.get(f"{lecturer.console}projector/"),
    }


def seconds(task: Callable[[], object]) -> float:
    started = time.perf_counter()
    task()
    return time.perf_counter() - started


def main() -> None:
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2)]
        small, large = (stack.enter_context(Server(folder, DATABASE_URL="")) for folder in folders)
        empty, grown = tasks_on(small, stack, grown=False), tasks_on(large, stack, grown=True)
        [(hands,)] = large.query("SELECT count(*) FROM play_hand")
        print(f"Median times, empty and with {hands:,} hands (target: at most twice as long)")
        for name in empty:
            # In turns, so that both feel the same noise from the machine.
            times = [(seconds(empty[name]), seconds(grown[name])) for _ in range(REPEATS)]
            before, after = (
                1000 * statistics.median(column) for column in zip(*times, strict=True)
            )
            print(f"  {name:12} {before:5.1f} ms {after:5.1f} ms  {after / before:.2f} times")


if __name__ == "__main__":
    main()
