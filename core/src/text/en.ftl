app-name = Fivefold
back = Back
more = More
failure = Something went wrong

## Home and forms

play = Play
continue = Continue
settings = Settings
sound = Sounds
haptics = Haptics
new-game = New game
start = Start a new game
continue-saved = Continue saved game
preferences = How you like it
name-placeholder = Name
size = { $size }×{ $size }
guide = How to play
guide-goal = The goal
guide-play = Playing
guide-more = Good to know

## Boards

score = Score
best = Best
cell = row { $row }, column { $column }
refused = That move can’t be made.
undo = Undo
undo-done = Move undone.
redo = Redo
redo-done = Move redone.
retry = Retry this board
retry-done = Back at the start of this board.
play-again = Play again
new-game-started = Your last game was put away.
take-back = Back to the last game
take-back-short = Take it back

## Records

records = Records
played = Played
won = Won
with-undo = with undo
with-hints = with hints
place =
    { $place ->
        [1] Your best yet!
       *[other] Number { $place } in your top ten.
    }
date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }, { $year }

## Trouble with saves

save-restored = A save was damaged, so the copy before it was opened.
save-lost = A save was damaged and could not be opened. It has been kept aside.
save-newer = A save is from a newer Fivefold and was left as it is. Update the app to use it.
save-unreadable = A save could not be read and was left as it is. What replaces it is not being saved.
save-unwritable = Saving is failing; the phone may be full. Play on, and it will resume when it can.
