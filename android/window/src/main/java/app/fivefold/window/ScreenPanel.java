package app.fivefold.window;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows the phone's screen, scaled to fit, and reports the left mouse button as a finger. */
final class ScreenPanel extends JPanel {
    private final BufferedImage screen;

    ScreenPanel(int width, int height, Consumer<Input> inputs) {
        screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        setBackground(Color.BLACK);
        var finger = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                report(Input.Kind.DOWN, event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                report(Input.Kind.MOVE, event);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                report(Input.Kind.UP, event);
            }

            private void report(Input.Kind kind, MouseEvent event) {
                if (!SwingUtilities.isLeftMouseButton(event)) return;
                inputs.accept(new Input(kind, (event.getX() - left()) / scale(), (event.getY() - top()) / scale()));
            }
        };
        addMouseListener(finger);
        addMouseMotionListener(finger);
    }

    void setPixels(int[] pixels) {
        synchronized (screen) {
            screen.getRaster().setDataElements(0, 0, screen.getWidth(), screen.getHeight(), pixels);
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        var canvas = (Graphics2D) graphics.create();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.translate(left(), top());
        canvas.scale(scale(), scale());
        synchronized (screen) {
            canvas.drawImage(screen, 0, 0, null);
        }
        canvas.dispose();
    }

    private float scale() {
        return Math.min((float) getWidth() / screen.getWidth(), (float) getHeight() / screen.getHeight());
    }

    private float left() {
        return (getWidth() - screen.getWidth() * scale()) / 2;
    }

    private float top() {
        return (getHeight() - screen.getHeight() * scale()) / 2;
    }
}
