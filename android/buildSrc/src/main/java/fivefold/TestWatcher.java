package fivefold;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.gradle.api.tasks.testing.TestDescriptor;
import org.gradle.api.tasks.testing.TestListener;
import org.gradle.api.tasks.testing.TestResult;

/** Notes each test that fails, hangs or takes its JVM down. It watches from Gradle's process, which outlives them. */
final class TestWatcher implements TestListener {
    private final TestFailures failures;
    private final String jvmArgument;
    private final Duration limit;
    private CompletableFuture<Void> alarm = new CompletableFuture<>();
    private volatile boolean endedJvm;

    /** Watches the JVM that was started with this argument. */
    TestWatcher(TestFailures failures, String jvmArgument, Duration limit) {
        this.failures = failures;
        this.jvmArgument = jvmArgument;
        this.limit = limit;
    }

    @Override
    public void beforeSuite(TestDescriptor suite) {}

    @Override
    public void beforeTest(TestDescriptor test) {
        Executor later = CompletableFuture.delayedExecutor(limit.toSeconds(), TimeUnit.SECONDS);
        alarm = CompletableFuture.runAsync(() -> endHungTest(test), later);
    }

    @Override
    public void afterTest(TestDescriptor test, TestResult result) {
        alarm.cancel(false);
        noteExceptions(test, result);
        // Gradle reports the test that a dead JVM was running as skipped.
        boolean skipped = result.getResultType() == TestResult.ResultType.SKIPPED;
        if (skipped && result.getAssumptionFailure() == null && !endedJvm && findJvm().isEmpty()) {
            failures.add(test, "was running when its JVM DIED", failures.readCrash());
        }
    }

    @Override
    public void afterSuite(TestDescriptor suite, TestResult result) {
        alarm.cancel(false);
        noteExceptions(suite, result);
    }

    private void noteExceptions(TestDescriptor test, TestResult result) {
        for (Throwable exception : result.getExceptions()) {
            StringWriter stack = new StringWriter();
            exception.printStackTrace(new PrintWriter(stack));
            failures.add(test, "FAILED", stack.toString());
        }
    }

    private void endHungTest(TestDescriptor test) {
        findJvm().ifPresent(jvm -> {
            endedJvm = true;
            failures.add(test, "HUNG for " + limit.toSeconds() + " s, and its JVM was ended", stacks(jvm));
            jvm.destroyForcibly();
        });
    }

    private Optional<ProcessHandle> findJvm() {
        return ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(jvmArgument + " "))
                .findAny();
    }

    /** The stack of every thread that is in the project's code, or of all threads if none is. */
    private static String stacks(ProcessHandle jvm) {
        Path jstack = Path.of(System.getProperty("java.home"), "bin", "jstack");
        try {
            Process dump = new ProcessBuilder(jstack.toString(), Long.toString(jvm.pid()))
                    .redirectErrorStream(true)
                    .start();
            String all = new String(dump.getInputStream().readAllBytes(), UTF_8);
            String own = Arrays.stream(all.split("\n\n"))
                    .filter(thread -> thread.contains("app.fivefold"))
                    .collect(Collectors.joining("\n\n"));
            return own.isEmpty() ? all : own;
        } catch (IOException failure) {
            return "Its stacks could not be read: " + failure;
        }
    }
}
