package app.fivefold.desktop

import android.graphics.Rect
import android.os.SystemClock
import android.view.InputDevice
import android.view.KeyEvent
import android.view.MotionEvent
import androidx.activity.findViewTreeOnBackPressedDispatcherOwner

/** Hands touches and Back to the window that Android would give them to. */
internal class Controls(
    private val screen: Rect,
) {
    private var touched: AppWindow? = null
    private var downTime = 0L

    fun touch(
        action: Int,
        x: Float,
        y: Float,
    ) {
        val now = SystemClock.uptimeMillis()
        if (action == MotionEvent.ACTION_DOWN) {
            touched = windowsOn(screen).lastOrNull { it.takesTouchAt(x.toInt(), y.toInt()) }
            downTime = now
        }
        val window = touched ?: return
        val event = MotionEvent.obtain(downTime, now, action, x, y, 0)
        event.source = InputDevice.SOURCE_TOUCHSCREEN
        event.offsetLocation(-window.frame.left.toFloat(), -window.frame.top.toFloat())
        window.view.dispatchTouchEvent(event)
        event.recycle()
    }

    fun back() {
        val view = windowsOn(screen).lastOrNull { it.takesKeys }?.view ?: return
        val owner = view.findViewTreeOnBackPressedDispatcherOwner()
        if (owner != null) {
            owner.onBackPressedDispatcher.onBackPressed()
        } else {
            // A menu has no dispatcher, and listens for the key.
            view.dispatchKeyEvent(KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_BACK))
            view.dispatchKeyEvent(KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_BACK))
        }
    }
}
