package lerpscope.analysis.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/**
 * The measures of one actor, or of a whole recording. Each is null where the recording cannot support it.
 *
 * @param turnCv the stride CV of the rotation
 * @param screenShake that of the worst half second. It has no limit, since games also shake the screen on purpose.
 */
public record MetricValues(
        @Nullable Double strideCv,
        @Nullable Integer standingJitter,
        @Nullable Integer offPath,
        @Nullable Integer slides,
        @Nullable Double lagMillis,
        @Nullable Double turnCv,
        @Nullable Shake screenShake) {
    /** For a position in the world alone. */
    public MetricValues(
            @Nullable Double strideCv,
            @Nullable Integer standingJitter,
            @Nullable Integer offPath,
            @Nullable Integer slides,
            @Nullable Double lagMillis) {
        this(strideCv, standingJitter, offPath, slides, lagMillis, null, null);
    }

    public MetricValues withTurnCv(@Nullable Double cv) {
        return new MetricValues(strideCv, standingJitter, offPath, slides, lagMillis, cv, screenShake);
    }

    public MetricValues withScreenShake(Shake shake) {
        return new MetricValues(strideCv, standingJitter, offPath, slides, lagMillis, turnCv, shake);
    }

    /** Such as "4 px"; a dash where the recording says nothing of the screen. */
    public String screenShakeText() {
        return screenShake == null ? "–" : screenShake.size() == 0 ? "0" : screenShake.sizeText();
    }

    /** A dash where nothing turns. */
    public String turnCvText() {
        return Decimals.fixed(turnCv == null ? Double.NaN : turnCv, 2);
    }

    /** The worst of each CV and of the shake, the sum of each count, and the median lag. */
    public static MetricValues overall(List<MetricValues> actors) {
        double[] lags = present(actors, MetricValues::lagMillis)
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new MetricValues(
                present(actors, MetricValues::strideCv).max(Double::compare).orElse(null),
                present(actors, MetricValues::standingJitter)
                        .reduce(Integer::sum)
                        .orElse(null),
                present(actors, MetricValues::offPath).reduce(Integer::sum).orElse(null),
                present(actors, MetricValues::slides).reduce(Integer::sum).orElse(null),
                lags.length == 0 ? null : Statistics.median(lags, lags.length),
                present(actors, MetricValues::turnCv).max(Double::compare).orElse(null),
                present(actors, MetricValues::screenShake).max(Shake.BY_SIZE).orElse(null));
    }

    private static <T> Stream<T> present(List<MetricValues> actors, Function<MetricValues, @Nullable T> figure) {
        return actors.stream().flatMap(actor -> Stream.ofNullable(figure.apply(actor)));
    }

    /** In milliseconds; a dash where it was not measured. */
    public String lagText() {
        return Decimals.fixed(lagMillis == null ? Double.NaN : lagMillis, 1);
    }

    public boolean fails() {
        return Arrays.stream(Measure.values()).anyMatch(measure -> measure.fails(this));
    }
}
