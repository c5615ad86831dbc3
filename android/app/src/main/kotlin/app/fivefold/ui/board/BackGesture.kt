package app.fivefold.ui.board

import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.exclude
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.systemGestures
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.unit.dp
import app.fivefold.core.Gestures

/** How much of each side of the screen Android lets an app keep from Back, in dp. Of more, it grants the lowest. */
private const val ALLOWANCE: Float = 200f

/** Keeps the system from taking the board's gestures for Back, as far as it allows. */
internal fun Modifier.keptFromBack(
    gestures: Gestures,
    density: Float,
): Modifier =
    when (gestures) {
        is Gestures.Taps -> {
            this
        }

        is Gestures.Drags -> {
            systemGestureExclusion()
        }

        is Gestures.Swipes -> {
            val top = gestures.area.y + (gestures.area.height - ALLOWANCE) / 2
            systemGestureExclusion { Rect(0f, top * density, it.size.width.toFloat(), (top + ALLOWANCE) * density) }
        }
    }

/** The margins that hold a board that is swiped clear of where Back starts, since the allowance cannot cover it all. */
@Composable
internal fun marginsFor(gestures: Gestures): WindowInsets {
    // In a short window the allowance covers most of the board, which has no width to spare.
    val isShort = LocalWindowInfo.current.containerDpSize.height < 480.dp
    if (gestures !is Gestures.Swipes || isShort) return WindowInsets(0)
    return WindowInsets.systemGestures.exclude(WindowInsets.safeDrawing).only(WindowInsetsSides.Horizontal)
}
