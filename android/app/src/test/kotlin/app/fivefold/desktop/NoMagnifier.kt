package app.fivefold.desktop

import android.widget.Magnifier
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements

/** Leaves out the lens over a text selection. It needs a surface from the window manager, and Robolectric has none. */
@Implements(Magnifier::class)
class NoMagnifier {
    @Implementation
    @Suppress("UNUSED_PARAMETER")
    fun show(
        sourceX: Float,
        sourceY: Float,
        lensX: Float,
        lensY: Float,
    ): Unit = Unit
}
