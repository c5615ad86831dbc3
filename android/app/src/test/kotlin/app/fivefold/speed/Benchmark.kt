package app.fivefold.speed

import app.fivefold.core.Frame
import app.fivefold.core.Mark
import app.fivefold.core.Phase
import app.fivefold.core.Spot
import app.fivefold.support.BareShell
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import kotlin.system.measureNanoTime

/** Frames and touches through the generated bindings, on the release library. `tests/run bench` runs it. */
class Benchmark {
    @get:Rule val folders = TemporaryFolder()

    /** Each game on its largest board. */
    private val games =
        mapOf(
            "PopStar" to listOf(),
            "2048" to listOf("6×6"),
            "Gomoku" to listOf("A friend", "19×19", "Preview"),
            "Chat Noir" to listOf(),
            "Ludo" to listOf(),
        )

    @Test
    fun measure() {
        // The first round only warms the JVM up.
        games.keys.forEach { play(it) }
        BareShell(folders.newFolder()).use { shell ->
            report("A call that does nothing", List(20_000) { measureNanoTime { shell.arcade.wake() } })
        }
        for (game in games.keys) {
            val rounds = List(5) { play(game) }
            val weights = rounds.first().first
            val busiest = weights.indexOf(weights.max())
            play(game) { index, shell ->
                if (index == busiest) {
                    val times = List(5000) { measureNanoTime { shell.frame(0.0) } }
                    report("$game, busiest frame (${weights.max()} parts)", times)
                }
            }
            report("$game, touch to frame", rounds.flatMap { (_, touches) -> touches })
        }
    }

    /** Plays 360 moves by touch at 60 frames a second, and gives each frame's weight and each touch's time. */
    private fun play(
        game: String,
        onFrame: (Int, BareShell) -> Unit = { _, _ -> },
    ): Pair<List<Int>, List<Long>> =
        BareShell(folders.newFolder()).use { shell ->
            (listOf(game, "Got it", "New game") + games.getValue(game) + "Start").forEach(shell::press)
            val (weights, touches) = mutableListOf<Int>() to mutableListOf<Long>()
            for (move in 0 until 360) {
                do {
                    val frame = shell.frame(1000.0 / 60)
                    onFrame(weights.size, shell)
                    weights += frame.weight()
                } while (frame.again || frame.think)
                val spots = shell.spots().filter { it.tap != null || it.others.isNotEmpty() }
                if (spots.isEmpty()) {
                    shell.perform(shell.buttons().first().action)
                } else {
                    touches += shell.timeTouch(choose(game, spots, move), move)
                }
            }
            weights to touches
        }

    /** Gomoku's stones follow a pattern that fills the board without a five. */
    private fun choose(
        game: String,
        spots: List<Spot>,
        move: Int,
    ): Spot {
        if (game != "Gomoku") return spots[move * 7 % spots.size]
        return spots.firstOrNull { spot ->
            val (row, column) = Regex("\\d+").findAll(spot.label).map { it.value.toInt() - 1 }.toList()
            ((2 * row + column) % 4 < 2) == (move % 2 == 0)
        } ?: spots.first()
    }

    /** All that a shell asks between the finger's lifting and its next paint. */
    private fun BareShell.timeTouch(
        spot: Spot,
        move: Int,
    ): Long {
        val (x, y) = spot.area.run { x + width / 2 to y + height / 2 }
        val (right, down) = if (spot.tap != null) 0 to 0 else listOf(-60 to 0, 0 to 60, 60 to 0, 0 to -60)[move % 4]
        arcade.flush()
        touch(Phase.DOWN, x, y)
        return measureNanoTime {
            touch(Phase.UP, x + right, y + down)
            if (arcade.frame(route, viewport, now).stale) listOf(arcade.needs(), arcade.screen(route), arcade.notices())
        }
    }

    private fun Frame.weight() =
        marks.sumOf {
            1 +
                ((it as? Mark.Patch)?.segments ?: (it as? Mark.Stroke)?.segments).orEmpty().size
        }

    private fun report(
        what: String,
        times: List<Long>,
    ) {
        val (median, p99) = listOf(50, 99).map { times.sorted()[(times.size - 1) * it / 100] / 1000 }
        println("$what: median $median µs, p99 $p99 µs, of ${times.size}")
    }
}
