package lerpscope.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** The measures of one actor, or of a whole recording. Each is null where the recording cannot support it. */
public record Figures(
        @Nullable Double strideCv,
        @Nullable Integer standingJitter,
        @Nullable Integer offPath,
        @Nullable Integer slides,
        @Nullable Double lagMillis) {
    /** An engineering limit, not a proven threshold of sight. */
    public static final double STRIDE_CV_LIMIT = 0.10;

    /** The worst stride CV, the sum of each count, and the median lag. */
    static Figures overall(List<Figures> actors) {
        double[] lags = present(actors, Figures::lagMillis)
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new Figures(
                present(actors, Figures::strideCv).max(Double::compare).orElse(null),
                present(actors, Figures::standingJitter).reduce(Integer::sum).orElse(null),
                present(actors, Figures::offPath).reduce(Integer::sum).orElse(null),
                present(actors, Figures::slides).reduce(Integer::sum).orElse(null),
                lags.length == 0 ? null : Medians.of(lags, lags.length));
    }

    private static <T> Stream<T> present(List<Figures> actors, Function<Figures, @Nullable T> figure) {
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
