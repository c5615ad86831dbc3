chat-noir-review-wall = 你的第{ $number }堵墙
chat-noir-review-kept-title = 第{ $number }堵墙：你走对了
chat-noir-review-detour-title = 第{ $number }堵墙：你绕了远路
chat-noir-review-lost-title = 第{ $number }堵墙：你放跑了小猫
chat-noir-review-slipped-title = 第{ $number }堵墙：你错过了胜机

chat-noir-review-unstudied = 这堵墙还没有分析。
chat-noir-review-trapped = 这堵墙封住了最后的出路，围住了小猫。
chat-noir-review-kept = 此后再筑{ $left }堵墙，就一定能围住这只小猫。没有找到更快的解法。
chat-noir-review-detour = 你仍然能赢，但已知最快的解法多了{ $extra }堵墙。从{ $best }起按数字筑墙更快。
chat-noir-review-lost = 已证明在你筑了圈出的墙之后，小猫必定逃走。从{ $best }起按数字筑{ $walls }堵墙本可获胜。
chat-noir-review-slipped = 你筑了圈出的墙之后，没有再找到解法，但未证明必败。从{ $best }起按数字筑{ $walls }堵墙本可获胜。
chat-noir-review-too-late = 此时已经来不及了：已证明无论怎么筑墙，这只小猫都能逃走。
chat-noir-review-no-win = 从这里起没有找到任何解法，但未证明必败。

chat-noir-review-overview = 全局总览
chat-noir-review-graph = 曲线在高处表示已知有解，到底表示已证明必败。
chat-noir-review-won-par = 你用{ $walls }堵墙围住了小猫，标准墙数是{ $par }。
chat-noir-review-won = 你用{ $walls }堵墙围住了小猫。
chat-noir-review-lost-at = 你在第{ $number }堵墙之前都还能赢，已证明这堵墙是败着。
chat-noir-review-slipped-at = 你在第{ $number }堵墙之前都还能赢，此后没有再找到解法。
chat-noir-review-winnable = 从这里起你仍然能赢。
chat-noir-review-never-won = 本局自始至终都没有找到解法。
chat-noir-review-studying = 还在分析你筑的墙。
