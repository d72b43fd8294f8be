package lerpscope.setup;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.metrics.Measure;
import lerpscope.presentation.blend.Jump;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;

/**
 * A move of one actor that is drawn wrongly even with both bugs fixed, and so because of the other settings.
 *
 * @param move blink, dash, floor load, spawn, move or rest
 * @param jump the first that the cut rules get wrong, where they are the cause
 * @param measures those that it fails. A wrong cut may fail none, as a dash snapped at a low frame rate does.
 */
public record SweepFailure(
        String actor, String move, Optional<Cut> jump, List<Measure> measures, List<Integer> frameRates) {
    public record Cut(Jump jump, double seconds) {}

    /**
     * @param wrongCuts in order of time
     * @param measured each actor's measures, by frame rate
     */
    static List<SweepFailure> all(List<Cut> wrongCuts, Map<Integer, List<ActorMeasures>> measured) {
        Map<String, Map<Measure, SortedSet<Integer>>> failing = new LinkedHashMap<>();
        measured.forEach((fps, actors) -> actors.forEach(actor -> {
            for (Measure measure : Measure.values()) {
                if (measure.fails(actor.values())) {
                    failing.computeIfAbsent(actor.name(), name -> new EnumMap<>(Measure.class))
                            .computeIfAbsent(measure, key -> new TreeSet<>())
                            .add(fps);
                }
            }
        }));

        Map<List<?>, SweepFailure> ofCuts = new LinkedHashMap<>();
        for (Cut cut : wrongCuts) {
            Jump jump = cut.jump;
            List<Measure> measures = failing.getOrDefault(jump.actor(), Map.of()).keySet().stream()
                    .filter(measuresOf(jump)::contains)
                    .toList();
            // The cut rules look at ticks alone, so they are wrong at every frame rate.
            ofCuts.putIfAbsent(
                    List.of(jump.actor(), jump.type()),
                    new SweepFailure(jump.actor(), jump.type().words(), Optional.of(cut), measures, Sweep.FRAME_RATES));
        }
        List<SweepFailure> failures = new ArrayList<>(ofCuts.values());
        failures.forEach(explained -> Optional.ofNullable(failing.get(explained.actor))
                .ifPresent(own -> explained.measures.forEach(own::remove)));
        failing.forEach((actor, own) -> own.forEach((measure, rates) -> failures.add(
                new SweepFailure(actor, moveOf(measure), Optional.empty(), List.of(measure), List.copyOf(rates)))));
        return List.copyOf(failures);
    }

    private static Set<Measure> measuresOf(Jump wrong) {
        return wrong.cut() ? Set.of(Measure.STRIDE_CV, Measure.OFF_PATH) : Set.of(Measure.SLIDES);
    }

    /** A slide with no wrong cut behind it is an actor streaking in. */
    private static String moveOf(Measure measure) {
        return switch (measure) {
            case SLIDES -> "spawn";
            case STANDING_JITTER -> "rest";
            case STRIDE_CV, OFF_PATH -> "move";
        };
    }

    /** Such as "imp's blink of 8 units a tick slides, first at 1.4 s." */
    public String text(LengthUnit lengths) {
        return actor + "'s " + move + jump.map(cut -> ofCut(cut, lengths)).orElseGet(this::ofMeasure) + ".";
    }

    private static String ofCut(Cut cut, LengthUnit lengths) {
        return " of " + lengths.perTick(cut.jump.unitsPerTick()) + (cut.jump.cut() ? " is wrongly snapped" : " slides")
                + ", first at " + Decimals.upTo(cut.seconds, 2) + " s";
    }

    private String ofMeasure() {
        String fault = switch (measures.get(0)) {
            case SLIDES -> " slides";
            case STANDING_JITTER -> " shakes";
            case STRIDE_CV -> " stutters";
            case OFF_PATH -> " is drawn off its path";
        };
        return fault
                + (frameRates.equals(Sweep.FRAME_RATES)
                        ? " at every frame rate"
                        : frameRates.stream().map(String::valueOf).collect(Collectors.joining(", ", " at ", " fps")));
    }
}
