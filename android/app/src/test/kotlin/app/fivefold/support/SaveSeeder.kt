package app.fivefold.support

import app.fivefold.core.Arcade
import app.fivefold.core.Effect
import app.fivefold.core.Screen
import app.fivefold.core.Viewport
import kotlin.random.Random

/** Plays in the core alone, to give the screenshots records and half-played games without the wait. */
class SaveSeeder(
    private val arcade: Arcade,
) {
    private val viewport = Viewport(400f, 400f)
    private val random = Random(3)
    private var now = 0.0

    /** Finishes `games` of the game on the home screen's card `index`, and then plays `moves` of another. */
    fun play(
        index: Int,
        games: Int,
        moves: Int,
    ) {
        val card = (arcade.screen(arcade.routes().first()) as Screen.Listing).page.cards[index]
        val route = (arcade.perform(card.action, "") as Effect.Open).route
        var finished = 0
        while (finished < games) {
            while (move(route)) continue
            val onward =
                (arcade.screen(route) as Screen.Playing)
                    .board.panel!!
                    .commands
                    .first()
            if ("Again" in onward.action) finished++
            arcade.perform(onward.action, "")
        }
        repeat(moves) { move(route) }
        settle(route)
    }

    private fun move(route: String): Boolean {
        settle(route)
        val offered = arcade.spots(route, viewport).flatMap { listOfNotNull(it.tap) + it.others }
        if (offered.isEmpty()) return false
        // Near the middle, where a person would play.
        val middle = { offered.size / 2 + random.nextInt(-1, 2) * 15 + random.nextInt(-2, 3) }
        val index = if (offered.size > 200) middle() else random.nextInt(offered.size)
        arcade.perform(offered[index].action, "")
        return true
    }

    private fun settle(route: String) {
        do {
            now += 5000
            val frame = arcade.frame(route, viewport, now)
            if (frame.think) arcade.think(route)
        } while (frame.again || frame.think)
    }
}
