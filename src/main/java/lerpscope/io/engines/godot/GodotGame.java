package lerpscope.io.engines.godot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import lerpscope.guard.UserError;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.run.GameFiles;
import lerpscope.io.engines.run.Recorder;
import lerpscope.io.engines.run.RunEnd;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.io.engines.run.SavedPlay;
import lerpscope.io.engines.run.Scratch;
import lerpscope.settings.Names;
import org.jspecify.annotations.Nullable;

/**
 * A Godot project that is run from outside. All that a run needs is written to a temporary folder, so there is nothing to put
 * back however it ends.
 */
public final class GodotGame implements Game {
    private static final String LAUNCHER = "lerpscope_launcher.gd";
    private static final List<String> LAUNCHER_PARTS = List.of("launcher", "play", "input_saver", "input_player");

    /** Godot goes on without such a script, and whatever it would have moved stands still. */
    private static final Pattern UNLOADED_SCRIPT = Pattern.compile(
            "(?:Failed to load script \"|No loader found for resource: |Cannot instantiate C# script.*')(res://[^\"']+?\\.(?:gd|cs))\\b");

    private final Recorder recorder;
    private final GodotProject project;
    private final Optional<String> namedProgram;
    private final Consumer<String> log;
    private final Scratch scratch = new Scratch("lerpscope-godot-");

    /** Both are known from the first run on. */
    private @Nullable GodotProgram godot;

    private GodotProject runnable;

    public GodotGame(Recorder recorder, GodotProject project, Optional<String> namedProgram, Consumer<String> log) {
        this.recorder = recorder;
        this.project = project;
        this.namedProgram = namedProgram;
        this.log = log;
        runnable = project;
    }

    @Override
    public void checkWriting(Path file) {
        GameFiles.checkWriting(project.folder(), file);
    }

    @Override
    public RunEnd play(RunOptions options, Path recording) {
        try {
            Path input = scratch.resolve("input.jsonl");
            Optional<SavedPlay> play = options.input().map(file -> SavedPlay.read(file, recorder.id()));
            if (play.isPresent()) {
                play.get().writeTo(input);
            }
            Optional<String> scene =
                    options.scene().or(() -> play.flatMap(SavedPlay::scene)).map(project::resourcePathOf);
            List<String> command = command(ready(), options);
            Path resultFile = scratch.resolve("result.json");
            Files.deleteIfExists(resultFile);
            Set<String> unloaded = new CopyOnWriteArraySet<>();
            AtomicBoolean hasOwnError = new AtomicBoolean();
            Watchdog watchdog = new Watchdog(recording, options);
            OptionalInt status = scratch.start(
                            command,
                            Map.of(
                                    "LERPSCOPE_OUT", recording.toAbsolutePath().toString(),
                                    "LERPSCOPE_SCENE", scene.orElse(""),
                                    "LERPSCOPE_SECONDS",
                                            Double.toString(options.seconds().orElse(0)),
                                    "LERPSCOPE_INPUT", options.input().isEmpty() ? "" : input.toString(),
                                    "LERPSCOPE_SAVE_INPUT",
                                            options.saveInput()
                                                    .map(file -> file.toAbsolutePath()
                                                            .toString())
                                                    .orElse("")),
                            line -> {
                                UNLOADED_SCRIPT.matcher(line).results().forEach(found -> unloaded.add(found.group(1)));
                                if (line.strip().startsWith("at: ")
                                        && (line.contains(recorder.script() + ":") || line.contains(LAUNCHER + ":"))) {
                                    hasOwnError.set(true);
                                }
                                log.accept(line);
                            })
                    .awaitUnless(watchdog::hasHung);
            JsonNode result = resultFile.toFile().length() == 0
                    ? MissingNode.getInstance()
                    : new JsonMapper().readTree(resultFile.toFile());
            if (!result.has("started")) {
                throw new UserError(
                        "Godot did not start " + scene.orElse("the project's main scene") + ". "
                                + (status.isEmpty()
                                        ? options.reasonForEnding()
                                        : "Its output says why. --scene names a scene, and --headless runs without a display."));
            }
            Optional<String> error = status.isEmpty()
                    ? Optional.of(options.reasonForEnding())
                    : errorOf(status.getAsInt(), result, unloaded, recording)
                            .or(() -> Optional.of("The recorder met an error, which is in the game's output.")
                                    .filter(any -> hasOwnError.get()));
            return new RunEnd(error, Optional.ofNullable(result.path("drift").textValue()));
        } catch (IOException failure) {
            throw new UserError("Cannot run the game: " + failure.getMessage(), failure);
        }
    }

