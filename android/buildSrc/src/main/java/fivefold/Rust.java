package fivefold;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Finds Rust's programs. Android Studio, started from an icon, may not have them on its PATH. */
final class Rust {
    /** The library that the bindings crate builds. */
    static final String LIBRARY = "fivefold_ffi";

    private Rust() {}

    static String program(String name) {
        var rustup = Path.of(System.getProperty("user.home"), ".cargo", "bin").toString();
        return Stream.concat(Arrays.stream(System.getenv("PATH").split(File.pathSeparator)), Stream.of(rustup))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .map(File::getPath)
                .findFirst()
                .orElse(name);
    }
}
