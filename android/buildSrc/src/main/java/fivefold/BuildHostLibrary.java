package fivefold;

import org.gradle.api.tasks.TaskAction;

/** Builds the Rust library for this machine, where tests load it, and the generator that reads it. */
public abstract class BuildHostLibrary extends CargoTask {
    static final String GENERATOR = "fivefold-bindgen";

    @TaskAction
    public void build() {
        // Selecting the whole workspace gives each dependency the features it has in `cargo test --workspace`,
        // so the two commands share their work.
        getProcesses().exec(cargo -> {
            cargo.workingDir(getWorkspace());
            cargo.commandLine(Rust.program("cargo"), "build", "--workspace", "--lib", "--bin", GENERATOR);
        });
        var library = built("debug/" + System.mapLibraryName(Rust.LIBRARY));
        var generator = built("debug/" + Host.executable(GENERATOR));
        getFiles().sync(copy -> copy.into(getOutput()).from(library, generator));
    }
}
