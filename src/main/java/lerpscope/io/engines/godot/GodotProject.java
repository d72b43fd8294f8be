package lerpscope.io.engines.godot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.FileErrors;
import lerpscope.io.InputFile;
import org.apache.commons.io.FileUtils;

/** A folder with a project.godot in it. */
public record GodotProject(Path folder) {
    private static final String SETTINGS = "project.godot";
    private static final String NO_OVERRIDES = "config/disable_project_settings_override=true";
    private static final Pattern MAIN_LOOP = Pattern.compile("^run/main_loop_type=\"(.+)\"", Pattern.MULTILINE);

    /** From its folder or its project.godot. */
    public static GodotProject at(Path given) {
        Path path = given.toAbsolutePath().normalize();
        Path settings = path.endsWith(SETTINGS) ? path : path.resolve(SETTINGS);
        if (!Files.isRegularFile(settings)) {
            throw new UserError(given + " is no Godot project: it has no " + SETTINGS + ".");
        }
        try {
            String text = new String(Files.readAllBytes(settings), StandardCharsets.UTF_8);

            Matcher mainLoop = MAIN_LOOP.matcher(text);
            if (mainLoop.find() && !mainLoop.group(1).equals("SceneTree")) {
                throw new UserError(given + " has a main loop of its own, which this command would replace."
                        + " Add the recorder with \"lerpscope recorder godot\", and run the game as usual.");
            }
            if (text.lines().anyMatch(NO_OVERRIDES::equals)) {
                throw new UserError(
                        given
                                + " has Disable Project Settings Override on, with which Godot ignores the script that starts the recorder. Turn it off while you record.");
            }
        } catch (IOException failure) {
            throw FileErrors.reading(settings, failure);
        }
        return new GodotProject(settings.resolve("..").normalize());
    }

    public static boolean isOne(Path path) {
        return path.endsWith(SETTINGS) || Files.isRegularFile(path.resolve(SETTINGS));
    }

    /** A scene as Godot names it, from such a name, a path in the project, or the path of its file. */
    public String resourcePathOf(String scene) {
        if (scene.startsWith("res://") || scene.startsWith("uid://")) {
            return scene;
        }
        return Stream.of(folder.resolve(scene), Path.of(scene).toAbsolutePath())
                .map(Path::normalize)
                .filter(file -> file.startsWith(folder) && Files.isRegularFile(file))
                .findFirst()
                .map(file -> "res://" + folder.relativize(file).toString().replace('\\', '/'))
                .orElseThrow(() -> new UserError("The project has no scene " + scene + "."));
    }

    /** Empty for a game without C#. */
    Optional<Path> csharpProject() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> InputFile.hasExtension(file, ".csproj"))
                    .sorted()
                    .findFirst();
        }
    }

    /** A fresh clone cannot run until the editor has imported its assets and listed its classes. */
    boolean isImported() {
        return Stream.of(".godot", "godot")
                .anyMatch(data -> Files.exists(folder.resolve(data).resolve("global_script_class_cache.cfg")));
    }

    public GodotProject copyTo(Path copy) throws IOException {
        // Links are followed. A copied link would lead nowhere, or let the import write to the game's own file.
        FileUtils.copyDirectory(
                folder.toFile(),
                copy.toFile(),
                file -> file.exists() && !file.getName().equals(".git"),
                true,
                StandardCopyOption.REPLACE_EXISTING);
        // A read-only checkout makes a read-only copy, which the import could not write to.
        try (Stream<Path> files = Files.walk(copy)) {
            files.forEach(file -> file.toFile().setWritable(true));
        }
        return new GodotProject(copy);
    }
}
