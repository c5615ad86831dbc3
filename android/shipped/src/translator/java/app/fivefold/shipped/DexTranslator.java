package app.fivefold.shipped;

import com.googlecode.d2j.dex.ExDex2Asm;
import com.googlecode.d2j.node.DexClassNode;
import com.googlecode.d2j.node.DexFileNode;
import com.googlecode.d2j.node.insn.MethodStmtNode;
import com.googlecode.d2j.reader.MultiDexFileReader;
import com.googlecode.dex2jar.ir.IrMethod;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.Type;

/**
 * Turns an APK's DEX back into class files with dex2jar, whose own command gets R8's output wrong.
 *
 * <p>Usage: {@code DexTranslator APK JAR}, with Android's classes on the class path.
 */
public final class DexTranslator {
    private DexTranslator() {}

    public static void main(String[] args) throws IOException {
        var apk = Path.of(args[0]);
        var dex = new DexFileNode();
        MultiDexFileReader.open(Files.readAllBytes(apk)).accept(dex);

        var interfaces = new Interfaces(dex);
        for (var type : dex.clzs) {
            declareCalledInterfaces(type, interfaces);
        }
        var classes = new TreeMap<String, ClassFileWriter>();
        new Converter().convertDex(dex, name -> classes.computeIfAbsent(name, key -> new ClassFileWriter(interfaces)));

        try (var jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[1]))))) {
            writeClasses(classes, jar);
            copyServices(apk, jar);
        }
    }

    /** Android lets a super call name any interface above the class, and the JVM only one that it declares. */
    private static void declareCalledInterfaces(DexClassNode type, Interfaces interfaces) {
        if (type.methods == null) {
            return;
        }
        var declared = new LinkedHashSet<>(List.of(type.interfaceNames));
        for (var method : type.methods) {
            if (method.codeNode == null) {
                continue;
            }
            for (var statement : method.codeNode.stmts) {
                if (statement instanceof MethodStmtNode call && call.op.name().startsWith("INVOKE_SUPER")) {
                    var owner = call.method.getOwner();
                    if (!owner.equals(type.className) && interfaces.contains(Type.getType(owner).getInternalName())) {
                        declared.add(owner);
                    }
                }
            }
        }
        type.interfaceNames = declared.toArray(String[]::new);
    }

    private static void writeClasses(Map<String, ClassFileWriter> classes, ZipOutputStream jar) throws IOException {
        for (var type : classes.entrySet()) {
            jar.putNextEntry(new ZipEntry(type.getKey() + ".class"));
            jar.write(type.getValue().toBytes());
        }
    }

    /** Copies the lists that {@code ServiceLoader} reads, by which coroutines find the main thread. */
    private static void copyServices(Path apk, ZipOutputStream jar) throws IOException {
        try (var zip = new ZipFile(apk.toFile())) {
            for (var entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith("META-INF/services/")) {
                    jar.putNextEntry(new ZipEntry(entry.getName()));
                    zip.getInputStream(entry).transferTo(jar);
                }
            }
        }
    }

    /** dex2jar's converter, with fewer passes. With no handler, a method that it cannot convert is an error. */
    private static final class Converter extends ExDex2Asm {
        Converter() {
            super(null);
        }

        /** Leaves out T_NEW above all, which would make a plain Object wherever R8 has inlined a constructor. */
        @Override
        public void optimize(IrMethod method) {
            var passes = List.of(
                    T_CLEAN_LABEL,
                    T_DEAD_CODE, T_REMOVE_LOCAL, T_REMOVE_CONST,
                    T_ZERO, T_NPE,
                    T_DEAD_CODE, T_REMOVE_LOCAL, T_REMOVE_CONST,
                    T_VOID_INVOKE,
                    T_DEAD_CODE, T_REMOVE_LOCAL, T_REMOVE_CONST,
                    T_TYPE, T_UNSSA, T_IR_2_J_REG_ASSIGN, T_TRIM_EX);
            for (var pass : passes) {
                pass.transform(method);
            }
        }
    }
}
