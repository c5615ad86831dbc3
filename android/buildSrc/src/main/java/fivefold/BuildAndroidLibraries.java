package fivefold;

import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.process.ExecSpec;

/** Builds the optimised Rust library for each processor, laid out as a jniLibs folder. */
public abstract class BuildAndroidLibraries extends CargoTask {
    private static final String STAND_IN_CARGO = "android/stand-ins/cargo";

    @Input
    public abstract Property<NativeToolchain> getToolchain();

    @Input
    public abstract Property<Integer> getMinSdk();

    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getStandIns() {
        return getWorkspace().files(STAND_IN_CARGO, "android/stand-ins/symbols.txt");
    }

    @TaskAction
    public void build() {
        getFiles().delete(stale -> stale.delete(getOutput()));
        for (var abi : getToolchain().get().abis()) {
            getProcesses().exec(cargo -> configure(cargo, abi));
            getFiles().copy(copy -> copy.into(getOutput().dir(abi.androidName))
                    .from(built(abi.rustTarget + "/release/lib" + Rust.LIBRARY + ".so")));
        }
    }

    private void configure(ExecSpec cargo, Abi abi) {
        cargo.workingDir(getWorkspace());
        // Cargo leaves out link-time optimisation unless the shared library is the only kind it is building.
        cargo.args("rustc", "--release", "--package", "fivefold-bindings", "--lib", "--crate-type", "cdylib");
        cargo.args("--target", abi.rustTarget);
        var clang = getToolchain().get().clang();
        if (clang == null) {
            cargo.executable(getWorkspace().file(STAND_IN_CARGO).get());
            return;
        }
        cargo.executable(Rust.program("cargo"));
        cargo.args("--", "-Clinker=" + clang, "-Clink-arg=--target=" + abi.rustTarget + getMinSdk().get());
        // Google Play needs 16 KB pages, which the NDK chooses by itself only from r28.
        cargo.args("-Clink-arg=-Wl,-z,max-page-size=16384", "-Clink-arg=-Wl,--no-undefined");
        cargo.args("-Clink-arg=-Wl,--icf=all", "-Clink-arg=-Wl,--pack-dyn-relocs=android");
    }
}
