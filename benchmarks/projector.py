"""What one reading of a class's feeds costs, by size of class and by hands stored elsewhere.

Before each reading a quarter of the students play, as they would in half a second.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable

from dicepoker_site.cli.startup import migrate, start_django

SIZES = (120, 300, 1000)
READINGS = 24
OTHER_HANDS = 1_000_000


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure(size: int) -> None:
    from dicepoker_site.classroom import consumers, roster, rounds
    from dicepoker_site.classroom.models import Classroom
    from dicepoker_site.play import table
    from dicepoker_site.players.guests import new_guest
    from dicepoker_site.players.models import Player

    owner, *players = Player.objects.bulk_create([new_guest() for _ in range(size + 1)])
    classroom = Classroom.objects.create(owner=owner, code=str(owner.pk))
    rounds.start(classroom, 1, "aggressive", 40)
    rounds.cue(classroom, revealed=True)
    students = [roster.join(classroom, player, player.nickname) for player in players]
    matches = list(rounds.unfinished_matches(students).values())
    feeds = {"projector": consumers.ProjectorConsumer(), "console": consumers.ConsoleConsumer()}
    costs: dict[str, list[float]] = {name: [] for name in feeds}
    for _ in range(READINGS):
        for match in random.sample(matches, size // 4):
            table.act(match, table.look(match).match.prompt, {"action": "fold"})
        for name, feed in feeds.items():
            feed.watched = classroom.pk
            costs[name].append(milliseconds(feed.read))
    medians = (f"{name} {statistics.median(costs[name]):.1f} ms" for name in feeds)
    print(f"{size:5,} students:", ", ".join(medians))


def store_other_hands() -> None:
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute(f"""
            WITH RECURSIVE counter (n) AS
                (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {OTHER_HANDS})
            INSERT INTO play_hand (match_id, number, details, chips, score, par)
            SELECT 1, 100 + n, (SELECT details FROM play_hand WHERE id = 1), 0, 0, 0 FROM counter
        """)


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(DICEPOKER_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="")
        start_django()
        migrate()
        for size in SIZES:
            measure(size)
        store_other_hands()
        print(f"With {OTHER_HANDS:,} more hands in another class:")
        measure(SIZES[1])


if __name__ == "__main__":
    main()
