popstar-review-tap = Tap { $number }
popstar-review-best-title = Tap { $number }: nothing given up
popstar-review-loss-title = Tap { $number }: you gave up { $points }
popstar-review-before = Best known before
popstar-review-after = Best known after

popstar-review-unstudied = This tap has not been studied yet.
popstar-review-onward = You went on to the next level.
popstar-review-best = Your tap keeps the best known score, { $score }, within reach. A better line may exist, but none was found.
popstar-review-bonus = The outlined group leads to fewer stars at the end, and a bonus of { $best }. After your ringed tap, the best line found earns a bonus of { $own }.
popstar-review-group = The outlined group leads to a pop of { $best } stars. After your ringed tap, the largest pop in the best line found is { $own }.
popstar-review-order = The best line found starts with the outlined group, and scores { $points } more than any found after your ringed tap.

popstar-review-overview = The whole board
popstar-review-graph = The graph shows the best known score still within reach.
popstar-review-findings = You scored { $own } on this board; the best known line scores { $best }.
popstar-review-unbeaten = You scored { $own } on this board, and no better line is known.
