package lerpscope.analysis.alignment;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Takes out the constant offset at which many games draw a sprite from its body, such as its corner from its centre. */
public final class SpriteOffset {
    private static final int PROBES = 200;

    /** Most frames must agree on it. Two writers, who take turns, do not reach this fraction. */
    private static final double LEAST_AGREEMENT = 0.6;

    /** A lag makes an offset along the way, so at least this fraction of those frames must have it beside the way. */
    private static final double LEAST_SIDEWAYS = 0.25;

    private record Probe(Vec offset, Vec velocity) {}

    private SpriteOffset() {}

    /** The track as it would be drawn without the offset; itself where it has none. */
    public static Track removedFrom(Track track, TrackClock clock, double tolerance) {
        List<Probe> probes = IntStream.iterate(
                        0, sample -> sample < track.samples(), sample -> sample + (track.samples() / PROBES | 1))
                .filter(sample -> track.actor().newestEntry()[sample] > 0)
                .mapToObj(sample -> probe(track, clock, sample))
                .toList();
        IntToDoubleFunction median = axis -> Statistics.median(
                0, probes.size(), index -> probes.get(index).offset.along(axis));
        Vec offset = new Vec(median.applyAsDouble(0), median.applyAsDouble(1), median.applyAsDouble(2));
        if (probes.size() < Tolerances.FEWEST_SAMPLES || offset.length() <= 2 * tolerance) {
            return track;
        }
        List<Probe> agreeing = probes.stream()
                .filter(probe -> probe.offset.distanceTo(offset) < Tolerances.VISIBLE_STEP_FRACTION * offset.length())
                .toList();
        long sideways = agreeing.stream()
                .filter(probe ->
                        Math.abs(offset.dot(probe.velocity.withLength(1))) < offset.length() / 2 * Math.sqrt(3))
                .count();
        if (agreeing.size() < LEAST_AGREEMENT * probes.size() || sideways < LEAST_SIDEWAYS * agreeing.size()) {
            return track;
        }
        Points drawn = new Points(track.samples());
        IntStream.range(0, track.samples())
                .forEach(sample -> drawn.add(track.drawn().get(sample).minus(offset)));
        return new Track(
                track.actor(),
                drawn,
                track.alpha(),
                track.rawAlpha(),
                track.frozen(),
                track.rotations(),
                track.onScreen());
    }

    private static Probe probe(Track track, TrackClock clock, int sample) {
        TickLog log = track.actor().log();
        int entry = track.actor().newestEntry()[sample];
        Vec velocity = log.positions()
                .get(entry)
                .minus(log.positions().get(entry - 1))
                .times(1.0 / (log.ticks()[entry] - log.ticks()[entry - 1]));
        Vec blended =
                log.positions().get(entry).minus(velocity.times(1 - Statistics.clamp(clock.sinceTick(sample), 0, 1)));
        return new Probe(track.drawn().get(sample).minus(blended), velocity);
    }
}
