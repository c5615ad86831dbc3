package app.fivefold.window;

/** The screen that the app is shown on. Its size is in dp, each of which is one of the desktop's logical pixels. */
public record Display(int width, int height, int dpi, boolean dark) {}
