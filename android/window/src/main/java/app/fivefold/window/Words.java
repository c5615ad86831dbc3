package app.fivefold.window;

import java.util.Locale;
import java.util.ResourceBundle;

/** The window's own few words. The app's come from the core. */
public final class Words {
    /** The desktop's language. Robolectric replaces Java's default locale with the phone's, so that is no guide. */
    public static final String LANGUAGE = System.getProperty("user.language");

    private static final ResourceBundle BUNDLE =
            ResourceBundle.getBundle("app.fivefold.window.words", Locale.forLanguageTag(LANGUAGE));

    private Words() {}

    public static String get(String key) {
        return BUNDLE.getString(key);
    }
}
