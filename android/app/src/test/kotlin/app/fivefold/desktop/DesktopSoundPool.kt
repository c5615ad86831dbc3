package app.fivefold.desktop

import android.media.SoundPool
import app.fivefold.window.Desktop
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowSoundPool
import java.io.File
import java.util.concurrent.ConcurrentHashMap

/** A SoundPool that has the desktop play its files. Robolectric's own only notes what was played. */
@Implements(SoundPool::class)
class DesktopSoundPool : ShadowSoundPool() {
    private val files: MutableMap<Int, File> = ConcurrentHashMap()

    @Implementation
    override fun load(
        path: String,
        priority: Int,
    ): Int = super.load(path, priority).also { files[it] = File(path) }

    @Implementation
    override fun _play(
        sound: Int,
        leftVolume: Float,
        rightVolume: Float,
        priority: Int,
        loop: Int,
        rate: Float,
        player: Int,
    ): Int {
        desktop.play(files.getValue(sound))
        return 1 // The id of a stream; 0 would mean failure.
    }

    companion object {
        /** Robolectric makes the shadows, so they cannot be handed this. */
        lateinit var desktop: Desktop
    }
}
