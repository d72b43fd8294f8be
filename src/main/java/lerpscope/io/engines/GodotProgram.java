package lerpscope.io.engines;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lerpscope.guard.UserError;
import org.jspecify.annotations.Nullable;

/** A Godot program that is new enough for the recorder. */
public final class GodotProgram {
    private static final int OLDEST_MINOR_VERSION = 4;
    private static final List<String> USUAL_NAMES = List.of("godot4", "godot");
    private static final Pattern VERSION = Pattern.compile("^(\\d{1,3})\\.(\\d{1,3})\\.", Pattern.MULTILINE);
    private static final int SECONDS_TO_END = 5;

    private final String command;
    private volatile @Nullable Process running;

    private GodotProgram(String command) {
        this.command = command;
    }

    /** The one that is named, or else one with a usual name on the PATH. */
    public static GodotProgram find(Optional<String> named) {
        for (String command : named.map(List::of).orElse(USUAL_NAMES)) {
            GodotProgram program = new GodotProgram(command);
            List<String> output = new ArrayList<>();
            try {
                program.run(List.of("--headless", "--version"), Map.of(), output::add);
            } catch (IOException notThere) {
                continue;
            }
            program.checkVersion(String.join("\n", output));
            return program;
        }
        throw new UserError(named.map(command -> "Cannot run " + command).orElse("Godot is not on the PATH")
                + ". Give the path of Godot's program with --godot, or in the variable GODOT.");
    }

    private void checkVersion(String output) {
        Matcher version = VERSION.matcher(output);
        if (!version.find()) {
            throw new UserError(
                    command + " did not tell its version as Godot does. Give Godot's program with --godot.");
        }
        int major = Integer.parseInt(version.group(1));
        int minor = Integer.parseInt(version.group(2));
        if (major < 4 || (major == 4 && minor < OLDEST_MINOR_VERSION)) {
            throw new UserError(command + " is Godot " + major + "." + minor + ", and the recorder needs 4."
                    + OLDEST_MINOR_VERSION + " or newer. Give another with --godot.");
        }
    }

    /** Runs it to its end, hands on each line that it prints, and returns its exit status. */
    int run(List<String> arguments, Map<String, String> environment, Consumer<String> log) throws IOException {
        List<String> line = new ArrayList<>(arguments);
        line.add(0, command);
        ProcessBuilder builder = new ProcessBuilder(line).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        running = process;
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            process.getOutputStream().close();
            output.lines().forEach(log);
            return process.onExit().join().exitValue();
        } finally {
            stop();
        }
    }

    /** Ends it if it is running, with whatever a wrapper script has started. Any thread may call this. */
    void stop() {
        Process process = running;
        if (process != null && process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.toHandle().destroy();
            process.onExit()
                    .completeOnTimeout(process, SECONDS_TO_END, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
