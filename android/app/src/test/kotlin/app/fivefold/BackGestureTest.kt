package app.fivefold

import android.graphics.Insets
import android.view.WindowInsets
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import androidx.core.view.allViews
import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config

/** A phone whose Back gesture starts within 30 dp of either side. */
class BackGestureTest : AppTest() {
    private val edge get() = (30 * density).toInt()
    private val screenWidth get() = activity.window.decorView.width

    private fun startWithGestures(game: String) {
        start(game)
        press("Got it")
        val insets = WindowInsets.Builder().setInsets(WindowInsets.Type.systemGestures(), Insets.of(edge, 0, edge, 0))
        scenario.onActivity { it.window.decorView.dispatchApplyWindowInsets(insets.build()) }
        compose.waitForIdle()
    }

    private fun kept() =
        activity.window.decorView.allViews
            .flatMap { it.systemGestureExclusionRects }
            .toList()

    @Test
    fun theGridOf2048IsClearOfTheEdgesAndTheMarginsBesideItsMiddleTakeSwipes() {
        startWithGestures("2048")
        val origin = canvas.fetchSemanticsNode().positionInRoot
        val cells = spots().map { it.area }
        assertTrue(origin.x + cells.minOf { it.x } * density >= edge)
        assertTrue(origin.x + cells.maxOf { it.x + it.width } * density <= screenWidth - edge)

        val band = kept().single()
        val middle = origin.y + (cells.minOf { it.y } + cells.maxOf { it.y + it.height }) / 2 * density
        assertEquals(listOf(0, screenWidth), listOf(band.left, band.right))
        assertEquals(200f, band.height() / density, 1f)
        assertEquals(middle, band.exactCenterY(), 2f)

        val dealt = labels()
        for (way in listOf(Offset(200f, 0f), Offset(0f, 200f))) {
            compose.onRoot().performTouchInput { swipe(Offset(2f, middle), Offset(2f, middle) + way) }
        }
        assertNotEquals(dealt, labels())
    }

    @Test
    @Config(qualifiers = "w411dp-h340dp-xhdpi")
    fun inSplitScreenTheGridGivesUpNoWidth() {
        startWithGestures("2048")
        assertEquals(0f, canvas.fetchSemanticsNode().positionInRoot.x, 0f)
    }

    @Test
    fun aBoardThatOnlyTakesTapsLeavesTheGestureAloneAndKeepsItsWidth() {
        for (game in listOf("PopStar", "Chat Noir", "Ludo")) {
            startWithGestures(game)
            assertEquals(game, 0, kept().size)
            assertEquals(game, screenWidth, canvas.fetchSemanticsNode().size.width)
            back()
        }
    }
}
