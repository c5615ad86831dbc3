package app.fivefold.ui.paint

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.nativeCanvas
import androidx.core.graphics.withScale
import app.fivefold.core.Picture

/** A drawing of the core's, as large as fits and centred. */
@Composable
fun PictureView(
    picture: Picture,
    modifier: Modifier = Modifier,
    tint: Color? = null,
) {
    val painter = remember { MarkPainter() }
    Canvas(modifier) {
        val scale = minOf(size.width / picture.width, size.height / picture.height)
        translate((size.width - scale * picture.width) / 2, (size.height - scale * picture.height) / 2) {
            drawContext.canvas.nativeCanvas.withScale(scale, scale) { painter.paint(this, picture.marks, tint) }
        }
    }
}
