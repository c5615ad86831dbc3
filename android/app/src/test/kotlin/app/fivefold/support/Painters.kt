package app.fivefold.support

import android.graphics.Canvas
import app.fivefold.core.Frame
import app.fivefold.ui.paint.MarkPainter
import app.fivefold.ui.paint.Sprites

/** A way to get a shell's board, at the shell's time, onto a canvas. */
fun interface BoardPainter {
    fun paint(
        shell: BareShell,
        canvas: Canvas,
    ): Frame
}

/** Every mark of every frame is passed over and painted. */
class MarkByMark : BoardPainter {
    private val painter = MarkPainter()

    override fun paint(
        shell: BareShell,
        canvas: Canvas,
    ): Frame {
        val frame = shell.arcade.frame(shell.route, shell.viewport, shell.now)
        painter.paint(canvas, frame.marks)
        return frame
    }
}

/** As the app does it. */
class WithSprites : BoardPainter {
    private val painter = MarkPainter()
    private val sprites = Sprites()

    override fun paint(
        shell: BareShell,
        canvas: Canvas,
    ): Frame {
        val frame = shell.arcade.spriteFrame(shell.route, shell.viewport, shell.now, sprites.sheet)
        sprites.take(frame).draw(canvas, painter)
        return frame.frame
    }
}
