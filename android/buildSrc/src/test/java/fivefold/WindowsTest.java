package fivefold;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.gradle.api.GradleException;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What the build does when the system calls itself Windows. */
public class WindowsTest {
    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private String system;

    @Before
    public void pretend() {
        system = System.setProperty("os.name", "Windows 11");
    }

    @After
    public void restore() {
        System.setProperty("os.name", system);
    }

    @Test
    public void cargoIsFoundByItsExtension() throws IOException {
        var cargo = folder.newFile("cargo.exe");
        assertTrue(cargo.setExecutable(true));
        assertEquals(cargo.getPath(), Rust.program("cargo", List.of(folder.getRoot().getPath())));
    }

    @Test
    public void aMissingRustIsNamed() {
        var error = assertThrows(GradleException.class, () -> Rust.program("cargo", List.of()));
        assertTrue(error.getMessage().contains("install Rust"));
    }

    @Test
    public void clangHasItsExtension() throws IOException {
        var llvm = folder.newFolder("toolchains", "llvm", "prebuilt", "windows-x86_64");
        assertEquals(new File(llvm, "bin/clang.exe"), NativeToolchain.findClang(folder.getRoot()).orElseThrow());
    }

    @Test
    public void theStandInsAreRefusedWithAdvice() {
        new NativeToolchain(new File("clang.exe"), List.of(Abi.ARM64)).checkUsable();
        var error = assertThrows(GradleException.class, new NativeToolchain(null, List.of(Abi.ARM64))::checkUsable);
        assertTrue(error.getMessage().contains("rustup target add aarch64-linux-android"));
    }
}
