package app.fivefold

import androidx.compose.ui.test.junit4.v2.createAndroidComposeRule
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.onRoot
import com.github.takahirom.roborazzi.captureRoboImage
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

@RunWith(RobolectricTestRunner::class)
class MainActivityTest {
    @get:Rule val app = createAndroidComposeRule<MainActivity>()

    @Test
    fun showsTheVersionOfTheCore() {
        app.onNodeWithText("Fivefold 1.0.0").assertExists()
        app.onRoot().captureRoboImage("build/screenshots/version.png")
    }
}
