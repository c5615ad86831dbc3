package app.fivefold

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.os.Looper
import androidx.compose.ui.test.assertTextContains
import androidx.compose.ui.test.onNodeWithContentDescription
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.viewModelScope
import app.fivefold.support.AppTest
import app.fivefold.support.GAMES
import kotlinx.coroutines.job
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import java.io.File
import java.time.Duration

class MemoryTest : AppTest() {
    @Test
    fun everyHalfPlayedGameReopensWhereItWas() {
        launch()
        for (game in GAMES) {
            press(game)
            val dealt = labels()
            play(moves = if (game == "Ludo") 8 else 2)
            val left = labels()
            assertNotEquals(game, dealt, left)
            launch()
            assertEquals(game, left, labels())
            back()
        }
    }

    @Test
    fun aRecordSurvivesARestart() {
        start("2048")
        menu("New game")
        press("3×3")
        press("Start a new game")
        play()
        val score = board.figures.first().value
        press("Play again")
        launch()
        menu("Records")
        assertTrue("${texts()}", "$score points" in texts())
    }

    private fun pick(
        button: String,
        picker: String,
        file: File,
    ) {
        press(button)
        val request = shadowOf(activity).nextStartedActivityForResult.intent
        assertEquals(picker, request.action)
        shadowOf(activity).receiveResult(request, Activity.RESULT_OK, Intent().setData(Uri.fromFile(file)))
    }

    @Test
    fun theSharedBackupGoesInAndOutThroughTheFilePicker() {
        val (shared, copy) = File("../../tests/released/2/backup.json") to File(application.cacheDir, "backup.json")
        start("Settings")
        pick("Import", Intent.ACTION_OPEN_DOCUMENT, shared.absoluteFile)
        await("the import") { texts().any { it.startsWith("Imported") } }
        screenshot("memory/imported")
        launch()
        press("Settings")
        pick("Export", Intent.ACTION_CREATE_DOCUMENT, copy)
        awaitText("The backup was saved.")
        assertEquals(shared.readText(), copy.readText())
    }

    @Test
    fun anImportedNameShowsInItsFieldAtOnce() {
        val shared = File("../../tests/released/1/backup.json").readText()
        val named = File(application.cacheDir, "named.json")
        named.writeText(shared.replace("\"red-name\":\"\"", "\"red-name\":\"Ann\""))
        start("Settings")
        pick("Import", Intent.ACTION_OPEN_DOCUMENT, named)
        await("the import") { texts().any { it.startsWith("Imported") } }
        compose.onNodeWithContentDescription("Red’s name").assertTextContains("Ann")
    }

    @Test
    fun aFileThatCannotBeReadIsTold() {
        start("Settings")
        pick("Import", Intent.ACTION_OPEN_DOCUMENT, File(application.cacheDir, "missing.json"))
        await("the failure") { texts().any { it.startsWith("Something went wrong") } }
    }

    /** The flush on leaving runs by the real clock, so moving the test's clock on does not wait for it. */
    private fun awaitOtherThreads() {
        val work = activity.model.viewModelScope.coroutineContext.job
        await("the other threads") {
            shadowOf(Looper.getMainLooper()).idle()
            work.children.none()
        }
    }

    @Test
    fun aStillBoardAsksForNoFrameOrTimerInFrontOrBehind() {
        for (game in GAMES) {
            start(game)
            play(moves = 1)
            for (state in listOf(Lifecycle.State.RESUMED, Lifecycle.State.CREATED)) {
                scenario.moveToState(state)
                awaitOtherThreads()
                compose.mainClock.advanceTimeBy(10_000)
                shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(10))
                val calls = activity.model.calls
                compose.mainClock.advanceTimeBy(3_600_000)
                assertEquals(game, Duration.ZERO, shadowOf(Looper.getMainLooper()).nextScheduledTaskTime)
                assertEquals(game, calls, activity.model.calls)
            }
            scenario.moveToState(Lifecycle.State.RESUMED)
            back()
        }
    }

    @Test
    fun rotationKeepsTheGameAndItsHistory() {
        start("PopStar")
        val dealt = labels()
        play(moves = 1)
        val played = labels()
        RuntimeEnvironment.setQualifiers("+land")
        scenario.recreate()
        assertEquals(played, labels())
        press("Undo")
        assertEquals(dealt, labels())
    }
}
