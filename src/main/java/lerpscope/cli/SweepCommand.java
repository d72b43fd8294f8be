package lerpscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.cli.options.ScenarioOptions;
import lerpscope.cli.options.SettingFlags;
import lerpscope.cli.output.JsonOutput;
import lerpscope.cli.output.Terminal;
import lerpscope.settings.Domain;
import lerpscope.settings.LengthUnit;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.Setup;
import lerpscope.setup.Sweep;
import lerpscope.setup.SweepFailure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweep",
        description = "Measures the four variants at each of ten frame rates.",
        modelTransformer = SettingFlags.All.class)
final class SweepCommand implements Runnable {
    private static final int MOST_LISTED = 10;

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
        printFailures(sweep.failures());
    }

    private void printFailures(List<SweepFailure> failures) {
        terminal.say("");
        if (failures.isEmpty()) {
            terminal.say("With both bugs fixed, the other settings hold at every frame rate.");
            return;
        }
        terminal.say("Even with both bugs fixed, the other settings fail:");
        failures.stream().limit(MOST_LISTED).forEach(failure -> terminal.say("  " + failure.text(LengthUnit.UNITS)));
        if (failures.size() > MOST_LISTED) {
            terminal.say("  and " + (failures.size() - MOST_LISTED) + " more, which --json lists.");
        }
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
        ArrayNode failures = result.putArray("failures");
        sweep.failures().forEach(failure -> putFailure(failures.addObject(), failure));
        terminal.say(result.toPrettyString());
    }

    private static void putFailure(ObjectNode node, SweepFailure failure) {
        Optional<SweepFailure.Cut> cut = failure.jump();
        node.put("actor", failure.actor())
                .put("move", failure.move().replace(' ', '-'))
                .put(
                        "units_per_tick",
                        cut.map(wrong -> wrong.jump().unitsPerTick()).orElse(null))
                .put(
                        "first_seconds",
                        JsonOutput.rounded(cut.map(SweepFailure.Cut::seconds).orElse(null), 3))
                .put("text", failure.text(LengthUnit.UNITS));
        ArrayNode measures = node.putArray("measures");
        failure.measures().forEach(measure -> measures.add(measure.name().toLowerCase(Locale.ROOT)));
        failure.frameRates().forEach(node.putArray("fps")::add);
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
