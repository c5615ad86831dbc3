package app.fivefold.window;

import java.io.File;

/** What the app asks of the desktop. Tests put one with no display in its place. */
public interface Desktop {
    /** Shows a frame, given row by row as 0xRRGGBB. */
    void show(int width, int height, int[] pixels);

    /** Puts the text on the clipboard. */
    void copy(String text);

    /** Asks the player where to save a file, suggesting this name. Gives null if they cancel. */
    File chooseFileToSave(String name);

    /** Asks the player for a file to read. Gives null if they cancel. */
    File chooseFileToOpen();

    /** Starts playing a WAV file, and returns at once. */
    void play(File sound);
}
