package lerpscope.cli;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.List;
import org.apache.commons.io.FileSystem;

/** What Java does not tell a command about Windows. Asking loads a native library, so it is done only when needed. */
final class Windows {
    private static final boolean IS_RUNNING = FileSystem.getCurrent() == FileSystem.WINDOWS;
    private static final int STD_OUTPUT_HANDLE = -11;
    private static final int FILE_TYPE_PIPE = 3;

    private Windows() {}

    /**
     * Java's launcher turns each character that the system's code page lacks into "?", and then even takes that for a
     * wildcard. Windows still has the command line as it was typed.
     */
    static String[] argumentsAsTyped(String[] fromJava) {
        if (!IS_RUNNING || !System.getProperty("sun.java.command", "").contains("?")) {
            return fromJava;
        }
        Pointer line = Function.getFunction("kernel32", "GetCommandLineW").invokePointer(new Object[0]);
        IntByReference count = new IntByReference();
        Pointer words = Function.getFunction("shell32", "CommandLineToArgvW").invokePointer(new Object[] {line, count});
        return afterTheProgram(List.of(words.getWideStringArray(0, count.getValue())))
                .toArray(String[]::new);
    }

    /** The program is an image's launcher, or Java with its options and then a jar or the main class. */
    static List<String> afterTheProgram(List<String> words) {
        int program = words.contains("-jar") ? words.indexOf("-jar") + 1 : Math.max(0, words.indexOf("lerpscope.Main"));
        return words.subList(program + 1, words.size());
    }

    /** The message of a failed write cannot tell, since it is in the user's language. */
    static boolean writesToAPipe() {
        if (!IS_RUNNING) {
            return false;
        }
        Pointer output =
                Function.getFunction("kernel32", "GetStdHandle").invokePointer(new Object[] {STD_OUTPUT_HANDLE});
        return Function.getFunction("kernel32", "GetFileType").invokeInt(new Object[] {output}) == FILE_TYPE_PIPE;
    }
}
