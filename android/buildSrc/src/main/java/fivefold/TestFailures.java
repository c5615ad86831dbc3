package fivefold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.gradle.api.tasks.testing.TestDescriptor;

/** The failures of one build's tests. Each is on disk at once, in case the build never reaches its end. */
final class TestFailures {
    final File file;

    /** Where a test JVM that crashes writes its report. */
    final File crashLog;

    TestFailures(File buildFolder) {
        file = new File(buildFolder, "test-failures.txt");
        crashLog = new File(buildFolder, "test-crash.log");
    }

    synchronized void add(TestDescriptor test, String what, String cause) {
        String name = test.getClassName() == null ? test.getName() : test.getClassName() + " > " + test.getName();
        try {
            Files.writeString(file.toPath(), name + " " + what + "\n" + cause.strip() + "\n\n", CREATE, APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String read() {
        return read(file);
    }

    /** The start of the crash report: the signal, and the stack of the thread that got it. */
    String readCrash() {
        if (!crashLog.exists()) return "It left no crash report, so it exited or was killed: see its exit value.";
        return read(crashLog).split("\nsiginfo:|-  P R O C E S S  -")[0] + "\nThe rest is in " + crashLog;
    }

    private static String read(File text) {
        try {
            // A crash report may hold bytes that are no UTF-8, which Files.readString would refuse.
            return new String(Files.readAllBytes(text.toPath()), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
