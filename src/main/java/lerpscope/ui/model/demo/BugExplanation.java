package lerpscope.ui.model.demo;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.ClassicBugPainter;
import lerpscope.paint.raster.Raster;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Engine;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.Vec;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** Why A does what it does at one step of the tour: in words, as code, and as a drawing of this very run. */
public final class BugExplanation {
    private static final double EXAMPLE_SECONDS = 2;

    private final ComparisonSnapshot snapshot;
    private final GuidedTour step;
    private final Map<Side, Presenter.Ends> ends = new EnumMap<>(Side.class);

    public BugExplanation(ComparisonSnapshot snapshot, GuidedTour step) {
        this.snapshot = snapshot;
        this.step = step;
        for (ChartedActor charted : snapshot.charts().chartedActors()) {
            Presenter presenter = new Presenter(
                    charted.recording().history(), snapshot.source().settings(charted.side()));
            ends.put(charted.side(), presenter.ends(charted.track().actor()));
        }
    }

    public GuidedTour step() {
        return step;
    }

    public String title() {
        return switch (step) {
            case STUTTER -> "Why A stutters";
            case SHAKE -> "Why A shakes";
            case FIXED -> "Why A is smooth now";
        };
    }

    public String text() {
        Settings a = snapshot.source().settings(Side.A);
        return switch (step) {
            case STUTTER ->
                GuidedTour.hidesTheStutter(a)
                        ? "At " + a.text(Setting.FPS)
                                + " fps every tick falls on a frame, so the bug hides. Try 30 or 144 fps."
                        : "Each tick sets A's timer back to 0. It forgets when in the frame the tick fell, so its α is off.";
            case SHAKE ->
                "A skips a tick that brings no new position. Its last step stays, and α sweeps it over and over.";
            case FIXED -> "One clock runs on through every tick, and every tick shifts both ends, even at rest.";
        };
    }

    /** The faulty lines, with a minus, and those that take their place in the fix, with a plus. */
    public List<String> codeChange() {
        if (step == GuidedTour.FIXED) {
            return Stream.of(Cause.CLOCK_RESET, Cause.STALE_SEGMENT)
                    .flatMap(cause -> codeOf(cause).fixed().lines())
                    .map(line -> "+ " + line)
                    .toList();
        }
        CodeChange code = codeOf(step == GuidedTour.STUTTER ? Cause.CLOCK_RESET : Cause.STALE_SEGMENT);
        List<String> faulty = code.faulty().lines().toList();
        List<String> fixed = code.fixed().lines().toList();
        return Stream.concat(
                        faulty.stream().filter(line -> !fixed.contains(line)).map(line -> "- " + line),
                        fixed.stream().map(line -> (faulty.contains(line) ? "  " : "+ ") + line))
                .toList();
    }

    private static CodeChange codeOf(Cause cause) {
        return Advice.of(cause, Engine.PLAIN).code().get(0);
    }

    /**
     * The frame that the drawing is of. Ticks and frames would be a blur at full speed, so there it is always the one
     * on which the timer is furthest off.
     */
    public int frameToDraw(int playhead, boolean isAtFullSpeed) {
        if (step != GuidedTour.STUTTER) {
            return playhead;
        }
        FrameTimeline timeline = snapshot.timeline();
        IntStream withATick = IntStream.range(1, isAtFullSpeed ? timeline.frameAt(EXAMPLE_SECONDS) : playhead + 1)
                .filter(frame -> timeline.newestTick()[frame] != timeline.newestTick()[frame - 1]);
        if (!isAtFullSpeed) {
            return withATick.max().orElse(1);
        }
        // A tick in the middle of its frame leaves both durations long enough to be seen.
        RunnerLog runner = requireNonNull(timeline.runner());
        return withATick
                .boxed()
                .min(Comparator.comparingDouble(frame -> Math.abs(
                        runner.leftoverTicks()[frame] * runner.tickNanos() / timeline.lengthNanos(frame) - 0.4)))
                .orElse(1);
    }

    public void paint(Raster raster, int frame) {
        if (step == GuidedTour.STUTTER) {
            ClassicBugPainter.paintClocks(
                    raster,
                    raster.bounds(),
                    snapshot.charts(),
                    Math.min(frame, snapshot.timeline().size() - 1));
        } else {
            ClassicBugPainter.paintSegments(raster, raster.bounds(), segmentsOn(frame));
        }
    }

    public List<ClassicBugPainter.Segment> segmentsOn(int frame) {
        return snapshot.charts().chartedActors().stream()
                .filter(charted -> charted.sampleOn(frame) >= 0)
                .map(charted -> {
                    int sample = charted.sampleOn(frame);
                    Presenter.Ends own = requireNonNull(ends.get(charted.side()));
                    Points ticks = charted.track().actor().log().positions();
                    double step = Indexes.largest(0, ticks.size(), ticks::stepTo);
                    Vec current = own.to().get(sample);
                    return new ClassicBugPainter.Segment(
                            charted.side(),
                            own.from().distanceTo(sample, current) / step,
                            charted.track().drawn().distanceTo(sample, current) / step,
                            charted.alpha(sample));
                })
                .toList();
    }
}
