package lerpscope.diagnosis.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.TrackCoverage;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.FrameTimeline;
import org.junit.jupiter.api.Test;

/** With made-up evidence: window n is frame n, at n seconds. */
class RankingTest {
    private record Fake(Cause cause, Set<Cause> outranks) implements Detector {
        @Override
        public Symptom symptom() {
            return Symptom.WRONG_BLEND;
        }

        @Override
        public List<Requirement> needs() {
            return List.of();
        }

        @Override
        public Set<Measure> explains() {
            return Set.of(Measure.STRIDE_CV);
        }

        @Override
        public Optional<Evidence> examine(SuspectWindow window) {
            throw new AssertionError("The ranking examines nothing itself.");
        }
    }

    private static final Detector FIRST = new Fake(Cause.CLOCK_RESET, Set.of());
    private static final Detector SECOND = new Fake(Cause.EASED_BLEND, Set.of());

    private static WindowEvidence fitting(
            int index, Detector one, double support, Detector other, double otherSupport) {
        Map<Detector, Evidence> evidence = new LinkedHashMap<>();
        evidence.put(one, new Evidence(Extent.of(index, 1), support, true, false, (actor, extent, values) -> "Seen."));
        evidence.putIfAbsent(
                other,
                new Evidence(Extent.of(index, 1), otherSupport, true, false, (actor, extent, values) -> "Seen."));
        return new WindowEvidence(index, evidence, Map.of(), false, null);
    }

    private static WindowEvidence fitting(int index, Detector detector, double support) {
        return fitting(index, detector, support, detector, 0);
    }

    private static WindowEvidence failing(int index, Measure measure) {
        return new WindowEvidence(index, Map.of(), Map.of(measure, Extent.of(index, 1)), true, null);
    }

    private static TrackEvidence track(String name, WindowEvidence... windows) {
        MetricValues values = new MetricValues(0.5, 0, 0, 0, 50.0);
        return new TrackEvidence(
                new Subject(name, Channel.POSITION),
                new ActorMeasures(name, values, new TrackCoverage(10, Map.of()), -1),
                List.of(windows),
                false);
    }

    private static List<Finding> findings(TrackEvidence... tracks) {
        long[] nanos =
                LongStream.range(0, 100).map(second -> second * 1_000_000_000).toArray();
        return new Ranking(List.of(tracks))
                .findings(new FrameTimeline(new long[100], nanos, new int[100], new int[100], null));
    }

    private static List<Cause> causes(TrackEvidence... tracks) {
        return findings(tracks).stream().map(Finding::cause).toList();
    }

    @Test
    void supportAddsUpOverNeighbouringWindowsOnly() {
        assertThat(causes(track("a", fitting(1, FIRST, 20), fitting(2, FIRST, 20))))
                .containsExactly(FIRST.cause());
        assertThat(causes(track("a", fitting(1, FIRST, 20), fitting(2, FIRST, 19))))
                .isEmpty();
        assertThat(causes(track("a", fitting(1, FIRST, 20), fitting(50, FIRST, 20))))
                .isEmpty();
    }

    @Test
    void theBetterFitWinsUnlessItIsOutranked() {
        assertThat(causes(track("a", fitting(1, FIRST, 100, SECOND, 200)))).containsExactly(SECOND.cause());
        Detector outranking = new Fake(FIRST.cause(), Set.of(SECOND.cause()));
        assertThat(causes(track("a", fitting(1, outranking, 100, SECOND, 200)))).containsExactly(FIRST.cause());
    }

    @Test
    void aTieNamesTheEarlierCauseAndGivesBoth() {
        Finding finding =
                findings(track("a", fitting(1, FIRST, 196, SECOND, 200))).get(0);
        assertThat(finding.cause()).isEqualTo(FIRST.cause());
        assertThat(finding.evidence()).isEqualTo("Seen. At these rates eased-blend would look the same.");
    }

    @Test
    void anActorThatFitsOneCauseAloneSettlesATieOnAnother() {
        assertThat(findings(track("a", fitting(1, FIRST, 200, SECOND, 200)), track("b", fitting(1, SECOND, 200))))
                .extracting(Finding::cause, Finding::actors)
                .containsExactly(tuple(SECOND.cause(), List.of("a", "b")));
    }

    @Test
    void oneFindingHoldsEachSpanOfItsCause() {
        assertThat(findings(track("a", fitting(1, FIRST, 50), fitting(60, FIRST, 50)))
                        .get(0)
                        .spans())
                .containsExactly(new Finding.Span(1, 1), new Finding.Span(60, 60));
    }

    @Test
    void aFailureBesideACauseIsItsOwnOnlyIfItCanExplainTheMeasure() {
        assertThat(causes(track("a", fitting(1, FIRST, 50), failing(2, Measure.STRIDE_CV))))
                .containsExactly(FIRST.cause());
        assertThat(causes(track("a", fitting(1, FIRST, 50), failing(2, Measure.OFF_PATH))))
                .containsExactly(FIRST.cause(), Cause.UNEXPLAINED);
        assertThat(causes(track("a", fitting(1, FIRST, 50), failing(50, Measure.STRIDE_CV))))
                .containsExactly(FIRST.cause(), Cause.UNEXPLAINED);
    }

    @Test
    void oneWindowThatFitsAmidManyThatDoNotIsChance() {
        Measure cv = Measure.STRIDE_CV;
        assertThat(causes(track(
                        "a", failing(1, cv), failing(2, cv), fitting(3, FIRST, 100), failing(4, cv), failing(5, cv))))
                .containsExactly(Cause.UNEXPLAINED);
    }

    @Test
    void evidenceAgainstACauseCountsForAllActors() {
        assertThat(causes(track("a", fitting(1, FIRST, 100)), track("b", fitting(1, FIRST, -100))))
                .isEmpty();
    }
}
