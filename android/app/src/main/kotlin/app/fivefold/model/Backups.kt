package app.fivefold.model

import android.content.ContentResolver
import android.net.Uri
import app.fivefold.core.Notice
import app.fivefold.core.backupReadLimit
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.IOException
import java.io.InputStream

/** Carries backups between the core and the files that the system's picker names. */
class Backups(
    private val model: ArcadeViewModel,
    private val files: ContentResolver,
) {
    fun export(file: Uri): Unit =
        model.inBackground(work = {
            trying {
                val bytes = exportBackup()
                // Plain "w" leaves the end of a longer file that was there.
                (files.openOutputStream(file, "wt") ?: throw FileNotFoundException("$file")).use { it.write(bytes) }
                model.tell(Notice(model.phrases.exported, null))
            }
        })

    fun import(file: Uri): Unit =
        model.inBackground(work = {
            trying {
                val stream = files.openInputStream(file) ?: throw FileNotFoundException("$file")
                importBackup(stream.use { it.readAtMost(backupReadLimit().toInt()) })
            }
        }, then = model::refresh)

    private fun trying(work: () -> Unit) {
        try {
            work()
        } catch (failure: IOException) {
            model.report(failure)
        } catch (failure: SecurityException) {
            model.report(failure)
        } catch (failure: IllegalArgumentException) {
            model.report(failure)
        }
    }
}

/** Android has readNBytes only from API 33. */
private fun InputStream.readAtMost(limit: Int): ByteArray {
    val (whole, part) = ByteArrayOutputStream() to ByteArray(DEFAULT_BUFFER_SIZE)
    while (whole.size() < limit) {
        val count = read(part)
        if (count < 0) break
        whole.write(part, 0, count)
    }
    return whole.toByteArray()
}
