package app.fivefold.ui

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Measurable
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp

/** Fills its width with as many children to a row as fit unwrapped. They are equally wide wherever that fits too. */
@Composable
fun EvenRows(
    modifier: Modifier = Modifier,
    content: @Composable () -> Unit,
) {
    Layout(content, modifier) { children, constraints ->
        val (gap, width) = 8.dp.roundToPx() to constraints.maxWidth

        fun wishes(row: List<Measurable>): List<Int> = row.map { it.maxIntrinsicWidth(Constraints.Infinity) }

        fun room(row: List<Measurable>): Int = width - gap * (row.size - 1)

        // A short row comes first, so that the main button is the one with room to spare.
        fun inRows(count: Int): List<List<Measurable>> {
            val fromTheEnd = children.asReversed().chunked((children.size + count - 1) / count)
            return fromTheEnd.map { it.asReversed() }.asReversed()
        }
        val ways = (1..children.size).map(::inRows).filter { way -> way.first().size * 2 >= way.last().size }
        val rows =
            (ways.firstOrNull { way -> way.all { wishes(it).sum() <= room(it) } } ?: children.chunked(1)).map { row ->
                val (wishes, even) = wishes(row) to room(row) / row.size
                val spare = (room(row) - wishes.sum()) / row.size
                val widths = wishes.map { wish -> if (wishes.max() <= even) even else wish + spare }
                row.zip(widths) { child, width -> child.measure(Constraints.fixedWidth(width)) }
            }
        val tops = rows.runningFold(0) { top, row -> top + row.maxOf { it.height } + gap }
        layout(width, (tops.last() - gap).coerceAtLeast(0)) {
            for ((row, top) in rows.zip(tops)) {
                row.fold(0) { left, child -> (left + child.width + gap).also { child.placeRelative(left, top) } }
            }
        }
    }
}
