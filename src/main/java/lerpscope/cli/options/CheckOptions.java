package lerpscope.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.gate.ActorPattern;
import lerpscope.diagnosis.gate.Gate;
import lerpscope.guard.UserError;
import lerpscope.settings.Domain;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of a check, for every command that ends in one. */
public final class CheckOptions {
    @Option(names = "--json", description = "Prints one JSON object.")
    private boolean json;

    @Option(
            names = "--require",
            paramLabel = "ACTOR",
            description = "Is inconclusive unless this actor moved in view and was judged. Give its name or the end of"
                    + " its path, with * for any text; repeat it for more.")
    private List<String> required = new ArrayList<>();

    @Option(
            names = "--ignore",
            paramLabel = "ACTOR",
            description = "Leaves out this actor, named likewise, or the camera; repeat it for more.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--allow",
            paramLabel = "CAUSE",
            split = ",",
            description = "Waives a cause that the game has on purpose, with the measures that it explains.")
    private List<String> allowedIds = new ArrayList<>();

    @Option(names = "--from", paramLabel = "SECONDS", description = "Checks from this time in the recording on.")
    private double fromSeconds = Double.NEGATIVE_INFINITY;

    @Option(names = "--to", paramLabel = "SECONDS", description = "Checks up to this time.")
    private double toSeconds = Double.POSITIVE_INFINITY;

    @Mixin
    private EngineOption engine = new EngineOption();

    @Mixin
    private MeasureOptions measuring = new MeasureOptions();

    /** Call before long work, so that a wrong flag costs no time. */
    public Check check() {
        if (!(fromSeconds < toSeconds)) {
            throw new UserError("--from and --to must be numbers of seconds, with --from the smaller");
        }
        Gate gate = new Gate(
                new Selection(fromSeconds, toSeconds, List.of()),
                allowedIds.stream()
                        .map(id -> Domain.Choice.of(Cause.class).parse("--allow", id))
                        .collect(Collectors.toSet()),
                patterns("--require", required),
                patterns("--ignore", ignored));
        return new Check(gate, measuring.analyzer(), engine.chosen(), json);
    }

    private static List<ActorPattern> patterns(String flag, List<String> texts) {
        if (texts.stream().anyMatch(String::isBlank)) {
            throw new UserError(flag + " needs an actor's name");
        }
        return texts.stream().distinct().map(ActorPattern::new).toList();
    }
}
