package app.fivefold.window;

import static org.junit.Assert.assertEquals;

import app.fivefold.window.Input.Key;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.Test;

public class KeyboardTest {
    private final JPanel source = new JPanel();
    private final List<Input> inputs = new ArrayList<>();
    private final Keyboard keyboard = new Keyboard(inputs::add, () -> inputs.add(new Input.Clipboard("copied")));

    /** One stroke, as Swing reports it. */
    private void strike(int code, char character, int modifiers) {
        keyboard.keyPressed(new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, modifiers, code, character));
        if (character != KeyEvent.CHAR_UNDEFINED) {
            keyboard.keyTyped(new KeyEvent(source, KeyEvent.KEY_TYPED, 0, modifiers, KeyEvent.VK_UNDEFINED, character));
        }
        keyboard.keyReleased(new KeyEvent(source, KeyEvent.KEY_RELEASED, 0, modifiers, code, character));
    }

    @Test
    public void charactersOfAnyScriptArriveWhole() {
        strike(KeyEvent.VK_V, 'v', 0);
        for (char character : "ë五🎲".toCharArray()) strike(KeyEvent.VK_UNDEFINED, character, 0);
        assertEquals(List.of("v", "ë", "五", "🎲").stream().map(Input.Text::new).toList(), inputs);
    }

    @Test
    public void editingKeysTypeNothing() {
        strike(KeyEvent.VK_BACK_SPACE, '\b', 0);
        strike(KeyEvent.VK_ENTER, '\n', 0);
        strike(KeyEvent.VK_LEFT, KeyEvent.CHAR_UNDEFINED, KeyEvent.SHIFT_DOWN_MASK);
        var expected = List.of(
                new Input.Press(Key.BACKSPACE, false, false),
                new Input.Press(Key.ENTER, false, false),
                new Input.Press(Key.LEFT, true, false));
        assertEquals(expected, inputs);
    }

    @Test
    public void pastingReadsTheClipboardFirst() {
        strike(KeyEvent.VK_V, 'v', KeyEvent.META_DOWN_MASK);
        assertEquals(List.of(new Input.Clipboard("copied"), new Input.Press(Key.PASTE, false, true)), inputs);
    }

    @Test
    public void onlyAWholePressOfEscapeIsBack() {
        keyboard.keyReleased(new KeyEvent(source, KeyEvent.KEY_RELEASED, 0, 0, KeyEvent.VK_ESCAPE, '\033'));
        strike(KeyEvent.VK_ESCAPE, '\033', 0);
        assertEquals(List.of(new Input.Back()), inputs);
    }
}
