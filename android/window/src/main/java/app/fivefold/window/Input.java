package app.fivefold.window;

/** Something the player did. A touch has its place, in pixels of the phone's screen. */
public record Input(Kind kind, float x, float y) {
    public enum Kind {
        DOWN,
        MOVE,
        UP,
        BACK,
        CLOSE
    }

    Input(Kind kind) {
        this(kind, 0, 0);
    }
}
