gomoku-name = 五子棋
gomoku-tagline = 抢先连成五子
gomoku-tip = 连成五子即获胜。点一下交叉点预览，再点一下落子。
gomoku-option-opponent = 对手
gomoku-option-level = 难度
gomoku-option-colour = 你执
gomoku-option-size = 棋盘大小
gomoku-option-rule = 规则
gomoku-option-preview = 落子前先预览
gomoku-option-black-name = 黑方名字
gomoku-option-white-name = 白方名字
gomoku-value-bot = 电脑
gomoku-value-friend = 朋友
gomoku-value-black = 黑棋
gomoku-value-white = 白棋
gomoku-value-freestyle = 自由规则
gomoku-value-standard = 恰好五子
gomoku-value-renju = 连珠（有禁手）
gomoku-value-beginner = 入门
gomoku-value-casual = 业余
gomoku-value-keen = 进阶
gomoku-value-strong = 高手
gomoku-value-expert = 专家
gomoku-value-master = 大师
gomoku-guide-goal = 让自己的五颗棋子横、竖或斜连成一线。
gomoku-guide-play =
    黑棋先行，双方轮流在空的交叉点上落一子。
    点一下交叉点预览，再点一下落子。预览的棋子可以拖动。
gomoku-guide-more =
    两头都空着的三连要及时堵住，再多一子就挡不住了。
    自由规则下，六子及以上也算赢。棋盘下满则为和棋。
    连珠规则下，黑棋不能走长连、四四或三三。禁手点以叉号标出。

gomoku-who =
    { $who ->
        [you] 你
        [bot] 电脑
        [named] { $name }
        [black] 黑棋
       *[white] 白棋
    }
gomoku-turn =
    { $who ->
        [you] 轮到你了
        [bot] 电脑思考中…
       *[other] 轮到{ gomoku-who }
    }
gomoku-previewed = 再点一下这颗棋子即可落子
gomoku-summary = 第{ $number }手 · { $turn }
gomoku-won =
    { $who ->
        [you] 你赢了！
        [bot] 电脑获胜
       *[other] { gomoku-who }获胜！
    }
gomoku-won-detail = 用{ $stones }手连成五子。
gomoku-drawn = 和棋
gomoku-drawn-detail = 棋盘已满，双方都没有连成五子。
gomoku-score = { $score }手获胜
gomoku-no-records = 战胜电脑后，这里会列出你最快的十场胜利。

gomoku-stone =
    { $stone ->
        [black] 黑子
        [white] 白子
       *[empty] 空
    }
gomoku-crossing =
    { gomoku-stone }，{ $cell }{ $mark ->
        [last] ，最后一手
        [five] ，在获胜的连线上
        [forbidden] ，黑棋禁手
       *[none] {""}
    }
gomoku-place = 落子
gomoku-placed = { gomoku-stone }落在{ $cell }。

gomoku-advice = 试试{ $cell }
gomoku-analysing = 正在寻找败着…
