package app.fivefold

import app.fivefold.support.AppTest
import app.fivefold.support.GAMES
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment

class MemoryTest : AppTest() {
    @Test
    fun everyHalfPlayedGameReopensWhereItWas() {
        launch()
        for (game in GAMES) {
            press(game)
            val dealt = labels()
            play(moves = if (game == "Ludo") 8 else 2)
            val left = labels()
            assertNotEquals(game, dealt, left)
            launch()
            assertEquals(game, left, labels())
            back()
        }
    }

    @Test
    fun aRecordSurvivesARestart() {
        start("2048")
        menu("New game")
        press("3×3")
        press("Start a new game")
        play()
        val score = board.figures.first().value
        press("Play again")
        launch()
        menu("Records")
        assertTrue("${texts()}", "$score points" in texts())
    }

    @Test
    fun rotationKeepsTheGameAndItsHistory() {
        start("PopStar")
        val dealt = labels()
        play(moves = 1)
        val played = labels()
        RuntimeEnvironment.setQualifiers("+land")
        scenario.recreate()
        assertEquals(played, labels())
        press("Undo")
        assertEquals(dealt, labels())
    }
}
