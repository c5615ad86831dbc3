# $points are percentage points of winning chances, and $chances are in percent.

ludo-review-turn =
    { $who ->
        [you] Your turn
       *[other] { $name }’s turn
    }
ludo-review-rolled =
    { $who ->
        [you] You roll a { $die }
       *[other] { $name } rolls a { $die }
    }
ludo-review-moved =
    { $who ->
        [you] Your move
       *[other] { $name }’s move
    }
ludo-review-mistake-title =
    { $who ->
        [you] Your mistake
       *[other] { $name }’s mistake
    }

ludo-review-unstudied = This move has not been studied yet.
ludo-review-for-places = The game is already won. Play for the other places is not judged.
ludo-review-lucky = Good luck: against an average roll, it adds an estimated { $points } points of winning chances, making { $chances }%.
ludo-review-unlucky = Bad luck: against an average roll, it takes away an estimated { $points } points of winning chances, leaving { $chances }%.
ludo-review-ordinary = About as good as an average roll. It leaves an estimated { $chances }% chance of winning.
ludo-review-lost-roll = No pawn can move, but an average roll was worth about the same. It leaves an estimated { $chances }% chance of winning.
ludo-review-third-six = A third six in a row is not played, and ends the turn. It leaves an estimated { $chances }% chance of winning.
ludo-review-forced = There was only one way to play this roll, so it cost nothing.
ludo-review-best = The best choice by the expert bot’s estimate, so it cost nothing.
ludo-review-close = The expert bot would move pawn { $pawn }, in green, but by its estimate the two choices are too close to call.
ludo-review-mistake =
    This choice cost an estimated { $points } points of winning chances. { $merit ->
        [capture] Pawn { $pawn }, ringed in green, could have captured.
        [home] Pawn { $pawn }, ringed in green, could have got home.
        [enter] Pawn { $pawn }, ringed in green, could have left the yard.
        [shelter] Pawn { $pawn }, ringed in green, could have reached safety.
        [stay] It left a safe place, when pawn { $pawn }, ringed in green, could have moved.
       *[other] Moving pawn { $pawn }, ringed in green, was the better balance of risk and speed.
    }

ludo-review-overview = Luck / choices
ludo-review-nothing = No move has been studied yet.
ludo-review-own-summary = In estimated points of winning chances, the dice gave you { $luck } and your choices cost { $cost }. Each seat’s pair is above; the graph shows its chances.
ludo-review-summary = Above is what the dice gave each seat, then what its choices cost, in estimated points of winning chances. The graph shows those chances.
