package lerpscope.cli.options;

import java.util.Optional;
import lerpscope.recording.Engine;
import lerpscope.settings.Domain;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The engine in whose terms fixes are given. */
public final class EngineOption {
    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description =
                    "Gives fixes for godot, unity, unreal, bevy, phaser, three, pixi, excalibur, libgdx or plain code;"
                            + " the default is the engine that the file names.")
    private @Nullable String name;

    public Optional<Engine> chosen() {
        return Optional.ofNullable(name)
                .map(text -> Domain.Choice.of(Engine.class).parse("--engine", text));
    }
}
