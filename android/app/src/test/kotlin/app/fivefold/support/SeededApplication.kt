package app.fivefold.support

import app.fivefold.FivefoldApplication
import app.fivefold.core.Arcade
import app.fivefold.core.Device
import app.fivefold.core.Frame
import app.fivefold.core.SpriteFrame
import app.fivefold.core.SpriteSheet
import app.fivefold.core.UniffiWithHandle
import app.fivefold.core.Viewport
import app.fivefold.model.device
import org.junit.Assert.assertFalse
import java.util.concurrent.Executor

/** The date in every test, so that none can meet midnight. */
const val TODAY = "2026-12-31"

/** When a board's searches run: its deals, bots' moves, hints and studies. */
enum class Searches {
    /** Within the frame that asks for one, so that an idle screen has none left, however slow the machine. */
    AT_ONCE,

    /** On another thread, as on a phone. The test must wait for what each one brings. */
    IN_BACKGROUND,

    /** Not until the test says otherwise, so that it can act in the middle of one. */
    HELD,
}

/** The app with its chance, its date and its searches in the test's hands, hosting on loopback. */
class SeededApplication : FivefoldApplication() {
    public override var seed = 5u

    var searches = Searches.AT_ONCE

    /** The calling thread, so that the files are the test's as soon as the app has ended. */
    override var coreExecutor = Executor(Runnable::run)

    override fun openArcade(): Arcade =
        super.openArcade().use(::SteadyArcade).apply {
            hostOn("127.0.0.1")
            setDevice(device())
            setTurnSeconds(UShort.MAX_VALUE) // No turn in a hosted room runs out.
        }

    /** A second handle on the same core. */
    private inner class SteadyArcade(
        real: Arcade,
    ) : Arcade(UniffiWithHandle, real.uniffiCloneHandle()) {
        override fun setDevice(device: Device) = super.setDevice(device.copy(today = TODAY))

        // Every test also checks that composing asks nothing of the core.
        override fun view(route: String) = notWhileComposing { super.view(route) }

        override fun screen(route: String) = notWhileComposing { super.screen(route) }

        override fun spots(
            route: String,
            viewport: Viewport,
        ) = notWhileComposing { super.spots(route, viewport) }

        override fun gestures(
            route: String,
            viewport: Viewport,
        ) = notWhileComposing { super.gestures(route, viewport) }

        private fun <T> notWhileComposing(call: () -> T): T {
            // Compose runs every composable inside this method, and their effects after it.
            val isComposing = Thread.currentThread().stackTrace.any { it.methodName.startsWith("doCompose") }
            assertFalse("The core was called while composing", isComposing)
            return call()
        }

        override fun needsLoading(): Boolean {
            while (searches != Searches.IN_BACKGROUND && super.needsLoading()) {
                load()
                poll()
            }
            return super.needsLoading()
        }

        override fun spriteFrame(
            route: String,
            viewport: Viewport,
            now: Double,
            sheet: SpriteSheet,
        ): SpriteFrame {
            val real = super.spriteFrame(route, viewport, now, sheet)
            return real.copy(frame = steerSearch(route, real.frame))
        }

        /** Runs or holds the search that a frame asks for, and gives the frame that the app should see. */
        private fun steerSearch(
            route: String,
            frame: Frame,
        ): Frame {
            if (!frame.think || searches == Searches.IN_BACKGROUND) return frame
            if (searches == Searches.HELD) return frame.copy(think = false)
            think(route)
            return frame.copy(think = false, again = true)
        }
    }
}
