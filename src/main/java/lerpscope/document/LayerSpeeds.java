package lerpscope.document;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.FrameLengths;
import lerpscope.analysis.screen.Motion;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.LayersPainter;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * The speed of an actor after each layer of its drawing, for the chart of where a fault comes in. Speeds are in the
 * player's pixels a second, along the way that the actor goes at the finding's moment.
 */
public final class LayerSpeeds {
    private static final int READING_FRAMES = 30;

    private final ChartedActor charted;
    private final Finding finding;
    private final FaultCharts.Seen seen;
    private final Layer faulty;
    private final int frame;
    private final double[] frameSeconds;

    /** A file may have only the position that came out of a later layer, such as that of an attached sprite. */
    private final boolean isDrawnAfterTheFault;

    private LayerSpeeds(ChartedActor charted, Finding finding, FaultCharts.Seen seen, @Nullable Layer layer) {
        this.charted = charted;
        this.finding = finding;
        this.seen = seen;
        faulty = layer == null ? Layer.BLEND : layer;
        frame = charted.recording().timeline().frameAt(finding.worstMoment().seconds());
        Motion drawn = charted.analysis().jitter().motion();
        FrameLengths lengths = drawn.frames();
        frameSeconds =
                faulty != Layer.FRAME_TIME && unevenness(drawn, lengths.logged()) < unevenness(drawn, lengths.even())
                        ? lengths.logged()
                        : lengths.even();
        isDrawnAfterTheFault = faulty.compareTo(Layer.BLEND) > 0
                && seen != FaultCharts.Seen.ON_THE_CAMERA
                && charted.analysis().jitter().samplesOf(Episode::isFault).get(sampleOf(drawn));
    }

    /** Empty for a fault that is not one of speed, such as a slide or a turn. */
    public static Optional<LayersPainter.Chart> of(
            ComparisonSnapshot snapshot, Side side, Assessment assessment, Finding finding) {
        Appearance appearance = finding.worst().appearance();
        return snapshot.charts()
                .charted(side)
                .filter(charted -> !appearance.isInDegrees() && appearance.kind() != Appearance.Kind.STREAKS)
                .filter(charted -> assessment.seen(finding) == FaultCharts.Seen.ON_THE_CAMERA
                        || finding.actors().contains(charted.track().name()))
                .map(charted -> {
                    Finding own = finding.about(charted.track().name());
                    LayerSpeeds speeds = new LayerSpeeds(charted, own, assessment.seen(finding), own.layer());
                    return new LayersPainter.Chart(
                            charted.track().name() + (snapshot.source().sidesShareARun() ? "" : " in " + side),
                            snapshot.timelines().of(side),
                            Stream.of(Layer.values()).map(speeds::row).toList());
                });
    }

    private int sampleOf(Motion motion) {
        return Math.max(0, Math.min(motion.samples() - 1, frame - motion.firstFrame()));
    }

    /** A log gives a frame's length only roughly, so the reading is taken by which the drawing is the more even. */
    private double unevenness(Motion motion, double[] seconds) {
        IntToDoubleFunction speed = sample -> motion.positions().stepTo(sample) / seconds[motion.firstFrame() + sample];
        return Indexes.sum(
                Math.max(2, sampleOf(motion) - READING_FRAMES),
                Math.min(motion.samples(), sampleOf(motion) + READING_FRAMES),
                sample -> Math.abs(speed.applyAsDouble(sample) - speed.applyAsDouble(sample - 1)));
    }

    private LayersPainter.Row row(Layer layer) {
        IntToDoubleFunction values = valuesOf(layer);
        boolean isSpeed = layer != Layer.FRAME_TIME;
        if (layer == faulty) {
            String size = finding.worst().appearance().sizeText();
            String status = finding.layer() == null ? "✕ " + size + ", here or before" : "✕ adds " + size;
            return new LayersPainter.Row(layer.heading(), status, LayersPainter.State.AT_FAULT, values, isSpeed);
        }
        if (values == null || layer.compareTo(faulty) > 0) {
            String status = values == null ? "not in this file" : "comes after the fault";
            return new LayersPainter.Row(layer.heading(), status, LayersPainter.State.NOT_JUDGED, values, isSpeed);
        }
        return new LayersPainter.Row(layer.heading(), "✓ not the cause", LayersPainter.State.SOUND, values, isSpeed);
    }

    private @Nullable IntToDoubleFunction valuesOf(Layer layer) {
        Motion drawn = charted.analysis().jitter().motion();
        if (isDrawnAfterTheFault && layer.compareTo(Layer.BLEND) >= 0 && layer.compareTo(faulty) <= 0) {
            return layer == faulty ? speedOf(drawn) : null;
        }
        boolean hasPixels = charted.track().onScreen().pixels() != null;
        Motion onScreen = charted.jitter(FaultCharts.Seen.AGAINST_THE_CAMERA).motion();
        Points camera = charted.recording().camera();
        return switch (layer) {
            case FRAME_TIME -> each -> each == 0 ? Double.NaN : drawn.frames().logged()[each];
            case SIMULATION -> simulatedSpeed(drawn);
            case BLEND -> speedOf(drawn);
            case FOLLOW ->
                camera == null
                        ? null
                        : seen == FaultCharts.Seen.ON_THE_CAMERA
                                ? speedOf(charted.jitter(seen).motion())
                                : speedOf(drawn.redrawn(drawn.positions().minus(camera, drawn.firstFrame()), 0));
            case PIXELS -> hasPixels || layer == faulty ? speedOf(onScreen) : null;
        };
    }

    private IntToDoubleFunction speedOf(Motion motion) {
        Vec way = wayOf(motion);
        return each -> {
            int sample = each - motion.firstFrame();
            return sample < motion.samples() && motion.showsMove(sample)
                    ? motion.positions().movementTo(sample).dot(way) / frameSeconds[each]
                    : Double.NaN;
        };
    }

    /** As long as one unit is in pixels. What stands still goes the way of its jolt. */
    private Vec wayOf(Motion motion) {
        int sample = sampleOf(motion);
        Motion drawn = charted.analysis().jitter().motion();
        boolean isInWorld = motion.pixels(1, sample) == drawn.pixels(1, sampleOf(drawn));
        return Stream.of(
                        isInWorld ? drawn.travel(sampleOf(drawn)) : Vec.ZERO,
                        motion.travel(sample),
                        motion.positions().movementTo(sample))
                .filter(way -> way.length() > 0)
                .findFirst()
                .orElse(new Vec(1, 0))
                .withLength(motion.pixels(1, sample));
    }

    private @Nullable IntToDoubleFunction simulatedSpeed(Motion drawn) {
        PathAlignment alignment = charted.analysis().alignment();
        if (alignment == null) {
            return null;
        }
        TickPath path = alignment.path();
        Vec way = wayOf(drawn);
        return each -> {
            int point = charted.sampleOn(each) < 0 ? 0 : path.pointOf(charted.sampleOn(each));
            return point == 0
                    ? Double.NaN
                    : path.point(point).minus(path.point(point - 1)).dot(way)
                            * alignment.clock().rate()
                            / (path.tick(point) - path.tick(point - 1));
        };
    }
}
