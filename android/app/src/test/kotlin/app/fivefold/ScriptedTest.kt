package app.fivefold

import app.fivefold.support.AppTest
import app.fivefold.support.GAMES
import org.json.JSONArray
import org.junit.Assert.assertEquals
import org.junit.Test
import java.io.File

/** The games of tests/scripted end in the very saves that they end in from Rust and from Swift. */
class ScriptedTest : AppTest() {
    @Test
    fun eachScriptedGameEndsInTheSharedSave() {
        val folder = File("../../tests/scripted")
        val scripts = JSONArray(File(folder, "scripts.json").readText()).run { List(length(), ::getJSONObject) }
        assertEquals(GAMES, scripts.map { it.getString("game") })
        for (script in scripts) {
            val saves = File(application.filesDir, "saves").apply { deleteRecursively() }
            application.seed = script.getInt("seed").toUInt()
            start(script.getString("game"))
            for (move in script.getJSONArray("moves").run { List(length(), ::getInt) }) {
                val offered = awaitTurn().flatMap { listOfNotNull(it.tap) + it.others }
                activity.model.perform(offered[move].action)
            }
            awaitTurn()
            quit()
            val name = script.getString("save")
            assertEquals(File(folder, name).readText(), File(saves, name).readText())
        }
    }
}
