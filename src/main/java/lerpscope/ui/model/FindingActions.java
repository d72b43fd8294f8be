package lerpscope.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import lerpscope.analysis.screen.Motion;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.Source;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Engine;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;
import lerpscope.ui.model.view.WindowMode;

/** What the buttons of a finding do. */
public final class FindingActions {
    /** So many of the actor's strides fill a view of the world. */
    private static final int STRIDES_ACROSS = 60;

    /** A loop reaches at least this many seconds to each side of a finding's moment. */
    private static final double LEAST_LOOP_SECONDS = 0.25;

    /** The eye follows up to this many jolts a second. More are slowed down, and so is a single one. */
    private static final double SEEN_JOLTS_A_SECOND = 16;

    private static final double SLOWEST = 0.25;

    private FindingActions() {}

    /** Loops a typical stretch of the fault, close up. */
    public static void showMe(Workbench bench, Side side, Assessment assessment, Finding finding) {
        bench.following.withFramesAt(assessment.worstSeconds(finding), () -> loop(bench, side, assessment, finding));
    }

    private static void loop(Workbench bench, Side side, Assessment assessment, Finding finding) {
        Appearance appearance = finding.worst().appearance();
        double seconds = assessment.worstSeconds(finding);
        bench.view.mode.set(WindowMode.MEASURE);
        bench.view.finding.set(Optional.of(finding.cause()));
        bench.playback.playing.set(false);
        bench.playback.seek(seconds);
        bench.select(assessment.actorShowing(finding));
        FaultCharts.Seen seen = assessment.seen(finding);
        bench.framing.throughCamera.set(
                seen != FaultCharts.Seen.ON_THE_ACTOR || bench.setup().isPresent());
        if (assessment.showsCloseUp(finding)) {
            bench.closeUp.show(seen);
        } else {
            bench.closeUp.shown.set(false);
        }
        if (side == Side.A && bench.source().getValue() instanceof GameRecording) {
            bench.feel.large.set(isCuredInB(bench, finding) ? Optional.empty() : Optional.of(Side.A));
        }
        bench.drawing.whenDrawn(() -> {
            frameAndChart(bench, side, seen);
            double perSecond = appearance.perSecond();
            bench.playback.repeatInSight(
                    steadyStretch(bench, side, seen, seconds),
                    perSecond == 0 || perSecond > 2 * SEEN_JOLTS_A_SECOND
                            ? SLOWEST
                            : perSecond > SEEN_JOLTS_A_SECOND ? 0.5 : 1);
        });
    }

    /** As far around a moment as the jitter goes on with no turn, start or stop. */
    private static TimeSpan steadyStretch(Workbench bench, Side side, FaultCharts.Seen seen, double seconds) {
        TimeSpan least = new TimeSpan(seconds - LEAST_LOOP_SECONDS, seconds + LEAST_LOOP_SECONDS);
        ChartedActor charted =
                bench.snapshot().getValue().charts().charted(side).orElse(null);
        if (charted == null) {
            return least;
        }
        FrameTimeline timeline = bench.playback.timelines().of(side);
        int frame = timeline.frameAt(seconds + SideTimelines.HAIR_SECONDS);
        Motion motion = charted.jitter(seen).motion();
        int sample = frame - motion.firstFrame();
        return charted.jitter(seen).episodes().stream()
                .filter(episode -> episode.from() <= sample && sample < episode.until())
                .map(episode -> new TimeSpan(
                        timeline.seconds(frame - episode.steadyFrames(motion, sample, -1)),
                        timeline.seconds(frame + episode.steadyFrames(motion, sample, 1))))
                .filter(steady -> steady.length() >= least.length())
                .findFirst()
                .orElse(least);
    }

    /** Whether the replay is worth a look: it has neither this fault nor one of its own on these actors. */
    private static boolean isCuredInB(Workbench bench, Finding finding) {
        return bench.assessmentUpdater
                .of(Side.B)
                .filter(b -> b.diagnosis().findings().stream()
                        .noneMatch(other -> other.cause() == finding.cause()
                                || other.actors().contains(finding.worstActor())))
                .isPresent();
    }

    private static void frameAndChart(Workbench bench, Side side, FaultCharts.Seen seen) {
        ActorCharts charts = bench.snapshot().getValue().charts();
        ChartedActor charted =
                charts.charted(side).orElse(charts.chartedActors().get(0));
        int frame = bench.playback.frame(charted.side());
        FaultCharts.showing(charts, charted, seen, frame).ifPresent(kind -> {
            bench.view.charts.add(kind);
            FaultCharts.ALL.stream().filter(other -> other != kind).forEach(bench.view.charts::remove);
        });
        int sample = charted.sampleOn(frame);
        double across = Math.max(
                STRIDES_ACROSS * charts.usualStride(),
                sample < 0 ? 0 : 8 * charted.track().stride(sample));
        bench.framing.closeIn(across > 0 ? across : bench.framing.unitsAcross());
    }

    /** Shows the leading finding when the measures are in, unless the user has moved on by then. */
    public static void showFirstOnceKnown(Workbench bench) {
        ComparisonSnapshot opened = bench.snapshot().getValue();
        showFirstOnce(bench, () -> true, () -> bench.snapshot().getValue().equals(opened));
    }

    /** Likewise, for a game that has just ended. Its last frame, on which the playhead would rest, seldom shows the fault. */
    public static void showFirstOnceWritten(Workbench bench) {
        if (bench.following.isWriting().getValue()) {
            showFirstOnce(bench, () -> !bench.following.isWriting().getValue(), bench.playback.keepsToNewest::get);
        }
    }

    private static void showFirstOnce(Workbench bench, BooleanSupplier isReady, BooleanSupplier isStillWanted) {
        bench.assessmentUpdater.results().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable results) {
                if (isReady.getAsBoolean()) {
                    results.removeListener(this);
                    if (isStillWanted.getAsBoolean()
                            && !bench.drawing.busy().getValue()
                            && bench.view.mode.get() == WindowMode.MEASURE) {
                        showFirst(bench);
                    }
                }
            }
        });
    }

    private static void showFirst(Workbench bench) {
        boolean keepsToNewest = bench.playback.keepsToNewest.get();
        // Of two recordings, it is B whose faults are left to fix.
        for (Side side : bench.source().getValue().sidesShareARun() ? List.of(Side.A) : List.of(Side.B, Side.A)) {
            Assessment assessment = bench.assessmentUpdater.of(side).orElse(null);
            if (assessment != null && !assessment.diagnosis().findings().isEmpty()) {
                showMe(
                        bench,
                        side,
                        assessment,
                        assessment.diagnosis().findings().get(0));
                // The game may still be writing the file.
                bench.drawing.whenDrawn(() -> bench.playback.keepsToNewest.set(keepsToNewest));
                return;
            }
        }
    }

    /** Whether B could be drawn more correctly than it is. */
    public static boolean canFixInB(Source source, Finding finding) {
        return source.has(Side.B)
                && source.sidesShareARun()
                && !source.fixedInB(finding.cause()).equals(source);
    }

    public static void fixInB(Workbench bench, Assessment assessment, Finding finding) {
        bench.document.edits.tryOut(
                new Object(),
                () -> bench.document.change(bench.source().getValue().fixedInB(finding.cause())));
        showMe(bench, Side.A, assessment, finding);
        bench.feel.show(Optional.empty());
        bench.tell("B draws the same ticks without this fault. "
                + Advice.of(finding.cause(), Engine.PLAIN).fix());
    }
}
