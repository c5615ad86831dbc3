package fivefold;

/** The operating system that runs the build. */
final class Host {
    private Host() {}

    static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }

    /** The name of a program's file. */
    static String executable(String program) {
        return isWindows() ? program + ".exe" : program;
    }
}
