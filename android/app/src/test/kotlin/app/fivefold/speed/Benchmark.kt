package app.fivefold.speed

import android.app.Application
import app.fivefold.support.BoardPainter
import app.fivefold.support.MarkByMark
import app.fivefold.support.WithSprites
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config

/**
 * Frames and touches, from the call of the release library to the display list that Android's renderer records.
 * `tests/run bench` runs it, and docs/speed.md gives the method.
 */
@RunWith(RobolectricTestRunner::class)
@Config(application = Application::class, sdk = [36])
class Benchmark {
    @get:Rule val folders = TemporaryFolder()

    /** The options that give each game its largest board. */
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
        // These rounds warm the JVM up, and those that paint mark by mark find each game's busiest frame.
        val weights = games.keys.associateWith { play(it, MarkByMark()).weights }
        for (game in games.keys) play(game, WithSprites())

        for (game in games.keys) {
            val parts = weights.getValue(game).max()
            val busiest = weights.getValue(game).indexOf(parts)
            println("$game, whose busiest frame has $parts parts")
            val baseline = play(game, MarkByMark(), repeatedFrame = busiest)
            val repeated = play(game, WithSprites(), repeatedFrame = busiest)
            val rounds = List(5) { play(game, WithSprites()) }
            report("busiest frame, mark by mark", baseline.repeats)
            report("busiest frame, with sprites", repeated.repeats)
            report("every frame, mark by mark", baseline.frames)
            report("every frame, with sprites", rounds.flatMap { it.frames })
            report("still frame, with sprites", rounds.flatMap { it.stills })
            report("touch to frame, with sprites", rounds.flatMap { it.touches })
        }
    }

    private fun play(
        game: String,
        painter: BoardPainter,
        repeatedFrame: Int? = null,
    ) = TimedRound(folders.newFolder(), game, painter, repeatedFrame).apply { play(games.getValue(game)) }

    private fun report(
        what: String,
        nanos: List<Long>,
    ) {
        val sorted = nanos.sorted()
        val (median, p99) = listOf(50, 99).map { percent -> sorted[sorted.lastIndex * percent / 100] / 1000 }
        println("  $what: median $median µs, p99 $p99 µs, of ${nanos.size}")
    }
}
