package lerpscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.document.setup.BlendVariant;
import lerpscope.document.setup.Setup;
import lerpscope.document.setup.Sweep;
import lerpscope.settings.Domain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweep",
        description = "Measures the four variants at each of ten frame rates.",
        modelTransformer = SettingFlags.All.class)
final class SweepCommand implements Runnable {
    @Parameters(paramLabel = "SCENARIO", description = ScenarioOptions.HELP)
    private String scenario = "";

    @Option(names = "--json", description = "Prints one JSON object.")
    private boolean json;

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public void run() {
        Setup setup = options.setup(scenario);
        Sweep sweep = Sweep.of(setup, options.side, terminal.progress("Sweeping"));
        if (json) {
            printJson(setup, sweep);
            return;
        }
        for (Measure measure : Measure.values()) {
            boolean alwaysShown = measure == Measure.STRIDE_CV || measure == Measure.STANDING_JITTER;
            if (alwaysShown || sweep.cells().stream().anyMatch(cell -> measure.fails(cell.values()))) {
                printTable(sweep, measure);
            }
        }
        terminal.say("* is over its limit.");
    }

    private void printJson(Setup setup, Sweep sweep) {
        ObjectNode result = JsonOutput.object().put("scenario", setup.scenario().name());
        ArrayNode cells = result.putArray("cells");
        for (Sweep.Cell cell : sweep.cells()) {
            JsonOutput.putValues(
                    cells.addObject()
                            .put("clock", cell.variant().clock())
                            .put("interpolator", cell.variant().interpolator())
                            .put("fps", cell.fps())
                            .put("verdict", Domain.Choice.word(cell.verdict())),
                    cell.values());
        }
        terminal.say(result.toPrettyString());
    }

    private void printTable(Sweep sweep, Measure measure) {
        printRow(measure.title() + " at fps", fps -> fps + " ");
        for (BlendVariant variant : BlendVariant.values()) {
            printRow(variant.clock() + ", " + variant.interpolator(), fps -> {
                MetricValues values = sweep.cell(variant, fps).values();
                return measure.text(values) + (measure.fails(values) ? "*" : " ");
            });
        }
        terminal.say("");
    }

    private void printRow(String heading, IntFunction<String> cellAt) {
        terminal.say(String.format(Locale.ROOT, "%-24s", heading)
                + Sweep.FRAME_RATES.stream()
                        .map(fps -> String.format(Locale.ROOT, "%8s", cellAt.apply(fps)))
                        .collect(Collectors.joining()));
    }
}
