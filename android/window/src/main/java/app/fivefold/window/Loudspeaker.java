package app.fivefold.window;

import java.io.File;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Plays WAV files through Java Sound, each on a line of its own, so that the system mixes those that overlap. */
final class Loudspeaker {
    /** Where lines come from: the sound card, or a test. */
    interface Lines {
        SourceDataLine get(AudioFormat format) throws LineUnavailableException;
    }

    /** How many sounds play at once. One more is dropped, since a late sound is worse than none. */
    private static final int VOICES = 4;

    private final Lines lines;
    private final Executor voices;
    private final Consumer<String> warn;
    private final AtomicBoolean warned = new AtomicBoolean();

    Loudspeaker() {
        this(AudioSystem::getSourceDataLine, newVoices(), System.err::println);
    }

    Loudspeaker(Lines lines, Executor voices, Consumer<String> warn) {
        this.lines = lines;
        this.voices = voices;
        this.warn = warn;
    }

    void play(File sound) {
        voices.execute(() -> playToEnd(sound));
    }

    private void playToEnd(File sound) {
        try (AudioInputStream wav = AudioSystem.getAudioInputStream(sound);
                SourceDataLine line = lines.get(wav.getFormat())) {
            byte[] samples = wav.readAllBytes();
            line.open(wav.getFormat());
            line.start();
            line.write(samples, 0, samples.length);
            line.drain();
        } catch (IOException | UnsupportedAudioFileException | LineUnavailableException | IllegalArgumentException e) {
            // The last of these is how Java says that the machine has no sound card.
            if (!warned.getAndSet(true)) warn.accept("Playing on without sound: " + e.getMessage());
        }
    }

    private static Executor newVoices() {
        return new ThreadPoolExecutor(
                0, VOICES, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
    }
}
