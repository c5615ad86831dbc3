package app.fivefold

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.click
import androidx.compose.ui.test.performTouchInput
import app.fivefold.core.Command
import app.fivefold.core.Phase
import app.fivefold.core.Screen
import app.fivefold.core.Viewport
import app.fivefold.support.AppTest
import app.fivefold.support.BareShell
import app.fivefold.support.GAMES
import app.fivefold.support.buttons
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import kotlin.random.Random

/** Rooms have tests of their own, and the buttons that start long searches are pressed less often. */
private fun List<Command>.pick(random: Random): Command? =
    filter { "Meet" !in it.action && "\"level\",\"master\"" !in it.action }
        .filter { it.label !in listOf("Hint", "Watch") || random.nextInt(10) == 0 }
        .randomOrNull(random)

/** A panic or a refused call throws, and so fails this. */
class BindingsMonkeyTest {
    @get:Rule val folder = TemporaryFolder()

    private val random = Random(1)

    @Test
    fun aHundredThousandRandomDeedsLeaveNoGameStuck() {
        val results = mutableSetOf<String>()
        BareShell(folder.root).use { shell ->
            repeat(1000) {
                shell.go(shell.routes.take(1))
                shell.press(GAMES.random(random))
                repeat(100) { shell.act() }
                val board = shell.board ?: return@repeat
                // The touch stops a game that plays by itself.
                shell.touch(Phase.DOWN, 0f, 0f)
                assertTrue("${shell.route} never rests", shell.settle())
                assertTrue("${shell.route} is stuck: ${board.status}", shell.canGoOn())
                if (shell.buttons().any { it.label == "Play again" }) results += board.title
                assertEquals(
                    emptyList<String>(),
                    shell.arcade
                        .notices()
                        .map { it.text }
                        .filter { "save" in it },
                )
            }
        }
        assertTrue("$results", results.containsAll(listOf("2048", "Gomoku", "Chat Noir")))
    }

    private fun BareShell.canGoOn() =
        spots().any { it.tap != null || it.others.isNotEmpty() } ||
            buttons().any { it.label in listOf("Play again", "Next level", "Keep going", "Play on", "Done") }

    private fun BareShell.act() {
        val (x, y) = random.nextFloat() * viewport.width to random.nextFloat() * viewport.height
        val deed = random.nextInt(1000)
        when {
            deed < 3 -> {
                restart(random.nextInt().toUInt())
            }

            deed < 20 -> {
                viewport = Viewport(viewport.height, viewport.width)
            }

            deed < 25 -> {
                arcade.rest().also { arcade.wake() }
            }

            deed < 45 || !route.startsWith("board") -> {
                buttons().pick(random)?.let { perform(it.action) }
                    ?: go(routes.dropLast(1))
            }

            deed < 75 -> {
                buttons().find { it.label == listOf("Undo", "Undo", "Redo").random(random) }?.let { perform(it.action) }
            }

            deed < 150 -> {
                touch(Phase.entries.random(random), x, y)
            }

            else -> {
                touch(Phase.DOWN, x, y)
                if (deed <
                    400
                ) {
                    touch(Phase.MOVED, random.nextFloat() * viewport.width, random.nextFloat() * viewport.height)
                }
                repeat(if (deed < 700) 1 else 2) { touch(Phase.DOWN, x, y).also { touch(Phase.UP, x, y) } }
            }
        }
        if (route.startsWith("board") && random.nextBoolean()) frame(random.nextDouble(600.0))
    }
}

@Config(sdk = [36])
class ActivityMonkeyTest : AppTest() {
    private val random = Random(2)

    @Test
    fun fiveHundredRandomDeedsShowNoFailure() {
        launch()
        for (game in GAMES) {
            press(game)
            repeat(100) {
                when (random.nextInt(25)) {
                    0 -> {
                        launch()
                    }

                    1 -> {
                        rotate()
                    }

                    2, 3, 4 -> {
                        (Screen.Playing(board).buttons() - board.menu)
                            .filter {
                                "Open" !in it.action &&
                                    it.label != "Watch"
                            }.pick(random)
                            ?.let { activity.model.perform(it.action) }
                    }

                    in 5..10 -> {
                        swipe(random.nextInt(4))
                    }

                    else -> {
                        canvas.performTouchInput {
                            click(
                                Offset(
                                    random.nextFloat() * width,
                                    random.nextFloat() * height,
                                ),
                            )
                        }
                    }
                }
                assertEquals(emptyList<String>(), texts().filter { it.startsWith("Something went wrong") })
            }
            board.tools.find { it.label == "Done" }?.let { activity.model.perform(it.action) }
            assertTrue(game, awaitTurn().isNotEmpty() || board.panel!!.commands.any { it.enabled })
            back()
        }
    }

    private fun rotate() {
        RuntimeEnvironment.setQualifiers(listOf("+land", "+port").random(random))
        scenario.recreate()
    }
}
