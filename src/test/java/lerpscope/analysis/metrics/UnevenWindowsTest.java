package lerpscope.analysis.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnevenWindowsTest {
    /** 50 strides, half of them too long by a fraction and half too short, so that the fraction is their CV. */
    private static StrideSums withCv(double cv) {
        return new StrideSums(50, 50, 50 * (1 + cv * cv), 0, cv > 0 ? 50 : 0);
    }

    private static UnevenWindows judge(double... cvs) {
        return UnevenWindows.of(
                Arrays.stream(cvs).mapToObj(UnevenWindowsTest::withCv).toList(), sums -> true, index -> false);
    }

    @Test
    void theCvIsTheDeviationOverTheMeanWithRoundingTakenOut() {
        // The ratios 1 and 3 have a mean of 2 and a variance of 1.
        assertThat(new StrideSums(2, 4, 10, 0, 2).cv()).isEqualTo(0.5);
        assertThat(new StrideSums(2, 4, 10, 2 * 0.36, 2).cv()).isCloseTo(0.4, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"0.099, 0", "0.101, 4"})
    void aTrackIsUnevenThroughoutFromTheLimitOn(double cv, int unevenWindows) {
        UnevenWindows judged = judge(cv, cv, cv, cv);
        assertThat(judged.windows().cardinality()).isEqualTo(unevenWindows);
        assertThat(judged.cv()).isCloseTo(cv, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0.12, 0", "0.125, 2"})
    void oneSecondOfAnEvenTrackMustPassTheLimitByMoreThanChance(double cv, int unevenWindows) {
        // For 100 strides that is 0.10 times 1 + 3 / √200, or 0.121.
        assertThat(judge(0, 0, 0, cv, cv, 0, 0, 0).windows().cardinality()).isEqualTo(unevenWindows);
    }

    @Test
    void aBriefFaultInALongTrackKeepsItsOwnCv() {
        double[] cvs = new double[1000];
        Arrays.fill(cvs, 500, 504, 0.5);
        UnevenWindows judged = judge(cvs);
        assertThat(judged.windows().stream()).containsExactly(500, 501, 502, 503);
        assertThat(judged.cv()).isCloseTo(0.5, within(1e-9));
    }
}
