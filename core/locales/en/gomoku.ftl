gomoku-name = Gomoku
gomoku-tagline = Be the first to five in a row
gomoku-tip = Get five in a row. Tap a crossing to aim, and again to place your stone.
gomoku-option-opponent = Opponent
gomoku-option-level = Level
gomoku-option-colour = Your stones
gomoku-option-size = Board size
gomoku-option-rule = Rule
gomoku-option-preview = Preview a stone before placing it
gomoku-option-black-name = Black’s name
gomoku-option-white-name = White’s name
gomoku-value-bot = Bot
gomoku-value-friend = A friend
gomoku-value-black = Black
gomoku-value-white = White
gomoku-value-freestyle = Freestyle
gomoku-value-standard = Exactly five
gomoku-value-renju = Renju
gomoku-value-beginner = Beginner
gomoku-value-casual = Casual
gomoku-value-keen = Keen
gomoku-value-strong = Strong
gomoku-value-expert = Expert
gomoku-value-master = Master
gomoku-guide-goal = Make a row of five of your stones: across, down or diagonally.
gomoku-guide-play =
    Black starts, and you take turns to place one stone on a free crossing.
    Tap a crossing to preview the stone, and tap it again to place it. You can drag the preview around.
gomoku-guide-more =
    Block three in a row while both its ends are open: one more stone, and it cannot be stopped.
    In Freestyle, six or more also win. A full board is a draw.
    In Renju, black may not make six, two fours or two open threes with one stone. A cross marks such a point.

gomoku-who =
    { $who ->
        [you] You
        [bot] Bot
        [named] { $name }
        [black] Black
       *[white] White
    }
gomoku-turn =
    { $who ->
        [you] Your turn
        [bot] The bot is thinking…
       *[other] { gomoku-who } to play
    }
gomoku-previewed = Tap the stone again to place it
gomoku-summary = Move { $number } · { $turn }
gomoku-won =
    { $who ->
        [you] You win!
        [bot] The bot wins
       *[other] { gomoku-who } wins!
    }
gomoku-won-detail = Five in a row, in { $stones } stones.
gomoku-drawn = A draw
gomoku-drawn-detail = The board is full, and nobody has five.
gomoku-score = Won in { $score } stones
gomoku-no-records = Beat the bot, and your ten quickest wins will stand here.

gomoku-stone =
    { $stone ->
        [black] Black
        [white] White
       *[empty] Empty
    }
gomoku-crossing =
    { gomoku-stone }, { $cell }{ $mark ->
        [last] , last move
        [five] , in the winning row
        [forbidden] , forbidden to black
       *[none] {""}
    }
gomoku-place = Place a stone
gomoku-placed = { gomoku-stone } at { $cell }.

gomoku-advice = Try { $cell }
gomoku-analysing = Looking for the move that lost…
