package lerpscope.cli;

import lerpscope.files.SetupFile;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How a command gets from a scenario and flags to a set-up. */
final class ScenarioOptions {
    static final String HELP = "arena, walk, stop, hitstop, teleport, floors, horde, or a .toml file.";

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    @Option(
            names = "--side",
            paramLabel = "a|b",
            description = "Which side of a saved set-up to use; the default is a.")
    Side side = Side.A;

    Setup setup(String scenario) {
        Setup saved = SetupFile.open(scenario).setup();
        return saved.with(side, SettingFlags.applyTo(saved.settings(side), command));
    }
}
