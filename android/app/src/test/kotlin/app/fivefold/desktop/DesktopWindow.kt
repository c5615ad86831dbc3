package app.fivefold.desktop

import android.app.Activity
import android.view.MotionEvent
import app.fivefold.MainActivity
import app.fivefold.window.Input
import app.fivefold.window.PhoneWindow
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLooper
import java.io.File
import java.nio.file.Files
import java.time.Duration
import java.util.concurrent.TimeUnit
import kotlin.time.TimeSource

private const val FRAME_MILLIS = 16L

/** How long a still screen may wait for input before the app gets another turn. */
private const val REST_MILLIS = 80L

/** The app in a desktop window. It is a test only in form, that being how Robolectric is started. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [36], qualifiers = "w400dp-h840dp-hdpi")
class DesktopWindow {
    @Test
    fun open() {
        // Robolectric deletes the app's files when it ends, but does not follow links.
        val saves = File(checkNotNull(System.getProperty("fivefold.saves"))).apply { mkdirs() }
        Files.createSymbolicLink(File(RuntimeEnvironment.getApplication().filesDir, "saves").toPath(), saves.toPath())

        // Otherwise each frame would move the clock on by itself, and an animation would be over at once.
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(FRAME_MILLIS))

        Robolectric.buildActivity(MainActivity::class.java).use { play(it.setup().get()) }
    }

    private fun play(activity: Activity) {
        val screen = activity.windowManager.currentWindowMetrics.bounds
        val controls = Controls(screen)
        PhoneWindow(activity.title.toString(), screen.width(), screen.height()).use { window ->
            Compositor(screen, activity.resources.displayMetrics.density).use { compositor ->
                var shown = IntArray(0)
                while (!activity.isFinishing) {
                    val started = TimeSource.Monotonic.markNow()
                    val pixels = compositor.draw()
                    val still = pixels.contentEquals(shown)
                    if (!still) window.show(pixels)
                    shown = pixels

                    val pause = (if (still) REST_MILLIS else FRAME_MILLIS) - started.elapsedNow().inWholeMilliseconds
                    val inputs = window.awaitInput(pause)
                    pass(started.elapsedNow().inWholeMilliseconds, inputs) { deliver(it, controls, activity) }
                }
            }
        }
    }

    /** Runs the app for the time that has gone by, with the inputs spread over it so that a drag has a speed. */
    private fun pass(
        millis: Long,
        inputs: List<Input>,
        deliver: (Input) -> Unit,
    ) {
        val step = millis / (inputs.size + 1)
        for (input in inputs) {
            ShadowLooper.idleMainLooper(step, TimeUnit.MILLISECONDS)
            deliver(input)
        }
        ShadowLooper.idleMainLooper(millis - step * inputs.size, TimeUnit.MILLISECONDS)
    }

    private fun deliver(
        input: Input,
        controls: Controls,
        activity: Activity,
    ) = when (input.kind) {
        Input.Kind.DOWN -> controls.touch(MotionEvent.ACTION_DOWN, input.x, input.y)
        Input.Kind.MOVE -> controls.touch(MotionEvent.ACTION_MOVE, input.x, input.y)
        Input.Kind.UP -> controls.touch(MotionEvent.ACTION_UP, input.x, input.y)
        Input.Kind.BACK -> controls.back()
        Input.Kind.CLOSE -> activity.finish()
    }
}
