package app.fivefold.desktop

import android.graphics.Bitmap
import android.graphics.Color
import android.graphics.HardwareRenderer
import android.graphics.PixelFormat
import android.graphics.Rect
import android.graphics.RenderNode
import android.media.ImageReader
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation

/** Draws all of the app's windows into one picture, with the renderer that a phone uses, and so with shadows. */
internal class Compositor(
    private val screen: Rect,
    density: Float,
) : AutoCloseable {
    private val width = screen.width()
    private val height = screen.height()
    private val bitmap: Bitmap = createBitmap(width, height)
    private val reader = ImageReader.newInstance(width, height, PixelFormat.RGBA_8888, 1)
    private val scene = RenderNode("screen").apply { setPosition(screen) }
    private val renderer =
        HardwareRenderer().apply {
            setSurface(reader.surface)
            setContentRoot(scene)
            // The light of Android's Material theme.
            setLightSourceGeometry(width / 2f, 0f, 500 * density, 800 * density)
            setLightSourceAlpha(0.039f, 0.19f)
        }

    /** The screen as it is now, row by row. */
    fun draw(): IntArray {
        val canvas = scene.beginRecording()
        for (window in windowsOn(screen)) {
            canvas.drawColor(Color.argb(window.dim, 0f, 0f, 0f))
            canvas.withTranslation(window.frame.left.toFloat(), window.frame.top.toFloat()) { window.view.draw(this) }
        }
        scene.endRecording()
        renderer.createRenderRequest().setWaitForPresent(true).syncAndDraw()
        reader.acquireNextImage().use { bitmap.copyPixelsFromBuffer(it.planes[0].buffer) }
        return IntArray(width * height).also { bitmap.getPixels(it, 0, width, 0, 0, width, height) }
    }

    override fun close() {
        renderer.destroy()
        reader.close()
    }
}
