package app.fivefold

import android.app.Application
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.HardwareRenderer
import android.graphics.PixelFormat
import android.graphics.RenderNode
import android.media.ImageReader
import app.fivefold.support.BareShell
import app.fivefold.support.GAMES
import app.fivefold.support.MarkByMark
import app.fivefold.support.WithSprites
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import kotlin.math.abs

/** Sprites through the renderer that a phone uses, which keeps and discards their display lists. */
@RunWith(RobolectricTestRunner::class)
@Config(application = Application::class, sdk = [36])
class SpriteTest {
    @get:Rule val folders = TemporaryFolder()

    @Test
    fun spritesGiveThePixelsThatMarksDo() {
        for (game in GAMES) {
            BareShell(folders.newFolder()).use { shell ->
                shell.press(game)
                if (game == "Gomoku") listOf("Got it", "New game", "A friend", "Start").forEach(shell::press)
                shell.settle()
                compareWhilePlaying(game, shell)
            }
        }
    }

    private fun compareWhilePlaying(
        game: String,
        shell: BareShell,
    ) {
        val marks = MarkByMark()
        val sprites = WithSprites()
        Display().use { plainDisplay ->
            Display().use { spriteDisplay ->
                repeat(4) { move ->
                    val offered = shell.spots().flatMap { listOfNotNull(it.tap) + it.others }
                    shell.perform(offered[move * 7 % offered.size].action)
                    for (delay in listOf(0.0, 90.0, 140.0, 5000.0)) {
                        shell.frame(delay)
                        val expected = plainDisplay.show { marks.paint(shell, it) }
                        val actual = spriteDisplay.show { sprites.paint(shell, it) }
                        assertTrue("$game is blank", expected.distinct().size > 100)
                        // An edge may be smoothed a little differently, since its place is rounded at another step.
                        val unlike = expected.indices.count { abs(expected[it] - actual[it]) > 64 }
                        assertTrue("$game, move $move, after $delay ms: $unlike channels differ", unlike < 20)
                    }
                    shell.settle()
                }
            }
        }
    }

    private class Display : AutoCloseable {
        private val reader = ImageReader.newInstance(400, 560, PixelFormat.RGBA_8888, 1)
        private val root = RenderNode("root").apply { setPosition(0, 0, 400, 560) }
        private val renderer = HardwareRenderer()

        init {
            renderer.setSurface(reader.surface)
            renderer.setContentRoot(root)
        }

        /** Every channel of every pixel, from 0 to 255. */
        fun show(draw: (Canvas) -> Unit): IntArray {
            val canvas = root.beginRecording()
            canvas.drawColor(Color.WHITE)
            draw(canvas)
            root.endRecording()
            renderer.createRenderRequest().setWaitForPresent(true).syncAndDraw()
            return reader.acquireNextImage().use { image ->
                val bytes = image.planes[0].buffer
                IntArray(bytes.remaining()) { bytes[it].toInt() and 0xFF }
            }
        }

        override fun close() {
            renderer.destroy()
            reader.close()
        }
    }
}
