package app.fivefold

import android.media.AudioManager
import android.media.SoundPool
import android.view.HapticFeedbackConstants
import androidx.compose.ui.platform.ViewRootForTest
import androidx.lifecycle.viewModelScope
import app.fivefold.core.sounds
import app.fivefold.support.AppTest
import app.fivefold.support.PATIENCE
import kotlinx.coroutines.job
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers
import java.io.File

/** What is heard and felt. */
class FeedbackTest : AppTest() {
    private fun lastHaptic(): Int {
        compose.waitForIdle()
        return shadowOf((canvas.fetchSemanticsNode().root as ViewRootForTest).view).lastHapticFeedbackPerformed()
    }

    @Test
    fun soundsPlayWhateverTheRingerIsSetTo() {
        start("PopStar")
        val loading = activity.model.viewModelScope.coroutineContext.job
        compose.waitUntil(PATIENCE) { compose.runOnIdle { loading.children.none() } }
        val pool = shadowOf(ReflectionHelpers.getField<SoundPool>(activity.model.sounds, "pool"))
        for (ringer in listOf(AudioManager.RINGER_MODE_VIBRATE, AudioManager.RINGER_MODE_SILENT)) {
            application.getSystemService(AudioManager::class.java).ringerMode = ringer
            pool.clearPlayed()
            play(moves = 1)
            compose.waitForIdle()
            assertTrue("$ringer", sounds().any { pool.wasPathPlayed(File(application.cacheDir, "$it.wav").path) })
        }
    }

    @Test
    fun aPreviewAStoneAndAWinEachFeelDifferent() {
        start("Gomoku")
        press("Got it")
        menu("New game")
        listOf("A friend", "Start a new game").forEach(::press)
        val crossings = spots()
        val felt = mutableListOf<Int>()
        // Black fills the first row, and White the second.
        for (crossing in listOf(0, 15, 1, 16, 2, 17, 3, 18, 4)) {
            repeat(2) {
                tap(crossings[crossing])
                felt += lastHaptic()
            }
        }
        assertEquals(
            listOf(
                HapticFeedbackConstants.CONTEXT_CLICK,
                HapticFeedbackConstants.VIRTUAL_KEY,
                HapticFeedbackConstants.LONG_PRESS,
            ),
            felt.distinct(),
        )
    }
}
