package app.fivefold.together

import app.fivefold.core.Spot
import app.fivefold.support.AppTest
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config
import java.io.File

/** Plays one game against TogetherTests.swift. The two pass notes as files in the folder FIVEFOLD_NOTES. */
@Config(sdk = [36])
class TogetherTest : AppTest() {
    private val notes = File(System.getenv("FIVEFOLD_NOTES"))
    private val server = Server(System.getenv("FIVEFOLD_SERVER"), File(notes, "rooms"))

    @After
    fun killServer() = server.kill()

    @Test
    fun aGameAgainstAnIphoneGoesOnThroughACutAndAKilledServer() {
        server.start()
        start("Ludo")
        listOf("Got it", "Friends", "2", "Quick game: one pawn starts out, and two home win").forEach(::press)
        type("Your name", "Android")
        type("Server address", "ws://127.0.0.1:${server.wirePort}")
        press("Host on server")
        awaitText("Start when everyone is here.")
        val draft = File(notes, "draft")
        draft.writeText("ws://127.0.0.1:${server.wirePort} ${roomCode()}")
        draft.renameTo(File(notes, "invitation"))
        awaitText("iPhone")
        press("Start")
        awaitText("Roll counts")
        assertTrue("iPhone" in texts())

        playTurns(4)
        checkNotNull(awaitSpot())
        server.cutWire()
        awaitText("Reconnecting…")
        // The cut-off panel may resize the board between a look and a tap, so a miss is tried again.
        await("a move to be held back") {
            spots().firstOrNull { it.tap != null }?.let(::tap)
            "Reconnecting to send your move…" in texts()
        }
        await("the iPhone to see the cut") { File(notes, "link-down").exists() }
        server.mendWire()
        playTurns(4)
        server.kill()
        // The last move may or may not have been answered, and the words differ.
        awaitStatus { it.startsWith("Reconnecting") }
        server.start()
        playTurns(Int.MAX_VALUE)

        val theirs = File(notes, "pawns")
        await("the iPhone's last position") { theirs.exists() }
        assertEquals(theirs.readLines(), labels().filter { " pawn " in it }.map { it.substringAfter(" pawn ") })
        assertTrue(board.panel!!.title in listOf("You win!", "iPhone wins!"))
    }

    private fun playTurns(count: Int) {
        repeat(count) { tap(awaitSpot() ?: return) }
    }

    /** Something to tap, or nothing once the game is won. `awaitTurn` would also stop at the cut-off panel. */
    private fun awaitSpot(): Spot? {
        var turn: Spot? = null
        await("a turn or a winner") {
            turn = spots().firstOrNull { it.tap != null }
            turn != null || " win" in board.panel?.title.orEmpty()
        }
        return turn
    }
}
