package app.fivefold.desktop

import android.graphics.Rect
import android.os.Looper
import app.fivefold.MainActivity
import app.fivefold.window.Desktop
import app.fivefold.window.Display
import app.fivefold.window.Input
import app.fivefold.window.Words
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.shadows.ShadowChoreographer
import org.robolectric.shadows.ShadowLooper
import org.robolectric.shadows.ShadowSystemClock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.toJavaDuration

internal val FRAME: Duration = 16.milliseconds

/** After so many frames with no change, a screen counts as still. */
private const val STILL_FRAMES: Int = 8

/** The real activity under Robolectric, with the desktop for its screen, speaker and neighbouring apps. */
internal class Phone(
    private val desktop: Desktop,
    private var display: Display,
) : AutoCloseable {
    init {
        RuntimeEnvironment.setQualifiers(display.qualifiers())
        // Otherwise each frame would move the clock on by itself, and an animation would be over at once.
        ShadowChoreographer.setPaused(true)
        ShadowChoreographer.setFrameDelay(FRAME.toJavaDuration())
        DesktopSoundPool.desktop = desktop
    }

    private val looper: ShadowLooper = shadowOf(Looper.getMainLooper())
    private val controller: ActivityController<MainActivity> =
        Robolectric.buildActivity(MainActivity::class.java).setup()
    private val services: Services = Services(desktop)
    private var controls: Controls = Controls(screen)
    private var compositor: Compositor = newCompositor()
    private var shown: IntArray = IntArray(0)
    private var unchangedFrames: Int = 0

    val activity: MainActivity get() = controller.get()
    val screen: Rect get() = activity.windowManager.currentWindowMetrics.bounds
    val isOn: Boolean get() = !activity.isFinishing

    /** Whether the picture has stopped changing. The app may still be at work: an open menu asks for every frame. */
    val isStill: Boolean get() = unchangedFrames >= STILL_FRAMES

    init {
        bringToFront()
    }

    /** Runs the app for the time that has gone by, and shows the result. */
    fun advance(
        elapsed: Duration,
        inputs: List<Input>,
    ) {
        // The inputs are spread over the time, so that a drag has a speed.
        val share = elapsed / (inputs.size + 1)
        for (input in inputs) {
            runFor(share)
            deliver(input)
        }
        val worked = runFor(share)
        if (inputs.isNotEmpty()) unchangedFrames = 0
        services.answer(activity)
        // Drawing is what costs, so an app that did nothing is not drawn.
        if (worked || !isStill) draw()
    }

    override fun close() {
        controller.close()
        compositor.close()
        runFor(FRAME)
    }

    /** Moves the app's clock on, and says whether any work fell due. */
    private fun runFor(time: Duration): Boolean {
        ShadowSystemClock.advanceBy(time.toJavaDuration())
        val due = !looper.isIdle
        looper.idle()
        return due
    }

    private fun deliver(input: Input) {
        when (input) {
            is Input.Touch -> controls.touch(input)
            is Input.Scroll -> controls.scroll(input)
            is Input.Text -> controls.type(input.text)
            is Input.Press -> controls.press(input)
            is Input.Back -> controls.back()
            is Input.Clipboard -> services.offerToPaste(input.text)
            is Input.DisplayChange -> changeDisplay(input.display)
            is Input.Close -> activity.finish()
        }
        // A text field applies a key to the text that it last drew, so each edit needs a frame to itself.
        if (input is Input.Text || input is Input.Press) {
            repeat(2) { runFor(FRAME) }
            draw()
        }
    }

    private fun draw() {
        val pixels = compositor.draw()
        if (pixels.contentEquals(shown)) {
            unchangedFrames++
        } else {
            unchangedFrames = 0
            shown = pixels
            desktop.show(compositor.width, compositor.height, pixels)
        }
    }

    /** A configuration change, as when a phone is turned. */
    private fun changeDisplay(wanted: Display) {
        if (wanted == display) return
        display = wanted
        RuntimeEnvironment.setQualifiers(wanted.qualifiers())
        controller.configurationChange().visible()
        controls = Controls(screen)
        compositor.close()
        compositor = newCompositor()
        bringToFront()
    }

    /** A new activity has nothing to show, and no window to focus, until its first frames have run. */
    private fun bringToFront() {
        repeat(2) { runFor(FRAME) }
        controller.windowFocusChanged(true)
    }

    private fun newCompositor(): Compositor = Compositor(screen, activity.resources.displayMetrics.density)
}

/** The display in the words of Android's resource folders, which is how Robolectric is told of it. */
private fun Display.qualifiers(): String {
    val orientation = if (width > height) "land" else "port"
    val night = if (dark) "night" else "notnight"
    return "b+${Words.LANGUAGE}-w${width}dp-h${height}dp-$orientation-$night-${dpi}dpi"
}
