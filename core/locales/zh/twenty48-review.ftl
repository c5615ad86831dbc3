twenty48-review-way =
    { $way ->
        [left] 向左
        [right] 向右
        [up] 向上
       *[down] 向下
    }
twenty48-review-direction =
    { $way ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }

twenty48-review-move = 第{ $number }步
twenty48-review-best-title = 第{ $number }步：最佳方向
twenty48-review-sound-title = 第{ $number }步：走得不错
twenty48-review-slip-title = 第{ $number }步：你的小失误
twenty48-review-mistake-title = 第{ $number }步：你的失误
twenty48-review-risky-title = 第{ $number }步：你冒了险
twenty48-review-fatal-title = 第{ $number }步：由此走向终局

twenty48-review-unstudied = 这一步还没有分析。
twenty48-review-too-early = 这一步不在分析范围内。这么长的对局只分析最后{ $studied }步。
twenty48-review-onward = 你达成目标后选择了继续挑战。
twenty48-review-only = 你向{ $played }滑，这是唯一能动的方向。
twenty48-review-best = 你向{ $played }滑，估计前景最好。上方的数字是各方向与它相比的结果。
twenty48-review-best-at-risk = 你向{ $played }滑，估计前景最好。即便如此，{ $horizon }步内无路可走的风险仍有{ $risk }%。
twenty48-review-sound = 你向{ $played }滑，前景估计是最佳方向（向{ $best }）的{ $outlook }%，损失很小。
twenty48-review-shorter = 你向{ $played }滑。据估计，此后能坚持的步数只有向{ $best }滑的{ $outlook }%。
twenty48-review-untidier = 你向{ $played }滑，评分是向{ $best }滑的{ $outlook }%。这是按合并和方块排列做的粗略估计。
twenty48-review-risky = 你向{ $played }滑，{ $horizon }步内无路可走的风险为{ $risk }%，向{ $best }滑则为{ $safer }%。已算尽所有新方块，并假定此后走法最稳。

twenty48-review-overview = 全局总览
twenty48-review-overview-end = 最后{ $studied }步
twenty48-review-nothing = 还没有分析任何一步。
twenty48-review-sound-swipes = 好棋比例
twenty48-review-mistakes = 失误
twenty48-review-fatal = 终局前，你的第{ $number }步增加的风险最大。
twenty48-review-graph-swipes = 曲线估计每个局面在高水平走法下还能坚持多久。
twenty48-review-graph-room = 曲线是空格的数量。
