popstar-review-tap = 第{ $number }步
popstar-review-best-title = 第{ $number }步：没有损失
popstar-review-loss-title = 第{ $number }步：你少得{ $points }分
popstar-review-before = 此前已知最高
popstar-review-after = 此后已知最高

popstar-review-unstudied = 这一步还没有分析。
popstar-review-onward = 你进入了下一关。
popstar-review-best = 你这一步之后，仍能拿到已知最高的{ $score }分。也许还有更好的走法，但没有找到。
popstar-review-bonus = 先消框出的一组，最后剩的星星更少，奖励{ $best }分。消了你圈出的一组后，已知最佳走法的奖励为{ $own }分。
popstar-review-group = 先消框出的一组，之后能一次消除{ $best }颗。消了你圈出的一组后，已知最佳走法最多一次消除{ $own }颗。
popstar-review-order = 已知最佳走法先消框出的一组，比你消了圈出的一组后找到的任何走法都多{ $points }分。

popstar-review-overview = 本关总览
popstar-review-graph = 曲线是每一步之后还能拿到的已知最高分。
popstar-review-findings = 你在本关得了{ $own }分；已知最佳走法可得{ $best }分。
popstar-review-unbeaten = 你在本关得了{ $own }分，没有找到更好的走法。
