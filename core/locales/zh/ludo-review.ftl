ludo-review-turn =
    { $who ->
        [you] 你的回合
       *[other] { $name }的回合
    }
ludo-review-rolled =
    { $who ->
        [you] 你掷出{ $die }点
       *[other] { $name }掷出{ $die }点
    }
ludo-review-moved =
    { $who ->
        [you] 你走棋
       *[other] { $name }走棋
    }
ludo-review-mistake-title =
    { $who ->
        [you] 你的失误
       *[other] { $name }的失误
    }

ludo-review-unstudied = 这一步还没有分析。
ludo-review-for-places = 胜负已定，争夺其余名次的走法不作评价。
ludo-review-lucky = 运气不错：与平均水平相比，胜率估计多了{ $points }个百分点，达到{ $chances }%。
ludo-review-unlucky = 运气不佳：与平均水平相比，胜率估计少了{ $points }个百分点，还有{ $chances }%。
ludo-review-ordinary = 这个点数与平均水平差不多。此后胜率估计为{ $chances }%。
ludo-review-lost-roll = 没有棋子能走，但与平均水平差不多。此后胜率估计为{ $chances }%。
ludo-review-third-six = 连续第三个6点不能走，本回合结束。此后胜率估计为{ $chances }%。
ludo-review-forced = 这个点数只有一种走法，所以没有损失。
ludo-review-best = 按专家电脑的估计，这是最佳选择，没有损失。
ludo-review-close = 专家电脑会走绿圈中的{ $pawn }号棋子，但按它的估计，两种走法难分高下。
ludo-review-mistake =
    这个选择估计损失了{ $points }个百分点的胜率。{ $merit ->
        [capture] 绿圈中的{ $pawn }号棋子本可以撞回对手。
        [home] 绿圈中的{ $pawn }号棋子本可以到家。
        [enter] 绿圈中的{ $pawn }号棋子本可以从基地出发。
        [shelter] 绿圈中的{ $pawn }号棋子本可以走到安全的位置。
        [stay] 它离开了安全的位置，而绿圈中的{ $pawn }号棋子本来可以走。
       *[other] 走绿圈中的{ $pawn }号棋子更能兼顾风险和速度。
    }

ludo-review-overview = 运气 / 选择
ludo-review-nothing = 还没有分析任何一步。
ludo-review-own-summary = 按胜率的百分点估计，骰子给你带来{ $luck }，你的选择损失了{ $cost }。上方是各方的这两个数，曲线是各方的胜率。
ludo-review-summary = 上方是骰子给各方带来的得失和各方选择的损失，按胜率的百分点估计。曲线是各方的胜率。
