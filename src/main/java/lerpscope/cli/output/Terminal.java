package lerpscope.cli.output;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import lerpscope.guard.Progress;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.InputFile;
import org.apache.commons.io.Charsets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A command's two streams. */
@SuppressWarnings(
        "SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal; there a log gets progress too.
@Command
public final class Terminal {
    public static final String OUT_FLAG = "--out";

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    private int shownPercent = -1;

    public static Charset outputCharset() {
        return charset("sun.stdout.encoding");
    }

    /**
     * A terminal gets its own encoding. Anything else gets UTF-8 whatever the locale, so that names survive a pipe. Java
     * has a console only when input and output are both one, and sets the property for each stream that is.
     */
    private static Charset charset(String property) {
        Console console = System.console();
        return console == null
                ? Charsets.toCharset(System.getProperty(property), StandardCharsets.UTF_8)
                : console.charset();
    }

    public static PrintWriter standardError() {
        return new PrintWriter(new TerminalWriter(System.err, charset("sun.stderr.encoding")), true);
    }

    /** On standard output, unless "--out -" has taken that for the data. */
    public void say(String line) {
        if (sendsData()) {
            notice(line);
        } else {
            clearProgress();
            command.commandLine().getOut().println(line);
        }
    }

    private boolean sendsData() {
        OptionSpec out = command.findOption(OUT_FLAG);
        return out != null && out.getValue() instanceof Path file && InputFile.isStandardStream(file);
    }

    /** Writes a file's content to standard output. */
    public void send(AtomicFileWriter.Content content) {
        try {
            ((StandardOutput) command.commandLine().getOut()).send(content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** On standard error, so that JSON on standard output stays whole. */
    public void notice(String line) {
        clearProgress();
        command.commandLine().getOut().flush();
        command.commandLine().getErr().println(line);
    }

    /** Shows nothing unless a person is watching. */
    public Progress progress(String doing) {
        if (System.console() == null) {
            return Progress.NONE;
        }
        return fraction -> {
            int percent = (int) (fraction * 100);
            if (percent != shownPercent) {
                shownPercent = percent;
                overwriteLine(doing + " " + percent + "%");
            }
        };
    }

    private void clearProgress() {
        if (shownPercent >= 0) {
            shownPercent = -1;
            overwriteLine("");
        }
    }

    private void overwriteLine(String text) {
        PrintWriter err = command.commandLine().getErr();
        err.print(String.format(Locale.ROOT, "\r%-30s\r", text));
        err.flush();
    }
}
