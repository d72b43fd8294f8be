package lerpscope.diagnosis.notes;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.TrackCoverage;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.Steps;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Requirement;

/**
 * What one track put to the test.
 *
 * @param unmarkedFreezes counted in frames
 */
public record TrackSituations(
        String actor, Set<Requirement> met, ActorSituations own, boolean teleports, List<Interval> unmarkedFreezes) {
    /** A jump within so many ticks of its first only puts an actor in its place. */
    private static final int SETTLING_TICKS = 5;

    public static TrackSituations of(TrackAnalysis analysis, TrackCoverage coverage, boolean turns) {
        Set<Requirement> met = turns ? EnumSet.of(Requirement.ROTATION) : EnumSet.noneOf(Requirement.class);
        PathAlignment alignment = analysis.alignment();
        boolean teleports = alignment != null
                && alignment.path().size() > SETTLING_TICKS
                && alignment.steps().hasJump(SETTLING_TICKS, alignment.path().size());
        if (alignment != null) {
            TickPath path = alignment.path();
            met.add(Requirement.SIMULATED_POSITIONS);
            if (analysis.metrics().standing().atRest().stream()
                    .anyMatch(sample -> path.lastMove(path.pointOf(sample)) > 0)) {
                met.add(Requirement.STOP);
            }
            if (alignment.steps().kind(0) == Steps.Kind.SPAWN
                    || alignment.steps().hasJump(1, path.size())) {
                met.add(Requirement.JUMP);
            }
            if (analysis.segments().intervals().stream()
                    .anyMatch(interval -> interval.logged() || interval.kind() == Interval.Kind.PAUSE)) {
                met.add(Requirement.PAUSE);
            }
        }
        return new TrackSituations(
                analysis.track().name(),
                met,
                ActorSituations.of(analysis, coverage, met),
                teleports,
                analysis.segments().intervals(Interval.Kind.FREEZE).stream()
                        .filter(freeze -> !freeze.logged())
                        .map(freeze -> new Interval(
                                freeze.kind(),
                                analysis.frameOf(freeze.from()),
                                analysis.frameOf(freeze.until()),
                                false))
                        .toList());
    }
}
