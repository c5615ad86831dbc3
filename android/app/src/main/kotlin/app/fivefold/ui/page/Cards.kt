package app.fivefold.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ExperimentalLayoutApi
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.fivefold.core.Card
import app.fivefold.ui.FittedText
import app.fivefold.ui.Themed
import app.fivefold.ui.largeText
import app.fivefold.ui.paint.PictureView

/** Cards that share out the `room`: a list on a phone, and a gallery where there is width for one. */
@OptIn(ExperimentalLayoutApi::class)
@Composable
fun Cards(
    cards: List<Card>,
    room: DpSize,
    onPress: (String) -> Unit,
    modifier: Modifier = Modifier,
) {
    val columns =
        when {
            room.width < 560.dp || (largeText && room.height < 560.dp) -> 1
            room.width > room.height -> cards.size
            else -> 2
        }
    val rows = (cards.size + columns - 1) / columns
    val snug = columns == 1 && !largeText && room.height / rows < 112.dp
    val gap = if (snug) 8.dp else 12.dp
    val width = (room.width - gap * (columns - 1)) / columns - 1.dp
    val height = (room.height - gap * (rows - 1)) / rows
    FlowRow(
        modifier,
        Arrangement.spacedBy(gap, Alignment.CenterHorizontally),
        Arrangement.spacedBy(gap, Alignment.CenterVertically),
    ) {
        for (card in cards) {
            Themed(card.palette) {
                val colours = MaterialTheme.colorScheme
                val wash = Brush.linearGradient(listOf(colours.secondaryContainer, colours.surface))
                val frame = Modifier.width(width).fillMaxRowHeight()
                Surface({ onPress(card.action) }, frame, shape = MaterialTheme.shapes.large, shadowElevation = 2.dp) {
                    val inside = Modifier.background(wash).padding(gap)
                    if (columns == 1) {
                        Row(inside, Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
                            val side = if (largeText) 72.dp else (height - gap * 2).coerceIn(56.dp, 140.dp)
                            PictureView(card.picture, Modifier.size(side))
                            Words(card, snug)
                        }
                    } else {
                        Column(inside, Arrangement.spacedBy(gap)) {
                            val side = min(width - gap * 2, (height - 116.dp).coerceAtLeast(96.dp))
                            PictureView(card.picture, Modifier.size(width - gap * 2, side))
                            Words(card, snug)
                        }
                    }
                }
            }
        }
    }
}

@Composable
private fun Words(
    card: Card,
    snug: Boolean,
) {
    val colours = MaterialTheme.colorScheme
    Column(verticalArrangement = Arrangement.spacedBy(2.dp)) {
        FittedText(card.title, if (snug) MaterialTheme.typography.titleMedium else MaterialTheme.typography.titleLarge)
        Text(
            card.caption,
            color = colours.onSurfaceVariant,
            style = if (snug) MaterialTheme.typography.labelMedium else MaterialTheme.typography.bodyMedium,
        )
        if (!snug) {
            FittedText(
                card.prompt,
                MaterialTheme.typography.labelLarge,
                Modifier.padding(top = 2.dp),
                colours.primary,
            )
        }
    }
}
