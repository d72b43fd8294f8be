package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.measure.Meter;
import lerpscope.measure.TickClock;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** What a recording could not show, so that a pass is not taken for more than it is. */
final class Untested {
    /** Frame and tick rates this near a whole ratio keep in step for long stretches. */
    private static final double NEAR_WHOLE = 0.02;

    private final List<Note> notes = new ArrayList<>();

    private Untested() {}

    static List<Note> of(Recording recording, Meter meter, List<Coverage> tracks, List<Finding> findings) {
        Untested untested = new Untested();
        long swamped = tracks.stream().filter(Coverage::swamped).count();
        Precision precision = recording.history().precision();
        untested.add(
                swamped > 0,
                "Rounding swamps the strides of " + Words.count(swamped, "actor")
                        + ", so they have no stride CV. The file has "
                        + Words.count(precision.positionDecimals(), "decimal") + " in its positions and "
                        + precision.timeDecimals()
                        + " in its times: record more, or nearer the origin.");
        Optional<TickClock> clock =
                meter.clock().filter(unused -> tracks.stream().anyMatch(Coverage::hasTicks));
        if (clock.isPresent()) {
            untested.addRates(recording.timeline(), clock.get(), findings);
            untested.add(
                    tracks.stream().noneMatch(Coverage::stops), "No actor stops, so a stale segment could not show.");
            untested.add(
                    tracks.stream().noneMatch(Coverage::jumps),
                    "No actor teleports or spawns, so a slide could not show.");
            untested.addCamera(recording.camera());
        } else if (recording.history().actors().stream().anyMatch(Actor::hasTicks)) {
            untested.add(
                    true, "Too few ticks arrive to tell their rate. Record for longer, or give it with --tick-rate.");
        } else {
            untested.add(
                    true,
                    "With drawn positions alone, only lasting unevenness of strides is seen. Add tick, sim_x and sim_y for the other measures and the causes.");
        }
        return untested.notes;
    }

    private void addRates(FrameTimeline timeline, TickClock clock, List<Finding> findings) {
        double ratio = timeline.fps() / clock.rate();
        String rates = Decimals.upTo(timeline.fps(), 1) + " fps is ";
        String ticks = " the " + Decimals.upTo(clock.rate(), 2) + " ticks a second";
        if (ratio < 1 + NEAR_WHOLE) {
            add(
                    true,
                    rates + "no more than" + ticks
                            + ", where most faults of a blend hide. Record at a higher frame rate that is no multiple of it.");
        } else if (findings.stream().noneMatch(finding -> finding.cause() == Cause.CLOCK_RESET)) {
            add(
                    Math.abs(ratio - Math.rint(ratio)) < NEAR_WHOLE * Math.min(ratio, 5),
                    rates + "a multiple of" + ticks + ", where a clock reset hides. Record at another frame rate too.");
        }
        double offRate = IntStream.range(1, timeline.size())
                .filter(clock::isOffRate)
                .mapToDouble(frame -> timeline.lengthNanos(frame) / 1e9)
                .sum();
        add(
                offRate > 0,
                "For " + Words.number(offRate)
                        + " s ticks keep to no one rate, as in slow motion. That part is left out of the measures.");
    }

    private void addCamera(@Nullable Points camera) {
        if (camera == null) {
            add(true, "The file has no camera_x and camera_y, so a camera out of step could not show.");
        } else {
            add(
                    IntStream.range(1, camera.size()).allMatch(frame -> camera.stepTo(frame) == 0),
                    "The camera never moves, so a camera out of step could not show.");
        }
    }

    private void add(boolean applies, String text) {
        if (applies) {
            notes.add(new Note("untested", text));
        }
    }
}
