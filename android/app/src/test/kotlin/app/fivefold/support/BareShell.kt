package app.fivefold.support

import app.fivefold.core.Arcade
import app.fivefold.core.Command
import app.fivefold.core.Device
import app.fivefold.core.Effect
import app.fivefold.core.Frame
import app.fivefold.core.Item
import app.fivefold.core.Phase
import app.fivefold.core.Screen
import app.fivefold.core.Touch
import app.fivefold.core.Viewport
import java.io.File

/** The generated bindings with no Activity around them. */
class BareShell(
    private val folder: File,
    seed: UInt = 5u,
) : AutoCloseable {
    private val device = Device(listOf("en"), TODAY, dark = false, reducedMotion = false)
    var arcade = Arcade(folder.path, device, seed)
    var routes = arcade.routes()
    var viewport = Viewport(400f, 560f)
    var now = 0.0

    val route get() = routes.last()
    val board get() = (arcade.screen(route) as? Screen.Playing)?.board

    fun restart(seed: UInt) {
        close()
        arcade = Arcade(folder.path, device, seed)
        go(arcade.routes())
    }

    fun go(to: List<String>) {
        routes = to
        arcade.visit(route)
    }

    fun perform(action: String) {
        when (val effect = arcade.perform(action, "")) {
            is Effect.Open -> go(routes + effect.route)
            is Effect.Show -> go(routes.take(1) + effect.route)
            else -> Unit
        }
    }

    fun press(label: String) = perform(buttons().first { it.label.startsWith(label) }.action)

    fun buttons() = arcade.screen(route).buttons()

    fun spots() = arcade.spots(route, viewport)

    fun touch(
        phase: Phase,
        x: Float,
        y: Float,
    ) = arcade.touch(route, viewport, Touch(phase, x, y))

    fun frame(after: Double): Frame {
        now += after
        return arcade.frame(route, viewport, now).also { if (it.think) arcade.think(route) }
    }

    /** Says whether the board came to rest within so many frames. */
    fun settle(frames: Int = 100_000) = (1..frames).any { frame(5000.0).run { !again && !think } }

    override fun close() {
        arcade.flush()
        arcade.close()
    }
}

/** All that can be pressed. */
fun Screen.buttons(): List<Command> =
    when (this) {
        is Screen.Playing -> {
            board.panel
                ?.commands
                .orEmpty()
                .ifEmpty { board.tools } + board.menu
        }

        is Screen.Listing -> {
            val cards = page.cards.map { Command(it.title, null, it.action, true) }
            cards + page.toolbar + page.blocks.flatMap { it.items }.flatMap { it.buttons() } + page.commands
        }
    }.filter { it.enabled }

private fun Item.buttons(): List<Command> =
    when (this) {
        is Item.Choice -> choices
        is Item.Tiles -> tiles
        is Item.Toggle -> listOf(Command(title, null, action, true))
        else -> emptyList()
    }
