package app.fivefold

import app.fivefold.support.AppTest
import app.fivefold.support.GAMES
import org.junit.Test
import org.robolectric.annotation.Config

@Config(sdk = [36])
class ScreenshotTest : AppTest() {
    @Test
    fun everyScreen() {
        launch()
        screenshot("home")
        for (game in GAMES) {
            val name = game.lowercase().replace(' ', '-')
            press(game)
            play(moves = mapOf("2048" to 90, "Ludo" to 25, "Chat Noir" to 1).getOrDefault(game, 4)) { it[it.size / 2] }
            screenshot("$name-board")
            for (page in listOf("New game", "Records", "How to play")) {
                menu(page)
                screenshot("$name-${page.lowercase().replace(' ', '-')}")
                back()
            }
            back()
        }
        press("Settings")
        screenshot("settings")
    }
}
