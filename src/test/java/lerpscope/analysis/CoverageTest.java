package lerpscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lerpscope.analysis.metrics.TrackCoverage;
import lerpscope.analysis.metrics.Unjudged;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.game.CsvText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CoverageTest {
    private static Map.Entry<String, TrackCoverage> actor(
            String name, double judged, Unjudged reason, double unjudged) {
        return Map.entry(name, new TrackCoverage(judged, List.of(new TrackCoverage.Missed(reason, unjudged, 0))));
    }

    private static Verdict verdict(List<Map.Entry<String, TrackCoverage>> actors) {
        return Verdict.of(false, Coverage.of(actors, 0, ""));
    }

    @ParameterizedTest
    @CsvSource({"91, PASS", "89, INCONCLUSIVE"})
    void aPassNeedsNineTenthsOfTheMotionJudged(double judged, Verdict verdict) {
        assertThat(verdict(List.of(actor("hero", judged, Unjudged.ROUNDING, 100 - judged))))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"1.9, PASS", "2.1, INCONCLUSIVE"})
    void noActorThatMovesForTwoSecondsMayGoUnjudged(double seconds, Verdict verdict) {
        assertThat(verdict(List.of(
                        actor("hero", 1000, Unjudged.ROUNDING, 0), actor("snail", 0, Unjudged.ROUNDING, seconds))))
                .isEqualTo(verdict);
    }

    @Test
    void whatMayBeAFaultIsNeverOutweighed() {
        assertThat(verdict(List.of(actor("hero", 1000, Unjudged.REPEATED_STOPS, 1))))
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({"4, PASS", "6, INCONCLUSIVE"})
    void mostOfTheTimeMustNotBeLeftOut(double pauseSeconds, Verdict verdict) {
        assertThat(new HandMadeGame()
                        .lasting(10)
                        .pausing(pauseSeconds, 2)
                        .checked()
                        .diagnosis()
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aWalkIsJudgedFromItsFirstStep() {
        Coverage coverage = new HandMadeGame().checked().diagnosis().measures().coverage();
        assertThat(coverage.judgedSeconds()).isCloseTo(3.9, within(1e-6));
        assertThat(coverage.gaps()).isEmpty();
    }

    @Test
    void nothingThatMovesIsNoPass() {
        Diagnosis diagnosis = new HandMadeGame().moving(tick -> 1).checked().diagnosis();
        assertThat(diagnosis.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(diagnosis.measures().coverage().advice().orElseThrow()).contains("Record while the actors walk");
    }

    static Stream<Arguments> gamesThatCannotBeJudged() {
        HandMadeGame skipping = new HandMadeGame().drawing(frame -> frame.correct() + (frame.seconds() > 2 ? 0.3 : 0));
        return Stream.of(
                Arguments.of(
                        Unjudged.ROUNDING,
                        new HandMadeGame().moving(tick -> tick * 0.023).csv().positionsRounded(2)),
                Arguments.of(
                        Unjudged.TOO_BRIEF, new HandMadeGame().lasting(0.36).csv()),
                Arguments.of(
                        Unjudged.STUCK,
                        new HandMadeGame()
                                .lasting(6)
                                .drawing(frame -> Math.min(10.5, frame.correct()))
                                .csv()),
                // The picture sets off again before the next tick comes.
                Arguments.of(
                        Unjudged.REPEATED_STOPS,
                        new HandMadeGame()
                                .pausing(0.1, 0.52, 1.02, 1.52, 2.02, 2.52, 3.02)
                                .csv()),
                Arguments.of(Unjudged.LEAPS, skipping.csv().without("tick|sim_x")));
    }

    @ParameterizedTest
    @MethodSource("gamesThatCannotBeJudged")
    void theReasonIsGivenWithWhatToRecordInstead(Unjudged reason, CsvText csv) {
        Diagnosis diagnosis = Checked.of(csv).diagnosis();
        assertThat(diagnosis.verdict())
                .as("%s: %s", reason, diagnosis.findings())
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(diagnosis.measures().coverage().advice()).contains(reason.advice());
    }

    @Test
    void aMoverThatIsLoggedOnSomeFramesOnlyIsNotPassedOver() {
        StringBuilder csv = new StringBuilder("time,actor,x\n");
        for (int frame = 0; frame < 200; frame++) {
            csv.append(frame / 50.0).append(",hero,").append(frame / 7.0).append('\n');
            csv.append(frame % 3 == 0 ? frame / 50.0 + ",rare," + frame / 7.0 + "\n" : "");
        }
        Diagnosis diagnosis = Checked.ofText(csv.toString()).diagnosis();
        assertThat(diagnosis.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(diagnosis.measures().coverage().gaps())
                .extracting(Coverage.Gap::reason, Coverage.Gap::actors)
                .containsExactly(tuple(Unjudged.NOT_ON_EVERY_FRAME, List.of("rare")));
    }
}
