package app.fivefold.desktop

import android.graphics.Rect
import android.view.Gravity
import android.view.View
import android.view.WindowManager.LayoutParams
import android.view.inspector.WindowInspector

/** One of the app's windows: the activity, or a dialog, sheet or menu over it. */
internal class AppWindow(
    val view: View,
    screen: Rect,
) {
    private val params = view.layoutParams as LayoutParams

    /** Where Android's window manager would put it. Robolectric has none, and leaves dialogs at the top left. */
    val frame = Rect().also { Gravity.apply(params.gravity, view.width, view.height, screen, params.x, params.y, it) }

    /** How much it darkens the windows behind it, from 0 to 1. */
    val dim = if (has(LayoutParams.FLAG_DIM_BEHIND)) params.dimAmount else 0f

    val takesKeys = !has(LayoutParams.FLAG_NOT_FOCUSABLE)

    /** A modal window also takes the touches outside it, which is how it knows to close. */
    fun takesTouchAt(
        x: Int,
        y: Int,
    ): Boolean {
        val modal = takesKeys && !has(LayoutParams.FLAG_NOT_TOUCH_MODAL)
        return !has(LayoutParams.FLAG_NOT_TOUCHABLE) && (modal || frame.contains(x, y))
    }

    private fun has(flag: Int) = params.flags and flag != 0
}

/** The visible windows, from back to front. */
internal fun windowsOn(screen: Rect) =
    WindowInspector.getGlobalWindowViews().filter { it.isShown }.map { AppWindow(it, screen) }
