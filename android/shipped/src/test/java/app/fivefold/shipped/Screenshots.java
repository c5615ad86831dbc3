package app.fivefold.shipped;

import android.graphics.Bitmap;
import android.graphics.HardwareRenderer;
import android.graphics.PixelFormat;
import android.graphics.RenderNode;
import android.media.ImageReader;
import android.os.Build;
import android.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Draws a window with the renderer that a phone uses. Robolectric draws nothing unless it is asked to. */
final class Screenshots {
    private Screenshots() {}

    /** Draws the window, and keeps the picture under this name for whoever wants to look. */
    static Bitmap take(View window, String name) throws IOException {
        var bitmap = draw(window);
        var file = Path.of(System.getProperty("fivefold.screenshots"), Build.VERSION.SDK_INT + " " + name + ".png");
        try (var output = Files.newOutputStream(file)) {
            bitmap.compress(Bitmap.CompressFormat.PNG, 100, output);
        }
        return bitmap;
    }

    private static Bitmap draw(View window) {
        int width = window.getWidth();
        int height = window.getHeight();
        var scene = new RenderNode("screen");
        scene.setPosition(0, 0, width, height);
        window.draw(scene.beginRecording());
        scene.endRecording();

        var bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
        var renderer = new HardwareRenderer();
        try (var reader = ImageReader.newInstance(width, height, PixelFormat.RGBA_8888, 1)) {
            renderer.setSurface(reader.getSurface());
            renderer.setContentRoot(scene);
            renderer.createRenderRequest().setWaitForPresent(true).syncAndDraw();
            try (var image = reader.acquireNextImage()) {
                bitmap.copyPixelsFromBuffer(image.getPlanes()[0].getBuffer());
            }
            renderer.destroy();
        }
        return bitmap;
    }
}
