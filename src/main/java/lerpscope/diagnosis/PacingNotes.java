package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.measure.Medians;
import lerpscope.recording.FrameTimeline;

/** What there is to say of a recording's frames: none of it is a fault of interpolation. */
final class PacingNotes {
    /** A frame this many times the usual length, and at least this long, is a stall. */
    private static final double STALL_RATIO = 4;

    private static final double STALL_SECONDS = 0.08;

    /** Frames are uneven if a tenth of them are a fifth longer or shorter than usual. */
    private static final double UNEVEN_SHARE = 0.1;

    private static final double UNEVEN_BY = 0.2;

    private PacingNotes() {}

    static List<Note> of(FrameTimeline timeline, List<Coverage> tracks) {
        List<Note> notes = new ArrayList<>();
        double[] lengths = IntStream.range(1, timeline.size())
                .mapToDouble(frame -> timeline.lengthNanos(frame) / 1e9)
                .toArray();
        double usual = Medians.of(lengths, lengths.length);
        double stall = Math.max(STALL_SECONDS, STALL_RATIO * usual);
        long uneven = Arrays.stream(lengths)
                .filter(length -> length < stall && Math.abs(length - usual) > UNEVEN_BY * usual)
                .count();
        if (uneven > UNEVEN_SHARE * lengths.length) {
            notes.add(new Note(
                    "uneven-frames",
                    Words.percent((double) uneven / lengths.length)
                            + " of the frames are over a fifth longer or shorter than the usual " + Words.millis(usual)
                            + ". That can look like jitter, and no blend mends it."));
        }
        Peak stalls = Peak.of(
                IntStream.range(1, timeline.size()).filter(frame -> timeline.lengthNanos(frame) / 1e9 >= stall),
                frame -> timeline.lengthNanos(frame) / 1e9);
        if (stalls.count > 0) {
            notes.add(new Note(
                    "stall",
                    "The game stalls " + Words.count(stalls.count, "time") + ". The longest frame takes "
                            + Words.millis(stalls.size) + " and ends at " + Words.number(timeline.seconds(stalls.worst))
                            + " s."));
        }
        freezes(timeline, tracks).ifPresent(notes::add);
        return notes;
    }

    private static Optional<Note> freezes(FrameTimeline timeline, List<Coverage> tracks) {
        BitSet frames = new BitSet();
        tracks.forEach(track -> Arrays.stream(track.freezes()).forEach(frames::set));
        Peak freezes = Peak.of(
                frames.stream().filter(frame -> !frames.get(frame - 1)),
                frame -> timeline.seconds(frames.nextClearBit(frame) - 1) - timeline.seconds(frame - 1));
        if (freezes.count == 0) {
            return Optional.empty();
        }
        return Optional.of(new Note(
                "freeze",
                "Actors hold still while their ticks go on, " + Words.count(freezes.count, "time") + " from "
                        + Words.number(timeline.seconds(freezes.first)) + " s on, for up to "
                        + Words.millis(freezes.size)
                        + ". That is taken for a hitstop, and left out of the measures."));
    }
}
