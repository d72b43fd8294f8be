package lerpscope.io.engines.godot;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.engines.run.ChildProcess;
import org.apache.commons.io.FileSystem;

/**
 * A Godot program that is new enough for the recorder.
 *
 * @param hasDotNet whether it can run C#
 */
record GodotProgram(String command, boolean hasDotNet) {
    private static final int OLDEST_MINOR_VERSION = 4;
    private static final List<String> USUAL_NAMES = List.of("godot4", "godot");
    private static final Pattern VERSION = Pattern.compile("^(\\d{1,3})\\.(\\d{1,3})\\..*", Pattern.MULTILINE);

    /** The one that is named, or else that of the variable GODOT, or else one with a usual name on the PATH. */
    static GodotProgram find(Optional<String> given) {
        Optional<String> named =
                given.or(() -> Optional.ofNullable(System.getenv("GODOT"))).filter(name -> !name.isBlank());
        for (String command : withScripts(named.map(List::of).orElse(USUAL_NAMES))) {
            List<String> output = new CopyOnWriteArrayList<>();
            try {
                new ChildProcess(List.of(command, "--headless", "--version"), Map.of(), output::add).await();
            } catch (IOException notThere) {
                continue;
            }
            return withVersion(command, String.join("\n", output));
        }
        throw new UserError(named.map(command -> "Cannot run " + command).orElse("Godot is not on the PATH")
                + ". Give the path of Godot's program with --godot, or in the variable GODOT.");
    }

    /** Windows adds only .exe to a name by itself, and package managers put Godot on the PATH as a script. */
    private static List<String> withScripts(List<String> names) {
        return FileSystem.getCurrent() == FileSystem.WINDOWS
                ? names.stream()
                        .flatMap(name -> Stream.of(name, name + ".cmd", name + ".bat"))
                        .toList()
                : names;
    }

    private static GodotProgram withVersion(String command, String output) {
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
        return new GodotProgram(command, version.group().contains(".mono."));
    }
}
