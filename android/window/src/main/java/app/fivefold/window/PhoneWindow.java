package app.fivefold.window;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** A desktop window in a phone's shape: pixels go in and the player's input comes out, on any thread. */
public final class PhoneWindow implements AutoCloseable {
    private static final int TALLEST = 900;

    private final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();
    private JFrame frame;
    private ScreenPanel panel;

    /** Opens a window for a screen of this many pixels. */
    public PhoneWindow(String title, int width, int height) throws InterruptedException, InvocationTargetException {
        // The Android plugin starts every test as headless.
        System.setProperty("java.awt.headless", "false");
        SwingUtilities.invokeAndWait(() -> open(title, width, height));
    }

    private void open(String title, int width, int height) {
        var desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        var shownHeight = Math.min(TALLEST, desktop.height * 9 / 10);
        panel = new ScreenPanel(width, height, inputs::add);
        panel.setPreferredSize(new Dimension(shownHeight * width / height, shownHeight));
        panel.registerKeyboardAction(
                event -> inputs.add(new Input(Input.Kind.BACK)),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0, true),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
        frame = new JFrame(title);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                inputs.add(new Input(Input.Kind.CLOSE));
            }
        });
        frame.setContentPane(panel);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
    }

    /** Shows a frame, given row by row as 0xRRGGBB. */
    public void show(int[] pixels) {
        panel.setPixels(pixels);
    }

    /** What the player has done since the last call. If nothing, waits up to this long for something. */
    public List<Input> awaitInput(long millis) throws InterruptedException {
        var batch = new ArrayList<Input>();
        var first = inputs.poll(millis, TimeUnit.MILLISECONDS);
        if (first != null) {
            batch.add(first);
            inputs.drainTo(batch);
        }
        return batch;
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(frame::dispose);
    }
}
