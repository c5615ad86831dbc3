package app.fivefold

import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test
import java.util.concurrent.Executor

/** Opening and closing the core wait for the disk, so neither is the main thread's to do. */
class OpeningTest : AppTest() {
    private val held = ArrayDeque<Runnable>()

    private fun launchWithTheCoreHeld() {
        application.coreExecutor = Executor { held += it }
        launchWithoutWaiting()
    }

    private fun runNextHeldTask() {
        val thread = Thread(held.removeFirst())
        thread.start()
        thread.join()
    }

    @Test
    fun theActivityStartsBeforeTheCoreHasOpenedAndShowsHomeOnceItHas() {
        launchWithTheCoreHeld()
        assertEquals(emptyList<String>(), texts())
        runNextHeldTask()
        awaitText("PopStar")
    }

    @Test
    fun theActivityEndsBeforeTheCoreHasClosed() {
        launchWithTheCoreHeld()
        runNextHeldTask()
        awaitText("PopStar")
        val model = activity.model
        val isOpen = { model.call { routes() } != null }
        quit()
        assertTrue(isOpen())
        runNextHeldTask()
        assertFalse(isOpen())
    }
}
