package lerpscope.presentation.blend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import lerpscope.Run;
import lerpscope.analysis.Measures;
import lerpscope.analysis.Verdict;
import lerpscope.recording.Actor;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.setup.BlendVariant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DefaultBlendPropertiesTest {
    private static Run arena(int fps, int tickRate, int jitterMillis, int seed, String more) {
        return Run.of(String.format(
                Locale.ROOT,
                "arena --seconds 5 --fps %d --tick-rate %d --frame-jitter-ms %d --seed %d%s",
                fps,
                tickRate,
                jitterMillis,
                seed,
                more));
    }

    @Property(tries = 60, seed = "20")
    void everyActorIsDrawnBetweenItsLastTwoTicksAtOneAlphaOneTickLate(
            @ForAll @IntRange(min = 10, max = 500) int fps,
            @ForAll @IntRange(min = 1, max = 240) int tickRate,
            @ForAll @IntRange(max = 30) int jitterMillis,
            @ForAll @IntRange(max = 1000) int seed) {
        Recording recording = arena(fps, tickRate, jitterMillis, seed, "").recording();
        double furthest = 0;
        for (Track track : recording.tracks()) {
            Actor actor = track.actor();
            for (int sample = 0; sample < track.samples(); sample++) {
                int frame = actor.firstFrame() + sample;
                double alpha = recording.timeline().seconds(frame) * tickRate - actor.tick(sample);
                if (alpha < 0 || alpha > 1 + 1e-9 || Math.abs(alpha - track.alphaAt(sample)) > 1e-6) {
                    throw new AssertionError(
                            track.name() + " on frame " + frame + " has α " + track.alphaAt(sample) + ", not " + alpha);
                }
                Vec previous = actor.log().positions().get(Math.max(0, actor.newestEntry()[sample] - 1));
                furthest = Math.max(
                        furthest,
                        previous.towards(actor.simulated(sample), alpha)
                                .distanceTo(track.drawn().get(sample)));
            }
        }
        assertThat(furthest).isLessThan(1e-6);
    }

    @Property(tries = 150, seed = "21")
    void theDefaultsNeverFailTheMeasures(
            @ForAll @IntRange(min = 10, max = 500) int fps,
            @ForAll @IntRange(min = 1, max = 240) int tickRate,
            @ForAll @IntRange(max = 30) int jitterMillis,
            @ForAll @IntRange(max = 1000) int seed) {
        Measures measures = arena(fps, tickRate, jitterMillis, seed, "").measures();
        assertThat(measures.verdict()).as("%s", measures.overall()).isNotEqualTo(Verdict.FAIL);
    }

    @Property(tries = 20, seed = "22")
    void theSimulationDoesNotDependOnFrameRateOrVariant(
            @ForAll @IntRange(min = 10, max = 500) int fps,
            @ForAll @IntRange(min = 1, max = 240) int tickRate,
            @ForAll @IntRange(max = 1000) int seed,
            @ForAll BlendVariant variant) {
        TickHistory reference = arena(500, tickRate, 0, seed, "").recording().history();
        TickHistory other = arena(
                        fps,
                        tickRate,
                        5,
                        seed,
                        " --clock " + variant.clock() + " --interpolator " + variant.interpolator())
                .recording()
                .history();
        Map<String, TickLog> logs = reference.actors().stream().collect(Collectors.toMap(Actor::name, Actor::log));
        for (Actor actor : other.actors()) {
            assertThat(actor.log()).usingRecursiveComparison().isEqualTo(logs.get(actor.name()));
        }
    }
}
