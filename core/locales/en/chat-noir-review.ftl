chat-noir-review-wall = Your wall { $number }
chat-noir-review-kept-title = Wall { $number }: you are on course
chat-noir-review-detour-title = Wall { $number }: you took a longer way
chat-noir-review-lost-title = Wall { $number }: you let the cat out
chat-noir-review-slipped-title = Wall { $number }: your win slipped away

chat-noir-review-unstudied = This wall has not been studied yet.
chat-noir-review-trapped = This wall closes the last way out and traps the cat.
chat-noir-review-kept =
    After this wall, a sure win against this cat takes { $left ->
        [one] one more wall
       *[other] { $left } more walls
    }. No quicker win was found.
chat-noir-review-detour =
    You can still win, but the quickest win found is now { $extra ->
        [one] one wall
       *[other] { $extra } walls
    } longer. The numbered line, from { $best }, was quicker.
chat-noir-review-lost =
    It is proved that the cat gets out after your ringed wall. A wall at { $best } still won, { $walls ->
        [one] at once
       *[other] in { $walls } walls as numbered
    }.
chat-noir-review-slipped =
    No win was found after your ringed wall, though a loss is not proved. A wall at { $best } still won, { $walls ->
        [one] at once
       *[other] in { $walls } walls as numbered
    }.
chat-noir-review-too-late = It was already too late: it is proved that this cat gets out, whichever walls you build.
chat-noir-review-no-win = No win was found from here with any wall, though a loss is not proved.

chat-noir-review-overview = The whole game
chat-noir-review-graph = The graph is high while a win is known, and at the bottom once a loss is proved.
chat-noir-review-won-par =
    You trapped the cat with { $walls ->
        [one] one wall
       *[other] { $walls } walls
    }; par is { $par }.
chat-noir-review-won =
    You trapped the cat with { $walls ->
        [one] one wall
       *[other] { $walls } walls
    }.
chat-noir-review-lost-at = You could win until your wall { $number }, which is proved to lose.
chat-noir-review-slipped-at = You could win until your wall { $number }; after it, no win was found.
chat-noir-review-winnable = You can still win from here.
chat-noir-review-never-won = No win was found at any point of this game.
chat-noir-review-studying = Your walls are still being studied.
