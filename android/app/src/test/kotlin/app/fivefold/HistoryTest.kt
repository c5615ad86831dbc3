package app.fivefold

import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollTo
import app.fivefold.support.AppTest
import app.fivefold.support.GAMES
import app.fivefold.support.SaveSeeder
import app.fivefold.support.Searches
import app.fivefold.support.layoutFaults
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config

/** History, and the review of a finished game of each kind. */
@Config(sdk = [36], qualifiers = "en-w411dp-h891dp-notnight-hdpi")
class HistoryTest : AppTest() {
    private val faults = mutableListOf<String>()

    private fun finishOneOf(games: List<String>) =
        application.openArcade().use { arcade ->
            val seeder = SaveSeeder(arcade)
            for (game in games) seeder.play(GAMES.indexOf(game), games = 1, moves = 0)
        }

    /** Opens the page of the newest game of this kind. */
    private fun openFromHistory(game: String) {
        launch()
        if (route != "home") back()
        press("History")
        press(game)
        await("the list") { texts().any { " moves" in it } }
        compose.onAllNodes(hasText(" moves", substring = true))[0].performScrollTo().performClick()
        awaitText("Delete this game")
    }

    private fun shoot(name: String) {
        compose.waitForIdle()
        screenshot("history/$name")
        faults += compose.layoutFaults().map { "$name: $it" }
    }

    @Test
    fun aGameIsReadInTheBackgroundAndThenReplayedStarredAndDeleted() {
        finishOneOf(listOf("2048"))
        application.searches = Searches.IN_BACKGROUND
        openFromHistory("2048")
        press("Replay")
        await("the replay's end") { texts().any { it.startsWith("No moves left") } }
        press("Previous")
        assertFalse("${texts()}", texts().any { it.startsWith("No moves left") })
        back()
        press("Starred")
        press("Delete this game")
        awaitText("The game was deleted.")
        assertFalse("${texts()}", texts().any { " moves" in it })
        press("Take it back")
        await("the game to come back") { texts().any { " moves" in it } }
        assertEquals("The filter and the row", 2, texts().count { it == "Starred" })
    }

    @Test
    fun eachGameIsReviewedAndPlayedOnFromAKeyMove() {
        finishOneOf(GAMES)
        launch()
        press("History")
        shoot("list")
        for (game in GAMES) {
            val name = game.lowercase().replace(' ', '-')
            openFromHistory(game)
            shoot("$name-page")
            press("Review")
            awaitText("$game review")
            shoot("$name-summary")
            press("Key move")
            shoot("$name-key-move")
            assertTrue(game, board.panel!!.text in texts())
            assertEquals(game, 1, spots().count { it.label.startsWith("Graph of the game") })
            if (board.tools.any { it.label == "Best line" && it.enabled }) {
                press("Best line")
                shoot("$name-best-line")
                press("Done")
            }
            press("Play from here")
            assertTrue(game, awaitTurn().isNotEmpty())
            assertTrue(game, labels().none { it.startsWith("Graph of the game") })
        }
        assertEquals("", faults.joinToString("\n"))
    }

    @Test
    fun aReviewFitsSmallAndWideScreensWithLargeText() {
        finishOneOf(listOf("Chat Noir"))
        RuntimeEnvironment.setFontScale(2f)
        for ((name, size) in listOf("small" to "w320dp-h568dp-port", "landscape" to "w800dp-h360dp-land")) {
            quit()
            RuntimeEnvironment.setQualifiers("en-$size-night-hdpi")
            openFromHistory("Chat Noir")
            press("Review")
            awaitText("Chat Noir review")
            press("Key move")
            shoot("$name-200")
        }
        assertEquals("", faults.joinToString("\n"))
    }
}
