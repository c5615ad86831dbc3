package app.fivefold

import android.graphics.Rect
import android.view.View
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasTestTag
import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotEquals
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config

/** The board as TalkBack is given it, which is after Compose has resized and dropped nodes. */
class TalkBackTest : AppTest() {
    @Before
    fun turnOnAccessibility() =
        shadowOf(application.getSystemService(AccessibilityManager::class.java)).setEnabled(true)

    private fun nodes(): List<AccessibilityNodeInfo> {
        val provider = (canvas.fetchSemanticsNode().root as ViewRootForTest).view.accessibilityNodeProvider
        val inBoard = compose.onAllNodes(hasAnyAncestor(hasTestTag("board")), useUnmergedTree = true)
        return inBoard.fetchSemanticsNodes().mapNotNull { provider.createAccessibilityNodeInfo(it.id) }
    }

    private fun assertEachBoxIsItsCell(cells: Int) {
        awaitTurn()
        compose.waitForIdle()
        val origin = canvas.fetchSemanticsNode().positionOnScreen
        val boxes = nodes().associate { it.contentDescription?.toString() to Rect().also(it::getBoundsInScreen) }
        val spots = spots()
        assertEquals(cells, spots.size)
        assertEquals(emptyList<String>(), spots.map { it.label }.filter { it !in boxes })
        for ((area, label) in spots) {
            val box = boxes.getValue(label)
            assertEquals(label, area.x, (box.left - origin.x) / density, 1f)
            assertEquals(label, area.y, (box.top - origin.y) / density, 1f)
            assertEquals(label, area.width, box.width() / density, 1f)
            assertEquals(label, area.height, box.height() / density, 1f)
        }
    }

    @Test
    @Config(qualifiers = "w320dp-h568dp-xhdpi")
    fun everyCrossingAndStoneOfTheLargestBoardHasItsBoxOnTheSmallestPhone() {
        start("Gomoku")
        press("Got it")
        menu("New game")
        listOf("19×19", "Start a new game").forEach(::press)
        play(moves = 2) { it[it.size / 2] }
        assertEachBoxIsItsCell(361)
    }

    @Test
    fun everyStarHasItsBox() {
        start("PopStar")
        assertEachBoxIsItsCell(100)
    }

    @Test
    fun theSameNewsTwiceChangesTheLiveRegionTwice() {
        start("PopStar")
        press("Got it")
        play(moves = 2)
        val (first, second) =
            List(2) {
                press("Undo")
                "${nodes().single { it.liveRegion == View.ACCESSIBILITY_LIVE_REGION_POLITE }.contentDescription}"
            }
        assertEquals(listOf("Move undone.", "Move undone."), listOf(first.trim(), second.trim()))
        assertNotEquals(first, second)
    }
}
