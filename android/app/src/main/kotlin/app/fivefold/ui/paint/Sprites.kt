package app.fivefold.ui.paint

import android.graphics.Canvas
import android.graphics.RenderNode
import androidx.core.graphics.withTranslation
import app.fivefold.core.Layer
import app.fivefold.core.Mark
import app.fivefold.core.SpriteFrame
import app.fivefold.core.SpriteSheet

/** Layers of the core's with their sprites looked up, so that they can still be drawn once a slot is reused. */
sealed interface Drawing {
    fun draw(
        canvas: Canvas,
        painter: MarkPainter,
    )
}

/** The sprites that one board's view holds. The core follows what is in them through [sheet]. */
class Sprites : AutoCloseable {
    val sheet: SpriteSheet = SpriteSheet()
    private val slots: MutableMap<UInt, Sprite> = mutableMapOf()

    /** Keeps the frame's new sprites, and gives its drawing. */
    fun take(frame: SpriteFrame): Drawing {
        for (sprite in frame.sprites) slots[sprite.slot] = Sprite(resolve(sprite.layers))
        return resolve(frame.layers)
    }

    override fun close(): Unit = sheet.close()

    private fun resolve(layers: List<Layer>): Drawing =
        Group(
            layers.map { layer ->
                when (layer) {
                    is Layer.Marks -> Marks(layer.marks)
                    is Layer.Stamp -> Stamp(slots.getValue(layer.slot), layer)
                }
            },
        )
}

private class Group(
    private val parts: List<Drawing>,
) : Drawing {
    override fun draw(
        canvas: Canvas,
        painter: MarkPainter,
    ): Unit = parts.forEach { it.draw(canvas, painter) }
}

private class Marks(
    private val marks: List<Mark>,
) : Drawing {
    override fun draw(
        canvas: Canvas,
        painter: MarkPainter,
    ): Unit = painter.paint(canvas, marks)
}

private class Stamp(
    private val sprite: Sprite,
    private val place: Layer.Stamp,
) : Drawing {
    override fun draw(
        canvas: Canvas,
        painter: MarkPainter,
    ) {
        canvas.withTranslation(place.x, place.y) {
            if (place.scale != 1f) scale(place.scale, place.scale)
            sprite.draw(this, painter)
        }
    }
}

/** A drawing that is recorded once, as a display list, and then costs one call however much is in it. */
private class Sprite(
    private val content: Drawing,
) : Drawing {
    private val node: RenderNode = RenderNode("sprite").apply { clipToBounds = false }

    override fun draw(
        canvas: Canvas,
        painter: MarkPainter,
    ) {
        // A screenshot's canvas may be a bitmap's, which cannot play a display list.
        if (!canvas.isHardwareAccelerated) return content.draw(canvas, painter)
        // The renderer discards the list of a node that was left out of a frame.
        if (!node.hasDisplayList()) record(painter)
        canvas.drawRenderNode(node)
    }

    private fun record(painter: MarkPainter) {
        try {
            content.draw(node.beginRecording(), painter)
        } finally {
            node.endRecording()
        }
    }
}
