package app.fivefold

import android.content.Intent
import android.graphics.Insets
import android.view.WindowInsets
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.performTextInput
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeRight
import androidx.core.content.IntentCompat
import androidx.core.view.allViews
import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf

/** The shell's part of touch; the core's part is in the Rust suite. */
class TouchTest : AppTest() {
    private fun stones() = labels().count { it.startsWith("Black") }

    @Test
    fun fastSwipesDuringAnAnimationAndBelowTheGridAllCount() {
        start("2048")
        press("Got it")
        repeat(8, ::swipe)
        val unhurried = labels()
        menu("Retry this board")
        assertNotEquals(unhurried, labels())

        val below = spots().last().centre() + Offset(-100f, 100f) * density
        compose.mainClock.autoAdvance = false
        repeat(8) { way ->
            swipe(way, from = below)
            compose.mainClock.advanceTimeByFrame()
        }
        assertEquals(unhurried, labels())
    }

    @Test
    fun aSwipeThatEndsOrStartsOnTheWinMessagePressesNoButton() {
        val board = "[[1024,0,0,0],[1024,0,0,0],[0,0,0,0],[0,0,0,0]]"
        seedSave("twenty48.4", """{"board":$board,"score":0,"past_win":false,"chance":{"seed":1,"draws":0}}""")
        start("2048")
        compose.onRoot().performTouchInput {
            down(center)
            moveBy(Offset(0f, 50 * density))
        }
        val button = compose.onNodeWithText("Keep going")
        val onButton = button.fetchSemanticsNode().boundsInRoot.center
        compose.onRoot().performTouchInput {
            moveTo(onButton)
            up()
        }
        button.performTouchInput { swipeRight(width * 0.2f, width * 0.8f) }
        assertTrue("You made 2048!" in texts())
        press("Keep going")
        assertTrue("You made 2048!" !in texts())
    }

    @Test
    fun theFirstTapPreviewsTheSecondPlacesAndAPinchNeverPlaces() {
        start("Gomoku")
        val crossing = spots()[112]
        tap(crossing)
        assertEquals(0, stones())
        val point = crossing.centre()
        canvas.performTouchInput {
            down(0, point)
            down(1, point + Offset(150f, 150f))
            up(1)
            up(0)
        }
        assertEquals(0, stones())
        tap(crossing)
        assertEquals(1, stones())
    }

    @Test
    fun aDragFromTheEdgeIsKeptFromTheSystemAndACancelledTouchSelectsNothing() {
        start("Gomoku")
        val bounds = canvas.fetchSemanticsNode().boundsInRoot
        val kept =
            activity.window.decorView.allViews
                .flatMap { it.systemGestureExclusionRects }
        assertTrue(
            kept.any { it.left == 0 && it.width() == bounds.width.toInt() && it.height() == bounds.height.toInt() },
        )

        val idle = board.status
        canvas.performTouchInput {
            down(centerLeft)
            moveBy(Offset(100f, 0f))
            moveBy(Offset(100f, 0f))
        }
        assertNotEquals(idle, board.status)
        canvas.performTouchInput { cancel() }
        assertEquals(idle, board.status)
    }

    @Test
    fun nothingSitsUnderTheSystemBars() {
        start("PopStar")
        val (side, bar) = 60 to 140
        val insets = WindowInsets.Builder().setInsets(WindowInsets.Type.systemBars(), Insets.of(side, bar, side, bar))
        scenario.onActivity { it.window.decorView.dispatchApplyWindowInsets(insets.build()) }
        repeat(2) {
            val screen = compose.onRoot().fetchSemanticsNode().boundsInRoot
            val safe = Rect(screen.left + side, screen.top + bar, screen.right - side, screen.bottom - bar)
            val shown = compose.onAllNodes(hasClickAction() or hasText("", substring = true) or hasTestTag("board"))
            for (bounds in shown.fetchSemanticsNodes().map { it.boundsInRoot }.filterNot { it.isEmpty }) {
                assertEquals(bounds, bounds.intersect(safe))
            }
            if (it == 0) back()
        }
    }

    @Test
    fun aDealGoesOutThroughTheShareSheetAndComesBackPasted() {
        start("Chat Noir")
        val dealt = labels()
        menu("Share this deal")
        val sent =
            IntentCompat.getParcelableExtra(
                shadowOf(activity).nextStartedActivity,
                Intent.EXTRA_INTENT,
                Intent::class.java,
            )
        menu("New game")
        press("Start a new game")
        assertNotEquals(dealt, labels())
        back()
        press("Enter a code")
        compose.onNode(hasSetTextAction()).performTextInput(sent!!.getStringExtra(Intent.EXTRA_TEXT)!!)
        press("Play this deal")
        assertEquals(dealt, labels())
    }
}
