package app.fivefold.shipped;

import static org.robolectric.Shadows.shadowOf;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.Activity;
import android.graphics.Rect;
import android.os.Looper;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.View;
import android.view.accessibility.AccessibilityManager;
import android.view.inspector.WindowInspector;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowChoreographer;

/** The running app, seen as a screen reader sees it and used with a finger. It names none of the app's classes. */
final class Phone implements AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(32);

    /** In real time. Only a test that has hung waits this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(120);

    private final AtomicReference<Throwable> crash = new AtomicReference<>();
    private final ActivityController<? extends Activity> activity;

    /** Starts the app as its icon would. */
    Phone() throws ClassNotFoundException {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> crash.compareAndSet(null, thrown));
        // Android's clock then moves only in `pass`, however slow the machine is.
        ShadowChoreographer.setPaused(true);
        ShadowChoreographer.setFrameDelay(FRAME);

        // The board has nodes only while a screen reader is on.
        var application = RuntimeEnvironment.getApplication();
        var accessibility = shadowOf(application.getSystemService(AccessibilityManager.class));
        accessibility.setEnabledAccessibilityServiceList(List.of(new AccessibilityServiceInfo()));
        accessibility.setEnabled(true);

        var intent = application.getPackageManager().getLaunchIntentForPackage(application.getPackageName());
        var launcher = Class.forName(intent.getComponent().getClassName()).asSubclass(Activity.class);
        activity = Robolectric.buildActivity(launcher, intent).setup();
        pass(Duration.ofSeconds(1));
    }

    @Override
    public void close() {
        activity.close();
    }

    /** The window in front. */
    View window() {
        return WindowInspector.getGlobalWindowViews().stream().filter(View::isShown).toList().getLast();
    }

    /** All that is on the screen. Fails if that includes the notice of an exception that the app has caught. */
    List<Node> nodes() {
        var nodes = Node.allIn(window());
        for (var node : nodes) {
            if (node.words().contains("Something went wrong")) {
                throw new AssertionError("the app says: " + node.words());
            }
        }
        return nodes;
    }

    /** The button whose words begin so. */
    Optional<Node> button(String label) {
        return nodes().stream().filter(node -> node.isClickable() && node.words().startsWith(label)).findFirst();
    }

    /** Taps a button once it is there, and lets the change of screen that follows run its course. */
    void press(String label) {
        await(() -> button(label).isPresent(), () -> "there is no " + label + " among " + buttons());
        tap(button(label).orElseThrow().bounds());
        pass(Duration.ofSeconds(1));
    }

    List<String> buttons() {
        return nodes().stream().filter(Node::isClickable).map(Node::words).toList();
    }

    void tap(Rect target) {
        drag(target.centerX(), target.centerY(), 0, 0);
    }

    /** Puts a finger down at a point of the screen, moves it by so much, and lifts it. */
    void drag(int x, int y, int right, int down) {
        long began = SystemClock.uptimeMillis();
        touch(began, MotionEvent.ACTION_DOWN, x, y);
        touch(began, MotionEvent.ACTION_MOVE, x + right / 2, y + down / 2);
        touch(began, MotionEvent.ACTION_MOVE, x + right, y + down);
        touch(began, MotionEvent.ACTION_UP, x + right, y + down);
    }

    private void touch(long began, int action, int x, int y) {
        var window = window();
        var origin = new int[2];
        window.getLocationOnScreen(origin);
        var event = MotionEvent.obtain(began, SystemClock.uptimeMillis(), action, x - origin[0], y - origin[1], 0);
        event.setSource(InputDevice.SOURCE_TOUCHSCREEN);
        window.dispatchTouchEvent(event);
        pass(FRAME);
    }

    /** Runs the main thread for this long by Android's clock. */
    void pass(Duration time) {
        for (long frames = time.dividedBy(FRAME); frames > 0; frames--) {
            shadowOf(Looper.getMainLooper()).idleFor(FRAME);
            // Searches and saves are on other threads. Nothing depends on how far they get in this time.
            LockSupport.parkNanos(500_000);
        }
        if (crash.get() != null) {
            throw new AssertionError("the app crashed", crash.get());
        }
    }

    /** Runs the app until the condition holds. */
    void await(BooleanSupplier condition, Supplier<String> complaint) {
        long began = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE.toNanos()) {
                throw new AssertionError("waited in vain: " + complaint.get());
            }
            pass(FRAME.multipliedBy(8));
        }
    }
}
