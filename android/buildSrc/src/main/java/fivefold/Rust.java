package fivefold;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.GradleException;

/** Finds Rust's programs. Android Studio, started from an icon, may not have them on its PATH. */
final class Rust {
    /** The library that the bindings crate builds. */
    static final String LIBRARY = "fivefold_ffi";

    private Rust() {}

    static String program(String name) {
        var folders = new ArrayList<>(List.of(System.getenv("PATH").split(File.pathSeparator)));
        folders.add(Path.of(System.getProperty("user.home"), ".cargo", "bin").toString());
        return program(name, folders);
    }

    static String program(String name, List<String> folders) {
        return folders.stream()
                .map(folder -> new File(folder, Host.executable(name)))
                .filter(File::canExecute)
                .map(File::getPath)
                .findFirst()
                .orElseThrow(() -> new GradleException(name + " was not found: install Rust from https://rustup.rs"));
    }
}
