nim-name = Nim
nim-tagline = Take the last counter
nim-tip = Take one or two counters from the right.
nim-guide-goal = Take the last counter.
nim-guide-play = Tap a counter to take it and any to its right.
nim-guide-more = Try to leave a multiple of three.
nim-score = { $score } turns
nim-no-records = Win a game to see it here.
nim-option-length = Counters
nim-option-clever = Clever bot

nim-counters = Counters
nim-counter = Counter { $number }
nim-left = { $count } left
nim-take = Take { $count }
nim-won = You took the last one
nim-lost = The bot took the last one
