"""Programs that share too many phrases with an example or with each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations
from typing import NamedTuple

from bots.registry import GameSpec
from bots.submissions.flags.handed_out import example_programs, starter
from bots.submissions.flags.programs import Program
from bots.submissions.flags.wording import listed
from game.tournament.assessment import Flag

# Both lie between the honest programs and the disguised copies in the tests.
# docs/explanation/flags.md has the method.
FEWEST_PHRASES = 32
LEAST_SHARE = 0.6
# So many are no accident, however much else both programs hold.
PLENTY_OF_PHRASES = 200
# Two who share a module are a pair of copies, even in a class of three.
_SMALLEST_MAJORITY = 3


class Overlap(NamedTuple):
    """The phrases that two programs have in common, and their share of the shorter one's."""

    share: float
    phrases: int

    @classmethod
    def of(cls, a: Set[int], b: Set[int]) -> "Overlap":
        common = len(a & b)
        return cls(common / max(1, min(len(a), len(b))), common)

    @property
    def is_telling(self) -> bool:
        enough = self.phrases >= FEWEST_PHRASES and self.share >= LEAST_SHARE
        return enough or self.phrases >= PLENTY_OF_PHRASES


def copied_code(programs: Sequence[Program], game: GameSpec) -> Iterator[tuple[str, Flag]]:
    examples, given = example_programs(), starter(game).phrases
    for example in examples:
        yield from _copies_of(example, example.phrases - given, programs)
    # Two copies of an example are not also copies of each other.
    given = given.union(*(example.phrases for example in examples))
    yield from _copies_of_each_other(_own_phrases(programs, given))


def _copies_of(
    example: Program, phrases: Set[int], programs: Sequence[Program]
) -> Iterator[tuple[str, Flag]]:
    for program in programs:
        common = phrases & program.phrases
        overlap = Overlap(len(common) / max(1, len(phrases)), len(common))
        if overlap.is_telling and program.file != example.file:
            evidence = (
                f"It holds {overlap.share:.0%} of the code of {example.name}, "
                "apart from names, comments and layout."
            )
            excerpts = program.excerpt(common), example.excerpt(common)
            yield program.name, Flag(f"code like {example.name}", evidence, excerpts)


def _own_phrases(programs: Sequence[Program], given: Set[int]) -> dict[Program, Set[int]]:
    """Without what we handed out, or what the lecturer seems to have."""
    modules = _held_by_most([program.phrases_of_helpers() for program in programs])
    phrases = {program: program.phrases - given - modules for program in programs}
    template = _held_by_most(list(phrases.values()))
    # An entry that adds next to nothing keeps it, or a bot that half the class copied would pass.
    return {
        program: own if len(own := held - template) >= FEWEST_PHRASES else held
        for program, held in phrases.items()
    }


def _held_by_most(holdings: Sequence[Iterable[int]]) -> set[int]:
    holders = Counter(phrase for held in holdings for phrase in held)
    most = max(_SMALLEST_MAJORITY, len(holdings) / 2)
    return {phrase for phrase, count in holders.items() if count >= most}


def _copies_of_each_other(phrases: dict[Program, Set[int]]) -> Iterator[tuple[str, Flag]]:
    alike: defaultdict[Program, dict[Program, Overlap]] = defaultdict(dict)
    for a, b in combinations(phrases, 2):
        overlap = Overlap.of(phrases[a], phrases[b])
        if overlap.is_telling:
            alike[a][b] = alike[b][a] = overlap
    for program, overlaps in alike.items():
        others = sorted(overlaps, key=overlaps.__getitem__, reverse=True)
        closest, common = others[0], phrases[program] & phrases[others[0]]
        evidence = (
            f"It has {overlaps[closest].share:.0%} of the shorter program in common with "
            f"{closest.name}, apart from names, comments, layout and code that was handed out."
        )
        if len(others) > 1:
            evidence += f" It is also like {listed([other.name for other in others[1:]])}."
        summary = f"code like {listed([other.name for other in others])}"
        excerpts = program.excerpt(common), closest.excerpt(common)
        yield program.name, Flag(summary, evidence, excerpts)
