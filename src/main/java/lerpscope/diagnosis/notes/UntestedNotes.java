package lerpscope.diagnosis.notes;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.clock.TickClock;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Requirement;
import lerpscope.diagnosis.advice.Words;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.settings.Names;

/** What a recording could not show, so that a pass is not taken for more than it is. */
public final class UntestedNotes {
    static final String ID = "untested";

    /** Frame and tick rates within this fraction of a whole ratio keep in step for long stretches. */
    private static final double NEAR_WHOLE = 0.02;

    /** From this many frames a tick on, the distance to a whole ratio matters and no longer its fraction. */
    private static final double MANY_FRAMES_A_TICK = 5;

    private UntestedNotes() {}

    /** One note for each thing that the unnamed causes needed and did not get. */
    public static List<Note> of(RecordingAnalyzer analyzer, List<TrackSituations> tracks, Set<Cause> unnamed) {
        Set<Requirement> met = metBy(analyzer, tracks);
        Map<Requirement, List<Cause>> untested = new EnumMap<>(Requirement.class);
        for (Cause cause : unnamed) {
            cause.needs().stream()
                    .filter(need -> !met.contains(need))
                    .findFirst()
                    .ifPresent(need -> untested.computeIfAbsent(need, key -> new ArrayList<>())
                            .add(cause));
        }
        Stream<String> rateUnknown = Stream.of(
                        "Too few ticks arrive to tell their rate. Record for longer, or give it with --tick-rate.")
                .filter(text -> analyzer.clock().isEmpty()
                        && analyzer.recording().history().actors().stream().anyMatch(Actor::hasTicks));
        Stream<String> missing = untested.entrySet().stream()
                .map(entry -> entry.getKey()
                        .note(
                                entry.getValue().size() > Names.IN_A_SENTENCE
                                        ? "most causes"
                                        : Words.ids(entry.getValue(), "and"),
                                analyzer.recording().history().precision().isExact()));
        return Stream.concat(rateUnknown, missing)
                .map(text -> new Note(ID, text))
                .toList();
    }

    static Set<Requirement> metBy(RecordingAnalyzer analyzer, List<TrackSituations> tracks) {
        Set<Requirement> met = EnumSet.noneOf(Requirement.class);
        tracks.forEach(track -> met.addAll(track.met()));
        double framesATick = analyzer.recording().timeline().fps()
                / analyzer.clock().map(TickClock::rate).orElse(Double.NaN);
        if (framesATick >= 1 + NEAR_WHOLE) {
            met.add(Requirement.FRAMES_BETWEEN_TICKS);
        }
        if (isOutOfStep(framesATick)) {
            met.add(Requirement.FRAMES_OUT_OF_STEP);
        }
        if (PacingNotes.hasLongFrames(analyzer.recording().timeline())) {
            met.add(Requirement.UNEVEN_FRAMES);
        }
        Points camera = analyzer.recording().camera();
        if (camera != null) {
            met.add(Requirement.CAMERA);
            if (IntStream.range(1, camera.size()).anyMatch(frame -> camera.stepTo(frame) > 0)) {
                met.add(Requirement.MOVING_CAMERA);
            }
        }
        return met;
    }

    /** At two or three ticks a frame, as at two or three frames a tick, frames fall on the same places in every tick. */
    private static boolean isOutOfStep(double framesATick) {
        double ratio = Math.max(framesATick, 1 / framesATick);
        return Math.abs(ratio - Math.rint(ratio)) >= NEAR_WHOLE * Math.min(ratio, MANY_FRAMES_A_TICK);
    }
}
