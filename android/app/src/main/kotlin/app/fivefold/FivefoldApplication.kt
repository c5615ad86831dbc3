package app.fivefold

import android.app.Application
import app.fivefold.core.Arcade
import app.fivefold.model.device
import java.io.File

open class FivefoldApplication : Application() {
    /** Tests fix this, to be dealt the same games every time. */
    protected open val seed: UInt? = null

    open fun openArcade(): Arcade = Arcade(File(filesDir, "saves").path, device(), seed)
}
