package lerpscope.diagnosis;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.measure.ActorMeasures;
import lerpscope.measure.Analysis;
import lerpscope.measure.DrawnMotion;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.measure.Meter;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;

/**
 * All that is kept of one track once its analysis is dropped.
 *
 * @param incidents causes seen at stops, pauses, teleports and late ticks
 * @param failures what to say of each failing measure if no cause explains it
 */
record Examination(
        ActorMeasures measures,
        Rhythm rhythm,
        List<Sighting> incidents,
        Map<Measure, Sighting> failures,
        Optional<Following> following,
        Coverage coverage) {
    /** A shake of this share of a step shows at any scale. */
    private static final double SHAKE_SHARE = 0.1;

    static Examination of(Track track, Recording recording, Meter meter) {
        return meter.analyse(track)
                .map(analysis -> of(analysis, recording, meter))
                .orElseGet(() -> ofDrawn(track, meter.drawnMotion(track)));
    }

    private static Examination of(Analysis analysis, Recording recording, Meter meter) {
        ActorMeasures measures = analysis.summary();
        Figures figures = measures.figures();
        double limit = shakeLimit(analysis, meter.standingLimit());
        List<Sighting> incidents = Stream.of(
                        StaleSegments.in(analysis, limit),
                        Incidents.pausedJitter(analysis, figures, limit),
                        Incidents.slides(analysis, figures),
                        LateTicks.in(analysis, figures))
                .flatMap(Optional::stream)
                .toList();
        Map<Measure, Sighting> failures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            if (measure.fails(figures)) {
                failures.put(measure, Unexplained.of(analysis, measure, figures));
            }
        }
        return new Examination(
                measures,
                Rhythm.of(analysis, figures),
                incidents,
                failures,
                Following.of(analysis, recording),
                Coverage.of(analysis));
    }

    /** The default limit knows nothing of the game's scale, and would hide a shake in metres. A user's own holds. */
    private static double shakeLimit(Analysis analysis, double standingLimit) {
        double step = analysis.path().medianStep();
        boolean scales = step > 0 && Setting.STANDING_LIMIT.defaultValue().equals(standingLimit);
        return Math.max(
                analysis.grain().tolerance(), scales ? Math.min(standingLimit, SHAKE_SHARE * step) : standingLimit);
    }

    private static Examination ofDrawn(Track track, DrawnMotion motion) {
        ActorMeasures measures = motion.summary();
        List<Sighting> seen = motion
                .typical()
                .filter(block -> measures.figures().fails())
                .map(block -> Unexplained.ofDrawn(track, block, measures.firstFailingFrame()))
                .stream()
                .toList();
        return new Examination(measures, Rhythm.NONE, seen, Map.of(), Optional.empty(), Coverage.ofDrawn(motion));
    }
}
