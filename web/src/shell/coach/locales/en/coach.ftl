coach-title = The coach suggests
coach-thinking = Weighing your moves…
coach-again = Try again
coach-best = Best
coach-as-good = About as good
coach-behind = { $points } pp behind the best
coach-plain = What the hard bot would do
coach-to-win = to win
coach-then = Then: { $steps }
coach-expect = Expect: { $changes }.
coach-compared = Changes nothing by itself. Compared with “{ $other }”: { $changes }.
coach-later = Nothing to count yet: its effect comes later.
coach-estimates = The hard bot’s estimates, from what you can see. “pp” is percentage points.
coach-unweighed = This decision is made by rule of thumb, so it has no estimate.

coach-review = The coach’s review
coach-review-help = See how the chances of winning moved, and which decisions cost you most.
coach-review-start = Review my game
coach-reviewing = The coach is going through the game. You can close this and come back.
coach-progress = Position { $done } of { $total }
coach-reviewed =
    { $count ->
        [0] You made no decision that the coach weighs.
        [one] The hard bot weighed one decision of yours, from what you knew then. “pp” is percentage points.
       *[other] The hard bot weighed { $count } of your decisions, from what you knew then. “pp” is percentage points.
    }
coach-chart = Chance of winning by round, as each player could judge it
coach-slips =
    { $count ->
        [0] None of them cost you anything to speak of.
        [one] The decision that cost you most
       *[other] The decisions that cost you most
    }
coach-cost =
    { $round ->
        [0] Set-up
       *[other] Round { $round }
    }: { $points } pp lost
coach-after = You had chosen: { $steps }
coach-played = You played
coach-better = Better
coach-open = Open in the replay

problem-no-coach = This table’s house rules allow no hints.
problem-coach-busy = The coach is busy with other players. Try again in a moment.
problem-coach-failed = The coach could not work this out.
