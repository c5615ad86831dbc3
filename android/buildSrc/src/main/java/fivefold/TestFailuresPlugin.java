package fivefold;

import java.io.File;
import java.time.Duration;
import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.tasks.Delete;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.logging.TestExceptionFormat;

/**
 * Ends a build whose tests failed with each one's name and cause, where Gradle would only point to a report that may be
 * gone with the machine. The same text is left in build/test-failures.txt.
 */
public class TestFailuresPlugin implements Plugin<Project> {
    /** After this long a test counts as hung, unless -PtestLimitSeconds says otherwise. */
    private static final String LIMIT_SECONDS = "900";

    @Override
    public void apply(Project project) {
        File build = project.getLayout().getBuildDirectory().get().getAsFile();
        TestFailures failures = new TestFailures(build);
        String seconds = project.getProviders().gradleProperty("testLimitSeconds").getOrElse(LIMIT_SECONDS);
        Duration limit = Duration.ofSeconds(Long.parseLong(seconds));

        TaskContainer tasks = project.getTasks();
        TaskProvider<Delete> forget = tasks.register("forgetTestFailures", Delete.class);
        forget.configure(task -> task.delete(failures.file, failures.crashLog));
        TaskProvider<Task> explain = tasks.register("explainTestFailures", task -> task.doLast(new Explain(failures)));
        tasks.withType(Test.class).configureEach(test -> {
            test.getTestLogging().setExceptionFormat(TestExceptionFormat.FULL);
            // The first argument tells this task's JVM from Gradle's other child processes.
            String mark = "-Dfivefold.task=" + test.getPath();
            test.jvmArgs(mark, "-XX:ErrorFile=" + failures.crashLog);
            test.dependsOn(forget);
            test.doFirst(new Watch(failures, mark, limit));
            test.finalizedBy(explain);
        });
    }

    private static final class Watch implements Action<Task> {
        private final TestFailures failures;
        private final String mark;
        private final Duration limit;

        Watch(TestFailures failures, String mark, Duration limit) {
            this.failures = failures;
            this.mark = mark;
            this.limit = limit;
        }

        @Override
        public void execute(Task task) {
            ((Test) task).addTestListener(new TestWatcher(failures, mark, limit));
        }
    }

    private static final class Explain implements Action<Task> {
        private final TestFailures failures;

        Explain(TestFailures failures) {
            this.failures = failures;
        }

        @Override
        public void execute(Task task) {
            if (failures.file.exists()) throw new GradleException("These tests failed:\n\n" + failures.read());
        }
    }
}
