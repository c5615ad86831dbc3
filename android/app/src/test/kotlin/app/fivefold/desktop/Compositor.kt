package app.fivefold.desktop

import android.graphics.Bitmap
import android.graphics.Color
import android.graphics.HardwareRenderer
import android.graphics.PixelFormat
import android.graphics.Rect
import android.graphics.RenderNode
import android.graphics.drawable.RippleDrawable
import android.media.ImageReader
import android.view.View
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation
import androidx.core.view.allViews
import org.robolectric.util.ReflectionHelpers

/** Draws all of the app's windows into one picture, with the renderer that a phone uses, and so with shadows. */
internal class Compositor(
    private val screen: Rect,
    density: Float,
) : AutoCloseable {
    val width: Int = screen.width()
    val height: Int = screen.height()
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
            animateRipplesHere(window.view)
            canvas.drawColor(Color.argb(window.dim, 0f, 0f, 0f))
            canvas.withTranslation(window.frame.left.toFloat(), window.frame.top.toFloat()) { window.view.draw(this) }
        }
        scene.endRecording()
        renderer.createRenderRequest().setWaitForPresent(true).syncAndDraw()
        reader.acquireNextImage().use { bitmap.copyPixelsFromBuffer(it.planes[0].buffer) }
        return IntArray(width * height).also { bitmap.getPixels(it, 0, width, 0, 0, width, height) }
    }

    /** A ripple is normally moved by its window's own renderer. There is none, and so it would never end. */
    private fun animateRipplesHere(root: View) {
        for (ripple in root.allViews.map { it.background }.filterIsInstance<RippleDrawable>()) {
            ReflectionHelpers.setField(RippleDrawable::class.java, ripple, "mForceSoftware", true)
        }
    }

    override fun close() {
        renderer.destroy()
        reader.close()
    }
}