    private static Optional<String> errorOf(int status, JsonNode result, Set<String> unloaded, Path recording) {
        if (!unloaded.isEmpty()) {
            return Optional.of(
                    "Godot could not load " + Names.some(unloaded, Names.IN_A_SENTENCE) + ", and ran on without.");
        }
        if (!result.has("bytes")) {
            return Optional.of("The game crashed or was killed, with exit status " + status + ".");
        }
        if (recording.toFile().length() < result.path("bytes").asLong()) {
            return Optional.of("The end of the recording could not be written. Is the disk full?");
        }
        return status == 0 ? Optional.empty() : Optional.of("The game ended with exit status " + status + ".");
    }

    /** Finds Godot, and imports and builds the project, once for all runs. */
    private GodotProgram ready() throws IOException {
        if (godot != null) {
            return godot;
        }
        GodotProgram found = GodotProgram.find(namedProgram);
        Optional<Path> csharp = project.csharpProject();
        if (csharp.isPresent() && !found.hasDotNet()) {
            throw new UserError("The project has C# scripts, and " + found.command()
                    + " is a Godot without .NET, which would run it without them. Give the .NET one with --godot.");
        }
        if (!project.isImported()) {
            log.accept("The project has not been opened in Godot yet, so a temporary copy is imported and run.");
            runnable = project.copyTo(scratch.resolve("game"));
        }
        if (csharp.isPresent()) {
            build(runnable.folder().resolve(csharp.get().getFileName()));
        }
        if (!runnable.isImported()) {
            importWith(found);
        }
        Files.writeString(scratch.resolve(recorder.script()), recorder.source());
        Files.writeString(scratch.resolve(LAUNCHER), GodotRecorder.joined(LAUNCHER_PARTS));
        godot = found;
        return found;
    }

    /** Godot runs whatever was built last, so a fix would otherwise not be in the run. */
    private void build(Path csharpProject) {
        log.accept("Building " + csharpProject.getFileName() + ".");
        try {
            if (scratch.start(List.of("dotnet", "build", csharpProject.toString()), Map.of(), log)
                            .await()
                    != 0) {
                throw new UserError("The C# project does not build. The output of dotnet says why.");
            }
        } catch (IOException notThere) {
            throw new UserError(
                    "The C# project cannot be built: install the .NET SDK, so that dotnet is on the PATH.", notThere);
        }
    }

    private void importWith(GodotProgram program) throws IOException {
        List<String> output = Collections.synchronizedList(new ArrayList<>());
        scratch.start(
                        List.of(
                                program.command(),
                                "--headless",
                                "--path",
                                runnable.folder().toString(),
                                "--import"),
                        Map.of(),
                        output::add)
                .await();
        if (!runnable.isImported()) {
            output.forEach(log);
            throw new UserError(
                    "Godot could not import the project. --godot must name the editor, not a game's template.");
        }
    }

    private List<String> command(GodotProgram program, RunOptions options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program.command(),
                "--path",
                runnable.folder().toString(),
                "--script",
                scratch.resolve(LAUNCHER).toString()));
        if (options.isHeadless()) {
            command.add("--headless");
        }
        options.fps()
                .ifPresent(rate -> command.addAll(
                        options.display() == RunOptions.Display.HEADLESS
                                ? List.of("--fixed-fps", Integer.toString(rate))
                                : List.of("--disable-vsync", "--max-fps", Integer.toString(rate))));
        command.addAll(options.engineArguments());
        if (!options.gameArguments().isEmpty()) {
            command.add("--");
            command.addAll(options.gameArguments());
        }
        return command;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
