package app.fivefold

import android.app.Application
import app.fivefold.support.AppTest
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.annotation.Config
import org.xmlpull.v1.XmlPullParser
import java.io.File

/** The system's backup and restore. */
class RestoreTest : AppTest() {
    @Test
    @Config(application = Application::class)
    fun theAppPlaysInAProcessThatTheSystemStartedForABackup() {
        start("2048")
        assertEquals(16, labels().size)
    }

    /** For each section of the rules, the paths in the app's files that it leaves out. */
    private fun excluded(rules: Int): Map<String, List<String>> {
        val sections = mutableMapOf<String, List<String>>()
        val xml = application.resources.getXml(rules)
        var section = ""
        while (xml.next() != XmlPullParser.END_DOCUMENT) {
            if (xml.eventType != XmlPullParser.START_TAG) continue
            if (xml.attributeCount == 0) section = xml.name
            if (xml.name == "exclude" && xml.getAttributeValue(null, "domain") == "file") {
                sections[section] = sections[section].orEmpty() + xml.getAttributeValue(null, "path")
            }
        }
        return sections
    }

    @Test
    fun everyKindOfBackupLeavesOutTheFolderThatTheCoreKeepsSecretsIn() {
        val secrets = application.openArcade().use { File(it.secretsFolder()).relativeTo(application.filesDir) }
        val sections = excluded(R.xml.backup_rules) + excluded(R.xml.data_extraction_rules)
        assertEquals(setOf("full-backup-content", "cloud-backup", "device-transfer"), sections.keys)
        for ((section, paths) in sections) assertTrue(section, secrets.invariantSeparatorsPath in paths)
    }
}
