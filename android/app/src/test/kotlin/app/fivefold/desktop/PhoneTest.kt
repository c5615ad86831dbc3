package app.fivefold.desktop

import android.graphics.Color
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getAllSemanticsNodes
import androidx.compose.ui.semantics.getOrNull
import androidx.core.view.allViews
import app.fivefold.core.soundFile
import app.fivefold.support.PATIENCE
import app.fivefold.support.SeededApplication
import app.fivefold.support.shown
import app.fivefold.window.Desktop
import app.fivefold.window.Display
import app.fivefold.window.Input
import app.fivefold.window.Input.Key
import org.junit.After
import org.junit.Assert.assertArrayEquals
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.annotation.Config
import java.io.File
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.TimeSource

private val UPRIGHT = Display(400, 840, 160, false)

private class FakeDesktop : Desktop {
    var size = 0 to 0
    var corner = 0
    var clipboard = ""
    var choice: File? = null
    val suggestions = mutableListOf<String>()
    val sounds = mutableListOf<File>()

    override fun show(
        width: Int,
        height: Int,
        pixels: IntArray,
    ) {
        size = width to height
        corner = pixels.last()
    }

    override fun copy(text: String) {
        clipboard = text
    }

    override fun chooseFileToSave(name: String) = choice.also { suggestions += name }

    override fun chooseFileToOpen() = choice

    override fun play(sound: File) {
        sounds += sound
    }
}

/** The Android half of the desktop window, given the inputs that the Swing half would send. */
@RunWith(RobolectricTestRunner::class)
@Config(
    sdk = [36],
    application = SeededApplication::class,
    shadows = [DesktopSoundPool::class, NoMagnifier::class],
)
class PhoneTest {
    @get:Rule val folder = TemporaryFolder()

    private val desktop = FakeDesktop()
    private lateinit var phone: Phone

    @Before
    fun switchOn() {
        phone = Phone(desktop, UPRIGHT)
        rest()
    }

    @After
    fun switchOff() = phone.close()

    private fun send(vararg inputs: Input) = phone.advance(FRAME, inputs.toList())

    /** Looks after every frame, so that it cannot miss a passing message. */
    private fun await(
        what: String,
        done: () -> Boolean,
    ) {
        val deadline = TimeSource.Monotonic.markNow() + PATIENCE.milliseconds
        while (!done()) {
            assertFalse("Waited for $what among ${nodes().flatMap { it.second.words() }}", deadline.hasPassedNow())
            send()
        }
    }

    private fun rest() = await("a still screen") { phone.isStill }

    private fun nodes() =
        windowsOn(phone.screen).flatMap { window ->
            val roots = window.view.allViews.filterIsInstance<ViewRootForTest>()
            roots.flatMap { it.semanticsOwner.getAllSemanticsNodes(mergingEnabled = false) }.map { window to it }
        }

    private fun SemanticsNode.words() =
        config.getOrNull(SemanticsProperties.Text).orEmpty().map { it.text } +
            config.getOrNull(SemanticsProperties.ContentDescription).orEmpty()

    private fun awaitText(start: String) =
        await(start) { nodes().any { (_, node) -> node.words().any { it.startsWith(start) } } }

    private fun touch(
        phase: Input.Phase,
        wanted: (SemanticsNode) -> Boolean,
    ): Input.Touch {
        val (window, node) = nodes().last { wanted(it.second) }
        val centre = node.boundsInWindow.center
        return Input.Touch(phase, window.frame.left + centre.x, window.frame.top + centre.y)
    }

    private fun click(wanted: (SemanticsNode) -> Boolean) {
        rest()
        send(touch(Input.Phase.DOWN, wanted), touch(Input.Phase.UP, wanted))
    }

    private fun click(label: String) = click { label in it.words() }

    private fun SemanticsNode.isField() = SemanticsProperties.EditableText in config

    private fun openCodeField() {
        click("Enter a code")
        click { it.isField() }
        rest()
    }

