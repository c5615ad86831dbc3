package app.fivefold

import android.view.accessibility.AccessibilityManager
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performSemanticsAction
import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf

/** Each game is finished as a screen reader would play it: by what its nodes say and offer, with no touch. */
class AccessTest : AppTest() {
    @Before
    fun turnOnAccessibility() {
        shadowOf(application.getSystemService(AccessibilityManager::class.java)).setEnabled(true)
        launch()
    }

    private fun activate(vararg labels: String) =
        labels.forEach {
            val button = (hasText(it) or hasContentDescription(it)) and hasClickAction()
            compose.onNode(button).performSemanticsAction(SemanticsActions.OnClick)
        }

    private fun cells() =
        compose
            .onAllNodes(
                hasAnyAncestor(hasTestTag("board")) and SemanticsMatcher.keyIsDefined(SemanticsActions.CustomActions),
            ).fetchSemanticsNodes()
            .map { it.config }

    private fun offered() =
        cells().flatMap { cell ->
            listOfNotNull(cell.getOrNull(SemanticsActions.OnClick)?.action) +
                cell[SemanticsActions.CustomActions].map { it.action }
        }

    private fun finish(
        cellCount: Int,
        ending: String,
    ) {
        awaitTurn()
        assertEquals(cellCount, cells().map { it[SemanticsProperties.ContentDescription] }.distinct().size)
        await("the result") {
            if ("Next level" in texts()) activate("Next level")
            // Nothing is offered while a bot thinks.
            offered().firstOrNull()?.let(compose::runOnUiThread)
            "Play again" in texts()
        }
        val live = compose.onNode(SemanticsMatcher.keyIsDefined(SemanticsProperties.LiveRegion)).fetchSemanticsNode()
        val announced = live.config[SemanticsProperties.ContentDescription].single()
        assertTrue(announced, ending in announced)
    }

    @Test
    fun popStar() {
        activate("PopStar")
        finish(100, "The run ends")
    }

    @Test
    fun twenty48() {
        activate("2048", "Got it", "New game", "3×3", "Start a new game")
        finish(9, "No moves left")
    }

    @Test
    fun gomoku() {
        activate("Gomoku")
        finish(225, "The bot wins")
    }

    @Test
    fun chatNoir() {
        activate("Chat Noir")
        finish(121, "The cat got away")
    }

    @Test
    fun ludo() {
        activate("Ludo", "Got it", "New game", "2", "Quick game: one pawn starts out, and two home win", "Fast")
        activate("Start a new game")
        finish(9, "Home in")
    }
}
