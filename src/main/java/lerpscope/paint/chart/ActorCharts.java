package lerpscope.paint.chart;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.paint.chart.Series.Style;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.screen.ScreenPlaces;
import lerpscope.paint.world.Orientation;
import lerpscope.paint.world.ViewPlane;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;

/** The plots of the selected actor. Their y ranges are those of the whole run, which the painter narrows to what is in view. */
public final class ActorCharts {
    private static final int HISTOGRAM_BINS = 21;

    /** Axes reach at least this high, so that rounding is not blown up to look like motion. */
    private static final double LEAST_TURN_TOP = 0.1;

    private static final double LEAST_PIXEL_TOP = 2;

    /** Room to drag a threshold above a scene's walks. */
    private static final double LEAST_DISTANCE_TOP = 16;

    private final List<ChartedActor> chartedActors;
    private final SideTimelines timelines;
    private final double usualStride;
    private final int axis;
    private final Orientation orientation;
    private final Map<ChartKind, Plot> plots = new EnumMap<>(ChartKind.class);
    private final Map<List<?>, Plot> plotsInLengths = new HashMap<>();

    public ActorCharts(List<ChartedActor> chartedActors, SideTimelines timelines) {
        this.timelines = timelines;
        this.chartedActors = List.copyOf(chartedActors);

        Track last = chartedActors.get(chartedActors.size() - 1).track();
        usualStride = AxisScales.quantile(last.samples(), last::stride, 0.5);
        axis = ViewPlane.busiestAxis(last);
        orientation = Orientation.of(chartedActors.get(0).recording());
        plot(ChartKind.ALPHA);
        plot(ChartKind.STRIDE);
    }

    public List<ChartedActor> chartedActors() {
        return chartedActors;
    }

    public Optional<ChartedActor> charted(Side side) {
        return chartedActors.stream().filter(charted -> charted.side() == side).findFirst();
    }

    public String actorName() {
        return chartedActors.get(0).track().name();
    }

    /** Of both sides, even where the actor is on only one. */
    public SideTimelines timelines() {
        return timelines;
    }

    public double usualStride() {
        return usualStride;
    }

    /** The axis, 0 to 2, along which the actor moves most. */
    public int axis() {
        return axis;
    }

    /** That of side A, so that both sides are shown alike. */
    public Orientation orientation() {
        return orientation;
    }

    /** Whether any side has what a chart shows. */
    public boolean has(ChartKind kind) {
        return chartedActors.stream().anyMatch(charted -> switch (kind) {
            case TURN -> charted.track().rotations() != null;
            case CAMERA_STRIDE -> charted.recording().camera() != null;
            case CAMERA_TURN -> charted.recording().cameraRotations() != null;
            default -> true;
        });
    }

    /** Enough decimals to tell this actor's strides apart. */
    public int decimals() {
        return usualStride > 0 ? Math.max(2, AxisScales.decimals(usualStride) + 1) : 3;
    }

    public Plot plot(ChartKind kind) {
        return plots.computeIfAbsent(kind, this::make);
    }

    /** With its lengths in the designer's own. */
    public Plot plot(ChartKind kind, LengthUnit lengths) {
        return lengths.equals(LengthUnit.UNITS) || !kind.isOfLengths()
                ? plot(kind)
                : plotsInLengths.computeIfAbsent(
                        List.of(kind, lengths), key -> plot(kind).in(lengths));
    }

    /** A tremor at rest must not fill the chart as a walk does. */
    private double leastStrideTop() {
        return usualStride / 2;
    }

