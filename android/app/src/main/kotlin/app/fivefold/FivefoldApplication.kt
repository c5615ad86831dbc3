package app.fivefold

import android.app.Application
import app.fivefold.core.Arcade
import app.fivefold.model.device
import java.io.File
import java.util.concurrent.Executor
import java.util.concurrent.Executors

/** One thread for the whole process, so that a core is opened only once the one before it has written its last move. */
private val coreThread: Executor by lazy { Executors.newSingleThreadExecutor() }

/** Lets tests change how the core is opened. */
open class FivefoldApplication : Application() {
    /** The seed of all deals, which tests fix. */
    protected open val seed: UInt? = null

    /** Where the core is opened and closed, since both wait for the disk. */
    open val coreExecutor: Executor get() = coreThread

    open fun openArcade(): Arcade = openSaves(seed)
}

/**
 * Opens the core. The system starts a process for a backup or a restore with a plain [Application], whatever the
 * manifest says, and may then open the app in that process.
 */
fun openArcadeOf(application: Application): Arcade =
    if (application is FivefoldApplication) application.openArcade() else application.openSaves(seed = null)

/** [FivefoldApplication.coreExecutor], for any kind of application. */
fun coreExecutorOf(application: Application): Executor =
    (application as? FivefoldApplication)?.coreExecutor ?: coreThread

private fun Application.openSaves(seed: UInt?): Arcade = Arcade(File(filesDir, "saves").path, device(), seed)
