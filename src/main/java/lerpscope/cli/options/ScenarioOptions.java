package lerpscope.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import lerpscope.guard.UserError;
import lerpscope.io.capture.CaptureFile;
import lerpscope.io.capture.CaptureReader;
import lerpscope.io.setup.ReproCommand;
import lerpscope.io.setup.SetupFile;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How a command gets from a scenario and flags to a set-up. */
public final class ScenarioOptions {
    public static final String HELP =
            "two-classic-bugs, arena, walk, stop, hitstop, fight, teleport, floors, horde, or a .toml file.";

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    @Option(
            names = "--side",
            paramLabel = "a|b",
            description = "Which side of a saved set-up to use; the default is a.")
    public Side side = Side.A;

    @Option(
            names = "--pacing",
            paramLabel = "FILE",
            description =
                    "Takes frame times from a PresentMon, FrameView, OCAT, CapFrameX or MangoHud capture, in place of --fps. \"off\" drops a set-up's own.")
    private @Nullable Path pacing;

    @Option(
            names = "--pacing-process",
            paramLabel = "NAME",
            description = "The capture's process, by name or id; the default is the busiest but dwm.exe.")
    private @Nullable String process;

    public Setup setup(String scenario) {
        Setup saved = paced(SetupFile.open(scenario).setup());
        return saved.with(side, SettingFlags.applyTo(saved.settings(side), command));
    }

    private Setup paced(Setup saved) {
        if (pacing == null || pacing.toString().equals(ReproCommand.NO_PACING)) {
            if (process != null) {
                throw new UserError("--pacing-process needs a capture, given with --pacing FILE.");
            }
            return pacing == null ? saved : saved.withCapture(null);
        }
        CaptureFile file = CaptureReader.read(pacing, Optional.ofNullable(process));
        file.notices().forEach(command.commandLine().getErr()::println);
        return saved.withCapture(file.capture());
    }
}
