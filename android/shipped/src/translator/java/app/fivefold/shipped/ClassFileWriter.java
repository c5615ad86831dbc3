package app.fivefold.shipped;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes one class that dex2jar has converted, adding what a class file needs and a DEX does not hold. */
final class ClassFileWriter extends ClassVisitor {
    /** Where a class file has the low byte of its major version. */
    private static final int VERSION_OFFSET = 7;

    private final Interfaces interfaces;

    ClassFileWriter(Interfaces interfaces) {
        super(Opcodes.ASM9, new ClassWriter(ClassWriter.COMPUTE_MAXS));
        this.interfaces = interfaces;
    }

    /** Claims Java 6 for now: from Java 7 on, ASM sizes a method's stack from its frames, and there are none. */
    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] implemented) {
        super.visit(Opcodes.V1_6, access, name, signature, parent, implemented);
    }

    /** Has each call say whether it is to an interface, which a DEX leaves out of static and super calls. */
    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, thrown)) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                super.visitMethodInsn(opcode, owner, method, type, isInterface || interfaces.contains(owner));
            }
        };
    }

    /** The class file, marked as Java 8, which is the first to allow code in interfaces. */
    byte[] toBytes() {
        var bytes = ((ClassWriter) getDelegate()).toByteArray();
        bytes[VERSION_OFFSET] = Opcodes.V1_8;
        return bytes;
    }
}
