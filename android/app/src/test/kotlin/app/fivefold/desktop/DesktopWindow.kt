package app.fivefold.desktop

import app.fivefold.FivefoldApplication
import app.fivefold.R
import app.fivefold.core.Arcade
import app.fivefold.window.PhoneWindow
import org.junit.Test
import org.junit.runner.JUnitCore
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import java.io.File
import java.io.RandomAccessFile
import java.nio.file.Files
import kotlin.system.exitProcess
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.TimeSource

/** How long a still screen waits for input before it looks for news from the app's other threads. */
private val REST: Duration = 50.milliseconds

/** The window's options, which `android/run window` passes as system properties. */
private object Options {
    val saves: File = File(System.getProperty("fivefold.saves", "build/saves")).absoluteFile
    val loopback: Boolean = System.getProperty("fivefold.loopback").toBoolean()
    val dark: Boolean = System.getProperty("fivefold.dark").toBoolean()
}

fun main() {
    Options.saves.mkdirs()
    // Two windows on one folder would write over each other's games.
    val succeeded =
        RandomAccessFile("${Options.saves}.lock", "rw").use { lock ->
            if (lock.channel.tryLock() == null) {
                System.err.println("error: another window is using ${Options.saves}. Give this one --data FOLDER.")
                return@use false
            }
            val result = JUnitCore().run(DesktopWindow::class.java)
            result.failures.forEach { it.exception.printStackTrace() }
            result.wasSuccessful()
        }
    exitProcess(if (succeeded) 0 else 1)
}

class DesktopApplication : FivefoldApplication() {
    override fun openArcade(): Arcade = super.openArcade().apply { if (Options.loopback) hostOn("127.0.0.1") }
}

/** The app in a desktop window. It is a test only in form, that being how Robolectric is started. */
@RunWith(RobolectricTestRunner::class)
@Config(
    sdk = [36],
    application = DesktopApplication::class,
    shadows = [DesktopSoundPool::class, NoMagnifier::class],
)
class DesktopWindow {
    @Test
    fun open() {
        val application = RuntimeEnvironment.getApplication()
        // Robolectric deletes the app's files when it ends, but does not follow links.
        Files.createSymbolicLink(File(application.filesDir, "saves").toPath(), Options.saves.toPath())
        PhoneWindow.open(application.getString(R.string.app_name), Options.dark).use { window ->
            Phone(window, window.display()).use { play(it, window) }
        }
    }

    private fun play(
        phone: Phone,
        window: PhoneWindow,
    ) {
        var lastTurn = TimeSource.Monotonic.markNow()
        while (phone.isOn) {
            val pause = (if (phone.isStill) REST else FRAME) - lastTurn.elapsedNow()
            val inputs = window.awaitInput(pause.inWholeMilliseconds)
            val elapsed = lastTurn.elapsedNow()
            lastTurn += elapsed
            phone.advance(elapsed, inputs)
        }
    }
}
