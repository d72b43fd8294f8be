package lerpscope.cli;

import lerpscope.analysis.Selection;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.options.ScenarioOptions;
import lerpscope.cli.options.SelectionOptions;
import lerpscope.cli.options.SettingFlags;
import lerpscope.cli.output.Terminal;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Plays a scenario and writes the recording as CSV.",
        modelTransformer = SettingFlags.All.class)
final class RunCommand implements Runnable {
    @Parameters(paramLabel = "SCENARIO", description = ScenarioOptions.HELP)
    private String scenario = "";

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private SelectionOptions excerpt = new SelectionOptions();

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public void run() {
        Setup setup = options.setup(scenario);
        Selection selection = excerpt.selection();
        output.check();
        Recording recording = selection.of(new HistoryCache().recording(setup, options.side));
        output.write(recording, ReproCommand.run(setup, options.side, selection), terminal);
    }
}
