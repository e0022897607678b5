from dicepoker_site.classroom.lessons.plan import Lesson, Play, SetStrategies, Show

WHY_BLUFF = Lesson(
    name="bluffing",
    title="Why bluff?",
    summary="Kuhn poker: play, set a whole strategy, and see which ones survive.",
    steps=(
        Show(
            title="Join and practice",
            minutes=2,
            screen="JOIN",
            ask="A jack loses every showdown. Would you ever bet it?",
            expect="Many will say no. Take a vote, and come back to it at the end. Do not wait for "
            "everybody: latecomers join in.",
        ),
        Play(
            title="Play The Unbeatable",
            minutes=3,
            bot="equilibrium",
            hands=20,
            ask="It bets, and you hold the queen. Do you call?",
            expect="There is no right answer. The bot bluffs just often enough that calling and "
            "folding are worth the same.",
        ),
        Show(
            title="How often the class bluffs",
            minutes=2,
            screen="HABITS",
            with_equilibrium=True,
            ask="Why does the equilibrium bet a jack, and call with a queen?",
            expect="If you never bluff, nobody need ever call, and your kings win nothing extra. "
            "A call risks 1 to win 3, so one bet in four should be a bluff. After a check, that "
            "means betting every king and one jack in three.",
        ),
        SetStrategies(
            title="Set a strategy",
            minutes=2,
            ask="Your strategy will play every other in this room. What beats this class?",
            expect="Bluff more if the class folds its queens, and call more if it bluffs. "
            "Folding a king, or calling with a jack, can only lose.",
        ),
        Show(
            title="The standings",
            minutes=1,
            screen="TOP",
            ask="Nobody can beat the equilibrium. So must it come first?",
            expect="No. It loses to nobody, but it does not exploit anybody's mistakes. Ask the "
            "winner what they set.",
        ),
        SetStrategies(
            title="Revise, and go again",
            minutes=2,
            ask="Everybody has heard the winner. What beats the class now?",
            expect="Whatever beats the winner. If all bluff more, calling with the queen pays. "
            "Remind them that even an unchanged strategy must be handed in again.",
        ),
        Show(
            title="The new standings",
            minutes=1,
            screen="TOP",
            ask="Did copying the last winner pay?",
            expect="Only if few others copied too. What is best depends on what the rest play.",
        ),
        Show(
            title="Let the winners multiply",
            minutes=2,
            screen="EVOLUTION",
            ask="Winning strategies have more offspring. What would beat the survivors?",
            expect="Only strategies from this room can spread, so the curves may circle the "
            "dashed lines or miss them. If the survivors call too little, a bluffer would beat "
            "them. If they bluff too much, a caller would. Only on the lines is nothing left to "
            "gain: that is why the equilibrium bluffs.",
        ),
    ),
)