    private Plot make(ChartKind kind) {
        String title = kind.title() + (has(kind) ? "" : ": not recorded");
        return switch (kind) {
            case ALPHA -> alpha();
            case STRIDE ->
                fitted(title, each(Style.BARS, charted -> charted.track()::stride), leastStrideTop(), decimals());
            case TURN -> fitted(title, each(Style.BARS, charted -> charted::turn), LEAST_TURN_TOP, 2);
            case SCREEN_STRIDE -> screenStride(title);
            case CAMERA_STRIDE ->
                fitted(title, ofCamera(charted -> charted::cameraStride), leastStrideTop(), decimals());
            case CAMERA_TURN -> fitted(title, ofCamera(charted -> charted::cameraTurn), LEAST_TURN_TOP, 2);
            case LAG -> fitted(title, each(Style.LINE, charted -> charted::lagMillis), 0, 1);
            case TICK_DISTANCE -> {
                List<Series> series = each(Style.BARS, charted -> charted::unitsPerTick);
                double longest = series.stream()
                        .flatMapToDouble(one ->
                                IntStream.range(0, one.values().length).mapToDouble(index -> one.values()[index]))
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0);
                yield Plot.upTo(title, series, Math.max(LEAST_DISTANCE_TOP, 1.2 * longest), 2);
            }
            case FRAME_TIME ->
                fitted(
                        title,
                        each(
                                Style.BARS,
                                charted -> sample -> timelines
                                                .of(charted.side())
                                                .lengthNanos(
                                                        charted.track().actor().firstFrame() + sample)
                                        / 1e6),
                        0,
                        2);
            case POSITION -> position();
            case ALPHA_HISTOGRAM -> {
                List<Series> series =
                        chartedActors.stream().map(ActorCharts::histogram).toList();
                yield Plot.upTo(
                        title + " (% of frames)",
                        series,
                        series.stream()
                                .mapToDouble(one -> one.quantile(1))
                                .max()
                                .orElseThrow(),
                        1);
            }
        };
    }

    /** Between the places that the picture of the screen shows. */
    private Plot screenStride(String title) {
        List<Recording> recordings =
                chartedActors.stream().map(ChartedActor::recording).toList();
        ViewPlane plane = ViewPlane.withMostMotion(recordings.get(0));
        List<ScreenPlaces> screens = recordings.stream()
                .map(recording -> new ScreenPlaces(recording, recordings, plane, orientation))
                .toList();
        ScreenPlaces first = screens.get(0);
        List<Series> series = each(Style.BARS, charted -> {
            ScreenPlaces screen = screens.get(chartedActors.indexOf(charted));
            // Two units cannot share an axis.
            return sample -> screen.unit().equals(first.unit()) ? screen.stride(charted.track(), sample) : Double.NaN;
        });
        boolean isEstimated = first.inPixels() && !screens.stream().allMatch(ScreenPlaces::hasPixels);
        return fitted(
                title + " (" + first.unit().strip() + (isEstimated ? ", one side estimated)" : ")"),
                series,
                first.inPixels() ? LEAST_PIXEL_TOP : leastStrideTop(),
                first.inPixels() ? 1 : decimals());
    }

    private List<Series> each(Style style, Function<ChartedActor, IntToDoubleFunction> values) {
        return chartedActors.stream()
                .map(charted -> charted.series(style, values.apply(charted)))
                .toList();
    }

    private List<Series> ofCamera(Function<ChartedActor, IntToDoubleFunction> values) {
        return chartedActors.stream()
                .map(charted -> charted.cameraSeries(values.apply(charted)))
                .toList();
    }

    private static Plot fitted(String title, List<Series> series, double leastTop, int decimals) {
        return Plot.fitted(title, series, leastTop, decimals, each -> each.usualTop(0, Integer.MAX_VALUE));
    }

    private Plot alpha() {
        List<Series> series = new ArrayList<>(each(Style.LINE, charted -> charted::alpha));
        series.addAll(each(Style.HOLLOW, charted -> sample -> {
            double raw = charted.track().rawAlphaAt(sample);
            return Math.abs(raw - charted.track().alphaAt(sample)) > 1e-4 ? raw : Double.NaN;
        }));
        boolean implied = chartedActors.get(0).analysis().alignment() != null
                && Double.isNaN(chartedActors.get(0).track().alphaAt(0));
        return new Plot(
                ChartKind.ALPHA.title()
                        + (implied ? " (" + chartedActors.get(0).side() + "'s is worked out from positions)" : ""),
                series,
                -0.05,
                1.32,
                List.of(0.0, 0.5, 1.0, 1.25),
                3,
                OptionalDouble.empty());
    }

    /** Its range is set by the painter, since a fixed one would be too coarse to show a step. */
    private Plot position() {
        List<Series> series = new ArrayList<>();
        for (ChartedActor charted : timelines.shareFrames() ? chartedActors.subList(0, 1) : chartedActors) {
            if (charted.track().actor().hasTicks()) {
                series.add(charted.series(
                        Style.REFERENCE,
                        sample -> charted.track().actor().simulated(sample).along(axis)));
            }
        }
        series.addAll(each(
                Style.LINE,
                charted -> sample -> charted.track().drawn().get(sample).along(axis)));
        return new Plot(
                ChartKind.POSITION.title() + " " + "xyz".charAt(axis),
                series,
                0,
                1,
                List.of(),
                decimals(),
                OptionalDouble.empty());
    }

    private static Series histogram(ChartedActor charted) {
        float[] percent = new float[HISTOGRAM_BINS];
        for (int sample = 0; sample < charted.track().samples(); sample++) {
            double alpha = charted.alpha(sample);
            if (alpha >= 0 && alpha <= 1) {
                percent[(int) Math.round(alpha * (HISTOGRAM_BINS - 1))] +=
                        100f / charted.track().samples();
            }
        }
        return new Series(charted.side(), Style.BARS, 0, percent);
    }
}
