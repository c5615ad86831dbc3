package app.fivefold

import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.performTouchInput
import app.fivefold.support.AppTest
import app.fivefold.support.PATIENCE
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** Hints and the rest, with their searches on real background threads. */
class AidsTest : AppTest() {
    private fun askForHint(start: String) {
        press("Hint")
        awaitStatus { it.startsWith(start) }
        assertTrue(board.status in texts())
    }

    @Test
    fun aLevelIsWonAtParByHintsAndOpensTheNext() {
        start("Chat Noir")
        menu("Levels")
        press("Play level 1")
        press("Got it")
        play { spots ->
            askForHint("Build at")
            if (board.figures.first().value == "2") screenshot("aids/chat-noir-hint")
            spots.single { it.label.endsWith(board.status.removePrefix("Build at ")) }
        }
        assertTrue("${texts()}", texts().any { "3 of 3 stars" in it })
        screenshot("aids/chat-noir-won")
        menu("Levels")
        assertTrue("Play level 2" in texts())
        screenshot("aids/chat-noir-map")
    }

    @Test
    fun popStarHintsAndReplaysTheBestKnownLine() {
        start("PopStar")
        press("Got it")
        awaitTurn()
        askForHint("Pop the")
        screenshot("aids/popstar-hint")
        play()
        compose.waitUntil(PATIENCE) { compose.onAllNodes(hasText("Replay") and isEnabled()).fetchSemanticsNodes().any() }
        val result = board.panel!!.text
        screenshot("aids/popstar-best")
        press("Replay")
        assertTrue(result, "Best known: ${board.figures.first().value}." in result)
        repeat(6) { press("Previous") }
        screenshot("aids/popstar-replay")
        press("Done")
        assertEquals(result, board.panel!!.text)
    }

    @Test
    fun twenty48HintsAndPlaysByItselfUntilTouched() {
        start("2048")
        press("Got it")
        askForHint("Hint: Slide")
        screenshot("aids/2048-hint")
        // The board is never still now, so the clock cannot be left to run until it is.
        compose.mainClock.autoAdvance = false
        press("Watch")
        compose.waitUntil(PATIENCE) {
            compose.mainClock.advanceTimeBy(200)
            compose.runOnIdle { board.figures.first().value.toInt() > 50 }
        }
        canvas.performTouchInput { click() }
        compose.mainClock.autoAdvance = true
        assertTrue("Watch" in texts() && board.status.startsWith("Swipe"))
    }
}
