package fivefold;

import java.io.File;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.gradle.api.provider.ProviderFactory;

/**
 * How this machine links Rust for Android, and for which processors.
 *
 * @param clang the NDK's compiler, or null where the stand-ins take its place
 */
public record NativeToolchain(File clang, List<Abi> abis) implements Serializable {
    /** The NDK if there is one and Rust has the arm64 target, or else the stand-ins. */
    public static NativeToolchain find(ProviderFactory providers, File sdk) {
        return findNdk(providers, sdk)
                .flatMap(NativeToolchain::findClang)
                .map(clang -> new NativeToolchain(clang, installedAbis(providers)))
                .filter(toolchain -> toolchain.abis.contains(Abi.ARM64))
                .orElse(new NativeToolchain(null, List.of(Abi.ARM64)));
    }

    /** Fails with advice where the stand-ins are needed and cannot run: they are bash scripts. */
    void checkUsable() {
        if (clang == null && Host.isWindows()) {
            throw new GradleException("On Windows, install the NDK with Android Studio's SDK Manager, and run "
                    + "'rustup target add " + Abi.ARM64.rustTarget + "'.");
        }
    }

    static Optional<File> findClang(File ndk) {
        return children(new File(ndk, "toolchains/llvm/prebuilt"))
                .findFirst()
                .map(llvm -> new File(llvm, "bin/" + Host.executable("clang")));
    }

    private static Optional<File> findNdk(ProviderFactory providers, File sdk) {
        return Optional.ofNullable(providers.environmentVariable("ANDROID_NDK_HOME").getOrNull())
                .map(File::new)
                .or(() -> children(new File(sdk, "ndk")).max(Comparator.naturalOrder()));
    }

    private static List<Abi> installedAbis(ProviderFactory providers) {
        var rustc = providers.exec(query -> query.commandLine(Rust.program("rustc"), "--print", "sysroot"));
        var targets = new File(rustc.getStandardOutput().getAsText().get().strip(), "lib/rustlib");
        return Arrays.stream(Abi.values()).filter(abi -> new File(targets, abi.rustTarget).isDirectory()).toList();
    }

    private static Stream<File> children(File folder) {
        return Stream.ofNullable(folder.listFiles(File::isDirectory)).flatMap(Arrays::stream);
    }
}
