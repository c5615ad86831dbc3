import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.classfile.AccessFlags;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Makes a stand-in SDK platform from Robolectric's Android framework and the JDK's record of the Java 17 API.
 *
 * <p>Usage: {@code java MakePlatform.java ANDROID_ALL_JAR FOLDER}
 */
class MakePlatform {
    /** ct.sym files each class under the releases that share it, in base 36: H is 17. */
    private static final Pattern JAVA_API =
            Pattern.compile("/\\w*H\\w*/java\\.(?:base|logging|prefs|sql|xml)/((?:java|javax|org)/.*)");

    private static final Pattern ANDROID_API = Pattern.compile(
            "/((?:android|dalvik|javax|org/json|org/xmlpull|com/android/internal|com/android/modules|res)/.*"
                    + "|resources\\.arsc|AndroidManifest\\.xml)");

    private static final ClassFile FORMAT =
            ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL, ClassFile.StackMapsOption.DROP_STACK_MAPS);

    public static void main(String[] args) throws IOException {
        var folder = Path.of(args[1]);
        try (var java = FileSystems.newFileSystem(Path.of(System.getProperty("java.home"), "lib", "ct.sym"));
                var android = FileSystems.newFileSystem(Path.of(args[0]))) {
            var entries = new TreeMap<String, Path>();
            collect(java.getPath("/"), JAVA_API, entries);
            write(entries, folder.resolve("core-for-system-modules.jar"));
            collect(android.getPath("/"), ANDROID_API, entries);
            write(entries, folder.resolve("android.jar"));
            Files.copy(android.getPath("/build.prop"), folder.resolve("build.prop"));
        }
    }

    private static void write(Map<String, Path> entries, Path file) throws IOException {
        try (var jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (var entry : entries.entrySet()) {
                var bytes = Files.readAllBytes(entry.getValue());
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getKey().endsWith(".class") ? stub(FORMAT.parse(bytes)) : bytes);
            }
        }
    }

    private static void collect(Path root, Pattern wanted, Map<String, Path> entries) throws IOException {
        try (var files = Files.walk(root)) {
            files.filter(Files::isRegularFile).forEach(file -> {
                var match = wanted.matcher(file.toString());
                if (match.matches()) entries.put(match.group(1).replaceFirst("\\.sig$", ".class"), file);
            });
        }
    }

    /** Leaves only the API, as in a real android.jar: the Android plugin cannot mock classes with real bodies. */
    private static byte[] stub(ClassModel type) {
        return FORMAT.transformClass(type, (out, member) -> {
            switch (member) {
                case ClassFileVersion _ -> out.withVersion(ClassFile.JAVA_17_VERSION, 0);
                case FieldModel field when !isApi(field.flags()) -> {}
                case MethodModel method when !isApi(method.flags()) -> {}
                case MethodModel method -> stubMethod(type, method, out);
                default -> out.with(member);
            }
        });
    }

    private static boolean isApi(AccessFlags flags) {
        return flags.has(AccessFlag.PUBLIC) || flags.has(AccessFlag.PROTECTED);
    }

    private static void stubMethod(ClassModel type, MethodModel method, ClassBuilder out) {
        var flags = method.flags();
        out.withMethod(method.methodName(), method.methodType(), flags.flagsMask(), stub -> {
            method.elementStream().filter(part -> !(part instanceof CodeModel)).forEach(stub);
            if (!flags.has(AccessFlag.ABSTRACT) && !flags.has(AccessFlag.NATIVE)) {
                stub.withCode(code -> throwAtOnce(type, method, code));
            }
        });
    }

    private static void throwAtOnce(ClassModel type, MethodModel method, CodeBuilder code) {
        // The verifier refuses a mocked constructor that does not call its parent's.
        if (method.methodName().equalsString(ConstantDescs.INIT_NAME)) {
            type.superclass().ifPresent(parent ->
                    code.aload(0).invokespecial(parent.asSymbol(), ConstantDescs.INIT_NAME, ConstantDescs.MTD_void));
        }
        code.aconst_null().athrow();
    }
}
