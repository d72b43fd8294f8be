package lerpscope.diagnosis.naming;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.Jolt;
import lerpscope.analysis.screen.Motion;
import lerpscope.analysis.screen.SuddenShift;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.recording.Vec;

/** Joins all that the player sees on one track, and all that fails a measure, into episodes of one symptom each. */
final class Stretches {

    private Stretches() {}

    /** @param failing the samples that show the symptom */
    static List<Episode> of(BitSet failing, TrackAnalysis analysis) {
        Jitter jitter = analysis.jitter();
        Motion motion = jitter.motion();
        List<Episode> seen = jitter.episodes(Episode.Reading.FAULT);
        BitSet linked = jitter.samplesOf(Episode::isFault);
        BitSet flickering = jitter.samplesOf(episode -> episode.isFault() && episode.shape() == Episode.Shape.FLICKER);
        NavigableMap<Integer, Jolt> jolts = new TreeMap<>();
        Stream.concat(jitter.jolts().stream(), seen.stream().flatMap(episode -> episode.jolts().stream()))
                .filter(jolt ->
                        !failing.get(Math.max(0, jolt.from() - 1), jolt.until()).isEmpty()
                                && !isATeleport(jolt, analysis))
                .forEach(jolt -> jolts.put(jolt.peak(), jolt));
        int join = motion.frames().framesIn(Finding.JOIN_SECONDS);
        List<Episode> stretches = new ArrayList<>();
        for (int from = failing.nextSetBit(0), last; from >= 0; from = failing.nextSetBit(last + 1)) {
            last = from;
            for (int next = failing.nextSetBit(last + 1);
                    next >= 0
                            && (next - last <= join || linked.nextClearBit(last) > next)
                            && flickering.get(next) == flickering.get(from);
                    next = failing.nextSetBit(last + 1)) {
                last = next;
            }
            List<Jolt> own =
                    List.copyOf(jolts.subMap(from, true, last + 1, true).values());
            stretches.add(new Episode(
                    flickering.get(from) ? Episode.Shape.FLICKER : Episode.Shape.SHIFTS,
                    Episode.Reading.FAULT,
                    own.isEmpty() ? List.of(wholeMove(from, motion)) : own));
        }
        return stretches;
    }

    /** A measure can fail on a frame whose error is too small for a jolt. */
    private static Jolt wholeMove(int sample, Motion motion) {
        int moved = Math.max(1, sample);
        Vec move = motion.positions().movementTo(moved);
        return new Jolt(moved, moved + 1, moved, move, motion.pixels(move.length(), moved));
    }

    private static boolean isATeleport(Jolt jolt, TrackAnalysis analysis) {
        PathAlignment alignment = analysis.alignment();
        return alignment != null
                && alignment.path().arrivesOn(jolt.peak())
                && alignment.steps().isJump(alignment.path().pointOf(jolt.peak()))
                && SuddenShift.of(jolt, analysis.jitter().errors())
                        .filter(shift -> !shift.looksLikeACorrection()
                                || shift.isATeleport(analysis.jitter().motion()))
                        .isPresent();
    }
}
