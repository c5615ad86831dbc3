package fivefold;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.InputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;

/** Generates the Kotlin bindings from the host's library: the phone's is stripped of what UniFFI reads. */
public abstract class GenerateBindings extends CargoTask {
    /** The output of {@link BuildHostLibrary}. */
    @InputDirectory
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract DirectoryProperty getHost();

    @TaskAction
    public void generate() {
        var host = getHost().get();
        getFiles().delete(stale -> stale.delete(getOutput()));
        getProcesses().exec(generator -> {
            generator.workingDir(getWorkspace()).environment("CARGO", Rust.program("cargo"));
            generator.executable(host.file(Host.executable(BuildHostLibrary.GENERATOR)));
            generator.args("generate", "--language", "kotlin", "--no-format", "--out-dir", getOutput().get());
            generator.args("--library", host.file(System.mapLibraryName(Rust.LIBRARY)));
        });
    }
}
