package lerpscope.io.engines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lerpscope.guard.UserError;
import lerpscope.io.BundledResources;
import org.apache.commons.io.FileUtils;

/**
 * One recorded run of a game. All that it needs is written to a temporary folder, so the project is never touched, and
 * there is nothing to put back however the run ends.
 *
 * @param scene as Godot names it; empty for the main scene
 */
record GodotRun(Recorder recorder, GodotProject project, Optional<String> scene, RunOptions options)
        implements GameRun {
    @Override
    public void checkWriting(Path recording) {
        project.checkWriting(recording);
    }

    @Override
    public void recordTo(Path recording, Consumer<String> log) {
        GodotProgram godot = GodotProgram.find(options.program()
                .or(() -> Optional.ofNullable(System.getenv("GODOT")))
                .filter(name -> !name.isBlank()));
        try {
            Path scratch = Files.createTempDirectory("lerpscope-godot-");
            Runnable cleanUp = () -> {
                godot.stop();
                FileUtils.deleteQuietly(scratch.toFile());
            };
            Runtime.getRuntime().addShutdownHook(new Thread(cleanUp));
            try {
                play(imported(godot, scratch, log), recording, godot, scratch, log);
            } finally {
                cleanUp.run();
            }
        } catch (IOException failure) {
            throw new UserError("Cannot run the game: " + failure.getMessage(), failure);
        }
    }

    private GodotProject imported(GodotProgram godot, Path scratch, Consumer<String> log) throws IOException {
        if (project.isImported()) {
            return project;
        }
        log.accept("The project has not been opened in Godot yet, so a temporary copy is imported and run.");
        GodotProject copy = project.copyTo(scratch.resolve("game"));
        List<String> output = new ArrayList<>();
        godot.run(List.of("--headless", "--path", copy.folder().toString(), "--import"), Map.of(), output::add);
        if (!copy.isImported()) {
            output.forEach(log);
            throw new UserError(
                    "Godot could not import the project. --godot must name the editor, not a game's template.");
        }
        return copy;
    }

    private void play(GodotProject game, Path recording, GodotProgram godot, Path scratch, Consumer<String> log)
            throws IOException {
        Files.writeString(scratch.resolve(recorder.script()), recorder.source());
        Path launcher =
                Files.writeString(scratch.resolve("launcher.gd"), BundledResources.text("recorders/godot/launcher.gd"));
        List<String> arguments =
                new ArrayList<>(List.of("--path", game.folder().toString(), "--script", launcher.toString()));
        if (options.isHeadless()) {
            arguments.add("--headless");
        }
        options.fps()
                .ifPresent(rate -> arguments.addAll(
                        options.isHeadless()
                                ? List.of("--fixed-fps", Integer.toString(rate))
                                : List.of("--disable-vsync", "--max-fps", Integer.toString(rate))));
        if (!options.gameArguments().isEmpty()) {
            arguments.add("--");
            arguments.addAll(options.gameArguments());
        }
        int status = godot.run(
                arguments,
                Map.of(
                        "LERPSCOPE_OUT", recording.toAbsolutePath().toString(),
                        "LERPSCOPE_SCENE", scene.orElse(""),
                        "LERPSCOPE_SECONDS", Double.toString(options.seconds().orElse(0))),
                log);
        // Without this mark, a file at that path is from an earlier run.
        if (!Files.exists(scratch.resolve("started"))) {
            throw new UserError("Godot did not start " + scene.orElse("the project's main scene")
                    + ". Its output is above. --scene names a scene, and --headless runs without a display.");
        }
        if (status != 0) {
            log.accept("Godot ended with exit status " + status + ". What it recorded until then is checked.");
        }
    }
}
