package app.fivefold.support

import org.junit.rules.TestWatcher
import org.junit.runner.Description
import java.io.File

/** Writes the path that a test took into build/traces/, to find the step that failed or to compare two runs. */
class Trace : TestWatcher() {
    private val steps = mutableListOf<String>()

    fun add(step: String) {
        steps += step
    }

    override fun finished(description: Description) {
        val folder = File("build/traces").apply { mkdirs() }
        File(folder, "${description.methodName}.txt").writeText(steps.joinToString("\n", postfix = "\n"))
    }
}
