package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import lerpscope.measure.Analysis;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.measure.TickPath;
import lerpscope.recording.Track;

/** The causes that show at one kind of moment: a teleport or a pause. */
final class Incidents {
    private static final int MOST_SAMPLES = 200;

    private Incidents() {}

    static Optional<Sighting> slides(Analysis analysis, Figures figures) {
        Track track = analysis.track();
        TickPath path = analysis.path();

        Peak peak = Peak.of(analysis.failingSamples(Measure.SLIDES).stream(), analysis.placement()::distanceFromNewest);
        if (peak.count == 0) {
            return Optional.empty();
        }
        String what = path.pointOf(peak.worst) == 0
                ? " streaks in to where it spawned"
                : " is drawn part of the way through a jump";
        return Optional.of(peak.sighting(
                Cause.TELEPORT_SLIDE,
                track,
                true,
                track.name() + what + ", up to " + Words.units(peak.size) + " from its place. That happens "
                        + Words.count(Objects.requireNonNullElse(figures.slides(), 1), "time") + ", on "
                        + Words.count(peak.count, "frame") + " in all."));
    }

    /** @param limit a stride up to this long is no shake */
    static Optional<Sighting> pausedJitter(Analysis analysis, Figures figures, double limit) {
        Track track = analysis.track();
        Peak peak = Peak.of(
                analysis.samplesRestlessInPause()
                        .filter(sample -> track.stride(sample) > limit
                                && !analysis.clock()
                                        .isOffRate(analysis.placement().frameOf(sample))),
                track::stride);
        if (peak.count == 0) {
            return Optional.empty();
        }
        TickPath path = analysis.path();
        int[] pause = analysis.samplesRestlessInPause()
                .filter(sample -> path.pointOf(sample) == path.pointOf(peak.worst))
                .limit(MOST_SAMPLES)
                .toArray();
        // Behind a buffer the step that is drawn again is an older one, but still on the path.
        boolean replays = LastStep.before(analysis, peak.worst)
                        .filter(step -> step.holdsMost(Arrays.stream(pause)))
                        .isPresent()
                || (analysis.placement().isBuffered(peak.worst)
                        && Arrays.stream(pause)
                                .allMatch(sample -> analysis.distanceFromPath(sample)
                                        <= analysis.grain().tolerance()));
        // Two writers flip between two places all the time, in a pause or not.
        boolean flips = Measure.STRIDE_CV.fails(figures)
                && Arrays.stream(pause).mapToObj(track.drawn()::get).distinct().count() <= 2;
        boolean throughout = 2
                        * Arrays.stream(pause)
                                .filter(sample -> track.stride(sample) > 0)
                                .count()
                > pause.length;
        if (!replays || flips || !throughout) {
            return Optional.empty();
        }
        return Optional.of(peak.sighting(
                Cause.PAUSED_JITTER,
                track,
                true,
                "No tick comes, yet " + track.name() + " is drawn over its last step again and again. It moves on "
                        + Words.count(peak.count, "frame") + ", by up to " + Words.units(peak.size) + "."));
    }
}
