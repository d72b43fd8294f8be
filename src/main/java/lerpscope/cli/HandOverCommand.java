package lerpscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lerpscope.analysis.Selection;
import lerpscope.analysis.ShownHit;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.options.ScenarioOptions;
import lerpscope.cli.options.SettingFlags;
import lerpscope.cli.output.Terminal;
import lerpscope.document.ComparedHits;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCache;
import lerpscope.document.SimulatedSource;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.recording.HitKind;
import lerpscope.report.handover.HandOver;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hand-over",
        description = "Writes a GIF of a hit at real speed, and beside it one side's hitstop values as text.",
        modelTransformer = SettingFlags.All.class)
final class HandOverCommand implements Runnable {
    @Parameters(paramLabel = "SCENARIO", description = ScenarioOptions.HELP)
    private String scenario = "";

    @Option(
            names = "--hit",
            paramLabel = "light|heavy|kill",
            description = "Loops the first hit of this kind; the default is the first of any.")
    private @Nullable HitKind kind;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public void run() {
        Side side = options.side;
        SimulatedSource source = new SimulatedSource(options.setup(scenario));
        Path values = HandOver.valuesBeside(output.path);
        output.check(values);
        ComparisonSnapshot snapshot =
                ComparisonSnapshot.draw(new ComparisonSnapshot.Request(source, side == Side.B, "", 0), new SideCache());
        ShownHit hit = new ComparedHits(snapshot)
                .of(side).stream()
                        .filter(each -> kind == null || each.attack().kind() == kind)
                        .findFirst()
                        .orElseThrow(() -> new UserError("There is no " + (kind == null ? "hit" : kind.noun()) + " in "
                                + source.name() + " to loop. The scenario \"fight\" has one of each kind."));
        HandOver handOver = new HandOver(snapshot, List.of(side), ComparedHits.loop(hit), LengthUnit.UNITS);
        String text = handOver.values(each -> source.command(each, Selection.ALL));
        output.write(
                stream -> stream.write(handOver.gif(terminal.progress("Drawing"))),
                Map.of(values, AtomicFileWriter.text(text)),
                terminal);
        terminal.say(text);
        terminal.say(
                output.isStandardOutput()
                        ? "Wrote the GIF to standard output."
                        : "Wrote " + output.name() + " and " + values + ".");
    }
}
