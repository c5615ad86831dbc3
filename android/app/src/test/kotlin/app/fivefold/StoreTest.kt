package app.fivefold

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Rect
import android.graphics.RectF
import android.graphics.Typeface
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performScrollTo
import app.fivefold.core.Screen
import app.fivefold.core.UniffiLib
import app.fivefold.support.AppTest
import app.fivefold.support.SaveSeeder
import app.fivefold.support.layoutFaults
import org.junit.Assert.assertEquals
import org.junit.Test
import org.robolectric.annotation.Config
import java.io.File

/** 1080 by 1920 pixels: Google Play refuses a screenshot that is more than twice as tall as it is wide. */
private const val PHONE = "w432dp-h768dp-notnight-400dpi"
private const val JPEG_QUALITY = 80

/** How many moves of each game are played before its picture is taken. */
private val MOVES = listOf(3, 90, 5, 2, 40)

/** What the stores need of the app, and the images of its listing, which android/scripts/store-images copies. */
@Config(sdk = [36])
class StoreTest : AppTest() {
    @Test
    fun aDebugBuildInstallsBesideTheRelease() = assertEquals("app.fivefold.debug", application.packageName)

    @Test
    fun theBindingsCleanUpAsTheyMustOnAndroid11() =
        assertEquals("UniffiJnaCleaner", UniffiLib.CLEANER.javaClass.simpleName)

    @Test
    fun thePrivacyStatementAndTheLicencesAreReachedByTouch() {
        launch()
        for (label in listOf("Settings", "About", "Open-source licences", "Apache License 2.0")) {
            press(label)
            screenshot("about/$label")
            assertEquals(emptyList<String>(), compose.layoutFaults())
        }
        compose.onNodeWithText("END OF TERMS AND CONDITIONS").performScrollTo().assertIsDisplayed()
        screenshot("about/Terms")
    }

    @Test
    @Config(qualifiers = "en-$PHONE")
    fun englishImages() {
        save(icon(), "en-US/images/icon.png", Bitmap.CompressFormat.PNG)
        drawListing("en-US")
    }

    @Test
    @Config(qualifiers = "zh-rCN-$PHONE")
    fun chineseImages() = drawListing("zh-CN")

    private fun drawListing(locale: String) {
        application.openArcade().use { arcade ->
            val seeder = SaveSeeder(arcade)
            MOVES.forEachIndexed { index, moves -> seeder.play(index, games = 0, moves) }
        }
        launch()
        save(capture(), "$locale/images/phoneScreenshots/1.jpg")
        val cards = (screen("home") as Screen.Listing).page.cards
        val boards = mutableListOf<Bitmap>()
        for ((index, card) in cards.withIndex()) {
            press(card.title)
            awaitTurn()
            val screen = capture()
            save(screen, "$locale/images/phoneScreenshots/${index + 2}.jpg")
            boards += screen
            back()
        }
        save(featureGraphic(boards), "$locale/images/featureGraphic.jpg")
    }

    private fun capture(): Bitmap {
        compose.waitForIdle()
        assertEquals(emptyList<String>(), compose.layoutFaults())
        screenshot("store-latest")
        return BitmapFactory.decodeFile("build/screenshots/store-latest.png")
    }

    /** The part of the launcher's icon that launchers show. The stores round its corners themselves. */
    private fun icon(): Bitmap {
        val icon = Bitmap.createBitmap(512, 512, Bitmap.Config.ARGB_8888)
        val layers = Rect(-128, -128, 640, 640)
        Canvas(icon).drawResource(R.drawable.ic_launcher_background, layers)
        Canvas(icon).drawResource(R.drawable.ic_launcher_foreground, layers)
        return icon
    }

    /** The banner of the listing: the icon and the name, above each game's screen. */
    private fun featureGraphic(screens: List<Bitmap>): Bitmap {
        val banner = Bitmap.createBitmap(1024, 500, Bitmap.Config.ARGB_8888)
        val canvas = Canvas(banner)
        canvas.drawResource(R.drawable.ic_launcher_background, Rect(0, -262, 1024, 762))
        canvas.drawResource(R.drawable.ic_launcher_foreground, Rect(290, -10, 470, 170))
        val paint = Paint(Paint.ANTI_ALIAS_FLAG)
        paint.color = Color.WHITE
        paint.textSize = 68f
        paint.typeface = Typeface.DEFAULT_BOLD
        canvas.drawText(application.getString(R.string.app_name), 448f, 104f, paint)
        for ((index, screen) in screens.withIndex()) {
            val left = 40f + index * 193f
            val frame = RectF(left, 160f, left + 172f, 466f)
            canvas.save()
            canvas.clipPath(Path().apply { addRoundRect(frame, 16f, 16f, Path.Direction.CW) })
            canvas.drawBitmap(screen.halved().halved(), null, frame, paint)
            canvas.restore()
        }
        return banner
    }

    /** Shrinking by more than half in one step skips pixels, and loses a board's thin lines. */
    private fun Bitmap.halved() = Bitmap.createScaledBitmap(this, width / 2, height / 2, true)

    private fun Canvas.drawResource(
        id: Int,
        bounds: Rect,
    ) {
        val drawable = checkNotNull(application.getDrawable(id))
        drawable.bounds = bounds
        drawable.draw(this)
    }

    private fun save(
        image: Bitmap,
        path: String,
        format: Bitmap.CompressFormat = Bitmap.CompressFormat.JPEG,
    ) {
        val file = File("build/screenshots/store", path)
        file.parentFile?.mkdirs()
        file.outputStream().use { check(image.compress(format, JPEG_QUALITY, it)) }
    }
}
