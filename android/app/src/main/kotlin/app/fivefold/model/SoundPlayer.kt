package app.fivefold.model

import android.content.Context
import android.media.AudioAttributes
import android.media.SoundPool
import android.util.Log
import app.fivefold.core.soundFile
import app.fivefold.core.sounds
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

/**
 * Plays the core's sounds at the media volume, which the ringer's mode has no say in. It never asks for audio focus,
 * so other apps' music plays on.
 */
class SoundPlayer(
    context: Context,
    scope: CoroutineScope,
) : AutoCloseable {
    private val pool: SoundPool =
        SoundPool
            .Builder()
            .setMaxStreams(4)
            .setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
            .build()
    private var loaded: Map<String, Int> = emptyMap()

    init {
        scope.launch {
            val files = withContext(Dispatchers.IO) { writeFiles(context.cacheDir) }
            loaded = files.mapValues { (_, file) -> pool.load(file.path, 1) }
        }
    }

    fun play(sound: String) {
        loaded[sound]?.let { pool.play(it, 1f, 1f, 0, 0, 1f) }
    }

    override fun close(): Unit = pool.release()

    /** A SoundPool loads only from files. */
    private fun writeFiles(folder: File): Map<String, File> =
        try {
            sounds().associateWith { File(folder, "$it.wav").apply { writeBytes(soundFile(it)) } }
        } catch (full: IOException) {
            Log.w("Fivefold", "The games will be silent", full)
            emptyMap()
        }
}
