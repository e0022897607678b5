from dicepoker_site.classroom.lessons.plan import THE_CLASS, Lesson, Play, Show

# At this bet the equilibrium mixes half and half in both seats, which a chart shows well.
ONE_BET = {"bet": 10}

READING_AN_OPPONENT = Lesson(
    name="reading",
    title="Reading an opponent",
    summary="Dice poker: find a bot's weakness, then your own, then get read.",
    steps=(
        Show(
            title="Join and practice",
            minutes=2,
            screen="JOIN",
            ask="Suppose that folding costs 1 chip, and the bet is 10. With which dice would you "
            "bet?",
            expect="Many will say a 5 or a 6. It depends on who is calling, which is today's "
            "subject. Do not wait for everybody: latecomers join in.",
        ),
        Play(
            title="Play The Rock",
            minutes=3,
            bot="rock",
            hands=30,
            options=ONE_BET,
            ask="Watch when this bot bets and when it calls. How can you use that?",
            expect="It calls only with a 6, so bet every die, even a 1. It bets only a 5 or a 6, "
            "so call only with a 6.",
        ),
        Show(
            title="Who read it best",
            minutes=1,
            screen="TOP",
            ask="Did the most accurate players also win the most chips?",
            expect="Often not. Over 30 hands the dice count for more than the decisions, so the "
            "podium ranks by accuracy. Ask a top player what they noticed.",
        ),
        Show(
            title="How the class plays",
            minutes=2,
            screen="HABITS",
            with_equilibrium=True,
            ask="Now read yourselves. How would you beat somebody who plays like these bars?",
            expect="The lines are the equilibrium, which nobody can beat: it bets half of its 4s, "
            "and calls with half of its 5s. If the class bets more than that, call more. If it "
            "calls less, bet more.",
        ),
        Play(
            title="Play the class itself",
            minutes=3,
            bot=THE_CLASS,
            hands=30,
            options=ONE_BET,
            ask="This bot bets and calls as often as you all just did. Does your plan work?",
            expect="The better the class exploited The Rock, the easier it is to exploit in turn: "
            "somebody who bets every die can be called with a 3. If fewer than three students "
            "have played, another bot stands in.",
        ),
        Play(
            title="Play The Mind Reader",
            minutes=3,
            bot="modeler",
            hands=30,
            options=ONE_BET,
            ask="This bot learns your habits and uses them against you. What will you change?",
            expect="Any habit can be read. Only mixing, as the equilibrium does, gives it nothing "
            "to use.",
        ),
        Show(
            title="Round beside round",
            minutes=1,
            screen="ROUNDS",
            ask="When should you exploit, and when should you play the equilibrium?",
            expect="Exploit an opponent who does not adapt. Against one who does, each departure "
            "from the equilibrium is a weakness. Students can now open their own review.",
        ),
    ),
)
