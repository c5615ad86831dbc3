package app.fivefold.shipped;

import com.googlecode.d2j.node.DexFileNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Knows which types are interfaces, among those of a DEX and those on the class path. */
final class Interfaces {
    private final Map<String, Boolean> known = new HashMap<>();

    Interfaces(DexFileNode dex) {
        for (var type : dex.clzs) {
            known.put(Type.getType(type.className).getInternalName(), isInterface(type.access));
        }
    }

    /** Takes an internal name, such as {@code java/util/List}. */
    boolean contains(String name) {
        return known.computeIfAbsent(name, Interfaces::isInterfaceOnClassPath);
    }

    private static boolean isInterfaceOnClassPath(String name) {
        try (var file = ClassLoader.getSystemResourceAsStream(name + ".class")) {
            return file != null && isInterface(new ClassReader(file).getAccess());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static boolean isInterface(int access) {
        return (access & Opcodes.ACC_INTERFACE) != 0;
    }
}
