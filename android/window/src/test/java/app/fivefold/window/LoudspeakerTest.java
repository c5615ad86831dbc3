package app.fivefold.window;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.SourceDataLine;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class LoudspeakerTest {
    private static final AudioFormat FORMAT = new AudioFormat(22_050, 16, 1, true, false);

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private final byte[] samples = new byte[20_000];
    private final List<String> warnings = new ArrayList<>();
    private File sound;

    @Before
    public void writeSound() throws IOException {
        new Random(1).nextBytes(samples);
        sound = folder.newFile("noise.wav");
        var stream = new AudioInputStream(new ByteArrayInputStream(samples), FORMAT, samples.length / 2);
        AudioSystem.write(stream, AudioFileFormat.Type.WAVE, sound);
    }

    @Test
    public void everySampleReachesTheLineBeforeItCloses() {
        var calls = new ArrayList<String>();
        var heard = new ByteArrayOutputStream();
        InvocationHandler recorder = (proxy, method, arguments) -> {
            calls.add(method.getName());
            if (method.getName().equals("open")) assertTrue(FORMAT.matches((AudioFormat) arguments[0]));
            if (!method.getName().equals("write")) return null;
            heard.write((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]);
            return arguments[2];
        };
        var line = (SourceDataLine) Proxy.newProxyInstance(null, new Class<?>[] {SourceDataLine.class}, recorder);

        new Loudspeaker(format -> line, Runnable::run, warnings::add).play(sound);

        assertEquals(List.of("open", "start", "write", "drain", "close"), calls);
        assertArrayEquals(samples, heard.toByteArray());
        assertEquals(List.of(), warnings);
    }

    @Test
    public void aMachineWithNoSoundCardSaysSoOnceAndPlaysOn() {
        Loudspeaker.Lines none = format -> {
            throw new IllegalArgumentException("No line");
        };
        var loudspeaker = new Loudspeaker(none, Runnable::run, warnings::add);
        loudspeaker.play(sound);
        loudspeaker.play(sound);
        assertEquals(List.of("Playing on without sound: No line"), warnings);
    }
}
