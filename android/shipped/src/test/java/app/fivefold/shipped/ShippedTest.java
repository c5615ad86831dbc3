package app.fivefold.shipped;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import android.graphics.Bitmap;
import android.graphics.Rect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;

/** The release APK's own code, manifest and resources, on the oldest and the newest Android that it supports. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = {30, 36}, qualifiers = "en-w411dp-h960dp-hdpi")
public class ShippedTest {
    private final Path saves = RuntimeEnvironment.getApplication().getFilesDir().toPath().resolve("saves");

    /** One test for all five, since Compose's frame clock would not outlive the first test's paused Choreographer. */
    @Test
    public void eachScriptedGameIsPlayedByTouchAndEndsInTheSharedSave() throws Exception {
        var application = RuntimeEnvironment.getApplication();
        assertEquals(application.getApplicationInfo().className, application.getClass().getName());

        var scripts = Script.readAll();
        assertEquals(5, scripts.size());
        Files.createDirectories(saves);
        for (var script : scripts) {
            Files.writeString(saves.resolve(script.saveName()), script.firstSave());
        }

        try (var phone = new Phone()) {
            for (var script : scripts) {
                try {
                    play(phone, script);
                } catch (AssertionError | RuntimeException | LinkageError failure) {
                    throw new AssertionError("while playing " + script.game(), failure);
                }
            }
        }
    }

    private void play(Phone phone, Script script) throws Exception {
        phone.press(script.game());
        // The tip for a first game.
        phone.press("Got it");

        var board = new Board(phone);
        board.awaitTurn();
        var area = board.bounds();
        var before = Screenshots.take(phone.window(), script.game() + " before");
        for (int chosen : script.moves()) {
            var move = board.awaitTurn().get(chosen);
            board.play(move);
            if (script.needsTwoTaps()) {
                board.play(move);
            }
        }
        board.awaitTurn();
        var after = Screenshots.take(phone.window(), script.game() + " after");

        phone.await(
                () -> saveOf(script).equals(script.lastSave()),
                () -> "the save is\n" + saveOf(script) + "\nand not\n" + script.lastSave());
        assertFalse("the moves were not painted", crop(before, area).sameAs(crop(after, area)));
        phone.press("Back");
    }

    private String saveOf(Script script) {
        try {
            return Files.readString(saves.resolve(script.saveName()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Bitmap crop(Bitmap screen, Rect area) {
        return Bitmap.createBitmap(screen, area.left, area.top, area.width(), area.height());
    }
}
