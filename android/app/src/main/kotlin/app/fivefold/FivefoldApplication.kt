package app.fivefold

import android.app.Application
import app.fivefold.core.Arcade
import app.fivefold.model.device
import java.io.File

/** Lets tests change how the core is opened. */
open class FivefoldApplication : Application() {
    /** Tests fix this, to be dealt the same games every time. */
    protected open val seed: UInt? = null

    open fun openArcade(): Arcade = openSaves(seed)
}

/**
 * Opens the core. The system starts a process for a backup or a restore with a plain [Application], whatever the
 * manifest says, and may then open the app in that process.
 */
fun openArcadeOf(application: Application): Arcade =
    if (application is FivefoldApplication) application.openArcade() else application.openSaves(seed = null)

private fun Application.openSaves(seed: UInt?): Arcade = Arcade(File(filesDir, "saves").path, device(), seed)
