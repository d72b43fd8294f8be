package lerpscope.build;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A step of the build that gives each lambda a class. Java otherwise generates that class when the lambda first runs,
 * which takes a quarter of a short check. The tests run on the result.
 *
 * <p>Android's R8 does the same but is not published where Maven looks, and ProGuard stops at Java 11.
 */
public final class LambdaDesugaring {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "of";

    private LambdaDesugaring() {}

    /** Takes a folder of classes, and rewrites them in place. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Map<String, ClassNode> classes = read(folder);
        for (ClassNode caller : List.copyOf(classes.values())) {
            // A lambda's body is a private method, which only the members of its class's nest may call.
            ClassNode nestHost = classes.get(Objects.requireNonNullElse(caller.nestHostClass, caller.name));
            for (ClassNode lambda : replaceLambdasIn(caller)) {
                lambda.visitNestHost(nestHost.name);
                nestHost.visitNestMember(lambda.name);
                classes.put(lambda.name, lambda);
            }
        }
        for (ClassNode node : classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            Files.write(folder.resolve(node.name + ".class"), writer.toByteArray());
        }
    }

    private static Map<String, ClassNode> read(Path folder) throws IOException {
        Map<String, ClassNode> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode node = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(node, 0);
                classes.put(node.name, node);
            }
        }
        return classes;
    }

    /** Returns the new classes. */
    private static List<ClassNode> replaceLambdasIn(ClassNode caller) {
        List<ClassNode> lambdas = new ArrayList<>();
        for (MethodNode method : caller.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && isPlainLambda(site)) {
                    String name = caller.name + "$$Lambda" + lambdas.size();
                    lambdas.add(new LambdaClass(name, caller.version, site).node);
                    method.instructions.set(site, new MethodInsnNode(INVOKESTATIC, name, FACTORY, site.desc));
                }
            }
        }
        return lambdas;
    }

    /** A lambda that is serializable or has several interfaces comes from another factory, and is left to Java. */
    private static boolean isPlainLambda(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory")
                && ((Handle) site.bsmArgs[1]).getTag() != H_INVOKESPECIAL;
    }

    /** The class of one lambda or method reference, as {@link java.lang.invoke.LambdaMetafactory} specifies it. */
    private static final class LambdaClass {
        private final ClassNode node = new ClassNode();
        private final Type type;
        private final Type[] captured;
        private final Method constructor;

        LambdaClass(String name, int version, InvokeDynamicInsnNode site) {
            type = Type.getObjectType(name);
            captured = Type.getArgumentTypes(site.desc);
            constructor = new Method("<init>", Type.VOID_TYPE, captured);
            String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
            node.visit(
                    version, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, OBJECT.getInternalName(), interfaces);
            addConstructor();
            addFactory(new Method(FACTORY, site.desc));
            addBody(new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor()), (Handle) site.bsmArgs[1], (Type)
                    site.bsmArgs[2]);
        }

        private void addConstructor() {
            GeneratorAdapter code = method(ACC_PRIVATE, constructor);
            code.loadThis();
            code.invokeConstructor(OBJECT, Method.getMethod("void <init> ()"));
            for (int index = 0; index < captured.length; index++) {
                node.visitField(ACC_PRIVATE | ACC_FINAL, field(index), captured[index].getDescriptor(), null, null);
                code.loadThis();
                code.loadArg(index);
                code.putField(type, field(index), captured[index]);
            }
            code.returnValue();
        }

        /** A lambda that captures nothing is the same object each time, as it is in Java. */
        private void addFactory(Method factory) {
            GeneratorAdapter code = method(ACC_STATIC, factory);
            if (captured.length > 0) {
                construct(code);
            } else {
                node.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, "INSTANCE", type.getDescriptor(), null, null);
                GeneratorAdapter initializer = method(ACC_STATIC, Method.getMethod("void <clinit> ()"));
                construct(initializer);
                initializer.putStatic(type, "INSTANCE", type);
                initializer.returnValue();
                code.getStatic(type, "INSTANCE", type);
            }
            code.returnValue();
        }

        private void construct(GeneratorAdapter code) {
            code.newInstance(type);
            code.dup();
            code.loadArgs();
            code.invokeConstructor(type, constructor);
        }

        /** @param declared the interface's method with its type variables filled in */
        private void addBody(Method erased, Handle target, Type declared) {
            GeneratorAdapter code = method(ACC_PUBLIC, erased);
            Type owner = Type.getObjectType(target.getOwner());
            List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
            Type result = Type.getReturnType(target.getDesc());
            if (target.getTag() == H_NEWINVOKESPECIAL) {
                code.newInstance(owner);
                code.dup();
                result = owner;
            } else if (target.getTag() != H_INVOKESTATIC) {
                parameters.add(0, owner);
            }
            for (int index = 0; index < captured.length; index++) {
                code.loadThis();
                code.getField(type, field(index), captured[index]);
            }
            for (int index = 0; index < erased.getArgumentTypes().length; index++) {
                code.loadArg(index);
                convert(code, erased.getArgumentTypes()[index], declared.getArgumentTypes()[index]);
                convert(code, declared.getArgumentTypes()[index], parameters.get(captured.length + index));
            }
            code.visitMethodInsn(
                    opcodeOf(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
            if (erased.getReturnType().getSort() != Type.VOID) {
                convert(code, result, erased.getReturnType());
            }
            code.returnValue();
        }

        private static int opcodeOf(Handle target) {
            return switch (target.getTag()) {
                case H_INVOKESTATIC -> INVOKESTATIC;
                case H_INVOKEINTERFACE -> INVOKEINTERFACE;
                case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
                default -> INVOKEVIRTUAL;
            };
        }

        private static void convert(GeneratorAdapter code, Type from, Type to) {
            if (isPrimitive(from) && isPrimitive(to)) {
                code.cast(from, to);
            } else if (isPrimitive(from)) {
                code.valueOf(from);
            } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
                // It is the one box that widens to a number and is no Number.
                code.unbox(Type.CHAR_TYPE);
                code.cast(Type.CHAR_TYPE, to);
            } else if (isPrimitive(to)) {
                code.unbox(to);
            } else if (!from.equals(to)) {
                code.checkCast(to);
            }
        }

        private static boolean isPrimitive(Type type) {
            return type.getSort() < Type.ARRAY;
        }

        private GeneratorAdapter method(int access, Method method) {
            return new GeneratorAdapter(access, method, null, null, node);
        }

        private static String field(int index) {
            return "captured" + index;
        }
    }
}
