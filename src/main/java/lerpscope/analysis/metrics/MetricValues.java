package lerpscope.analysis.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** The measures of one actor, or of a whole recording. Each is null where the recording cannot support it. */
public record MetricValues(
        @Nullable Double strideCv,
        @Nullable Integer standingJitter,
        @Nullable Integer offPath,
        @Nullable Integer slides,
        @Nullable Double lagMillis) {

    /** The worst stride CV, the sum of each count, and the median lag. */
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
                lags.length == 0 ? null : Statistics.median(lags, lags.length));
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
