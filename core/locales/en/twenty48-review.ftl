twenty48-review-way =
    { $way ->
        [left] Left
        [right] Right
        [up] Up
       *[down] Down
    }
# A direction as it stands in a sentence, where it is $played or $best.
twenty48-review-direction =
    { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

twenty48-review-move = Move { $number }
twenty48-review-best-title = Move { $number }: the best swipe
twenty48-review-sound-title = Move { $number }: a good swipe
twenty48-review-slip-title = Move { $number }: your slip
twenty48-review-mistake-title = Move { $number }: your mistake
twenty48-review-risky-title = Move { $number }: you took a risk
twenty48-review-fatal-title = Move { $number }: this led to the end

twenty48-review-unstudied = This swipe has not been studied yet.
twenty48-review-too-early = This swipe is not studied. In a game this long, the review covers the last { $studied } moves.
twenty48-review-onward = You reached the goal and played on.
twenty48-review-only = You swiped { $played }, the only way that moved a tile.
twenty48-review-best = You swiped { $played }, which has the best estimated outlook. The figures rate each swipe against it.
twenty48-review-best-at-risk = You swiped { $played }, which has the best estimated outlook. Even so, it has a { $risk }% risk of getting stuck within { $horizon } swipes.
twenty48-review-sound = You swiped { $played }. Its estimated outlook is { $outlook }% of that of the best swipe, { $best }, so little was lost.
twenty48-review-shorter = You swiped { $played }. By estimate, that board lasts only { $outlook }% as long as the one after swiping { $best }.
twenty48-review-untidier = You swiped { $played }, which rates { $outlook }% of swiping { $best }. That is a rough estimate, from merges and from keeping like tiles together.
twenty48-review-risky = You swiped { $played }: a { $risk }% risk of getting stuck within { $horizon } swipes, against { $safer }% for swiping { $best }. That counts every drop, and the safest play after.

twenty48-review-overview = The whole game
twenty48-review-overview-end = The last { $studied } moves
twenty48-review-nothing = No swipe has been studied yet.
twenty48-review-sound-swipes = Good swipes
twenty48-review-mistakes = Mistakes
twenty48-review-fatal = Your move { $number } added most to the risk that ended the game.
twenty48-review-graph-swipes = The graph estimates how long each board could last with strong play.
twenty48-review-graph-room = The graph shows how many cells were free.