    private fun field() =
        nodes()
            .single { it.second.isField() }
            .second.config[SemanticsProperties.EditableText]
            .text

    private fun key(key: Key) = Input.Press(key, false, false)

    private fun shortcut(key: Key) = Input.Press(key, false, true)

    private fun menu(label: String) {
        click(phone.activity.model.shown.phrases.more)
        click(label)
    }

    @Test
    fun keysThatComeAllAtOnceTypeAndEdit() {
        openCodeField()
        send(Input.Text("Zx"), key(Key.BACKSPACE), Input.Text("ë"), key(Key.LEFT), Input.Text("o"), key(Key.END))
        send(Input.Text("五"), Input.Text("🎲"), Input.Text("🎲"), key(Key.BACKSPACE), key(Key.HOME), key(Key.DELETE))
        assertEquals("oë五🎲", field())
    }

    @Test
    fun textIsPastedFromTheDesktopAndCutToIt() {
        openCodeField()
        send(Input.Clipboard("五子棋"), shortcut(Key.PASTE))
        rest()
        assertEquals("五子棋", field())
        assertEquals("", desktop.clipboard)
        send(Input.Press(Key.LEFT, true, false), shortcut(Key.CUT))
        rest()
        assertEquals("五子", field())
        assertEquals("棋", desktop.clipboard)
        send(shortcut(Key.SELECT_ALL), shortcut(Key.COPY))
        rest()
        assertEquals("五子", desktop.clipboard)
    }

    @Test
    fun aSharedDealGoesToTheClipboardAndIsPlayedFromThere() {
        click("Chat Noir")
        menu("Share this deal")
        awaitText("Copied to the clipboard.")
        assertTrue(desktop.clipboard, desktop.clipboard.startsWith("Try my Chat Noir deal"))
        rest()
        send(Input.Back())
        openCodeField()
        send(Input.Clipboard(desktop.clipboard), shortcut(Key.PASTE))
        rest()
        send(key(Key.ENTER))
        awaitText("Chat Noir")
    }

    @Test
    fun aBackupGoesOutAndComesInThroughTheFileDialog() {
        click("Settings")
        rest()
        send(Input.Scroll(200f, 400f, 50f))
        click("Export")
        await("the dialog that is cancelled") { desktop.suggestions.isNotEmpty() }
        assertTrue("${desktop.suggestions}", desktop.suggestions.single().endsWith(".json"))

        desktop.choice = File(folder.root, "my backup.json")
        click("Export")
        awaitText("The backup was saved.")
        click("Import")
        awaitText("Imported.")
    }

    @Test
    fun theCoresSoundsReachTheDesktop() {
        click("Gomoku")
        // The app loads its sounds in the background, and is silent until then.
        await("a sound") {
            click { it.config.getOrNull(SemanticsProperties.TestTag) == "board" }
            rest()
            desktop.sounds.isNotEmpty()
        }
        val sound = desktop.sounds.first()
        assertArrayEquals(soundFile(sound.nameWithoutExtension), sound.readBytes())
    }

    @Test
    fun theAppFollowsDarkModeAndTheWindowsSizeAndKeepsWhatWasTyped() {
        openCodeField()
        send(Input.Text("half a code"))
        for (display in listOf(Display(901, 500, 160, true), Display(333, 600, 320, false), UPRIGHT)) {
            send(Input.DisplayChange(display))
            rest()
            val scale = display.dpi / 160
            assertEquals(display.width * scale to display.height * scale, desktop.size)
            val page = nodes().first().second.size
            assertEquals(desktop.size, page.width to page.height)
            assertEquals("$display", display.dark, Color.luminance(desktop.corner) < 0.5f)
            assertEquals("half a code", field())
        }
    }

    @Test
    fun backLeavesAGameAndThenTheApp() {
        click("2048")
        rest()
        send(Input.Back())
        rest()
        assertTrue(phone.isOn)
        send(Input.Back())
        assertFalse(phone.isOn)
    }
}
