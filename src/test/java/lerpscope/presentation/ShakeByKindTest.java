package lerpscope.presentation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import lerpscope.Run;
import lerpscope.analysis.ShownHit;
import lerpscope.recording.HitKind;
import lerpscope.recording.Recording;
import lerpscope.recording.Shakes;
import org.junit.jupiter.api.Test;

class ShakeByKindTest {
    private static Map<HitKind, Double> reaches(String flags, Function<ShownHit, Shakes> shakes) {
        Recording recording = Run.of("fight --fps 60 " + flags).recording();
        return ShownHit.all(recording, 0).stream()
                .collect(Collectors.toMap(
                        hit -> hit.attack().kind(),
                        hit -> Math.rint(1000
                                        * shakes.apply(hit)
                                                .at(recording.timeline().timeNanos()[hit.frame()])
                                                .length())
                                / 1000,
                        (first, later) -> first));
    }

    @Test
    void eachKindOfHitFollowsTheLightOneUnlessItIsSet() {
        assertThat(reaches(
                        "--victim-shake 0.1 --victim-shake-kill 0.4",
                        hit -> hit.victim().shakes()))
                .isEqualTo(Map.of(HitKind.LIGHT, 0.1, HitKind.HEAVY, 0.1, HitKind.KILL, 0.4));
        assertThat(reaches("--camera-shake-heavy 0.2", hit -> hit.recording().cameraShakes()))
                .isEqualTo(Map.of(HitKind.LIGHT, 0.0, HitKind.HEAVY, 0.2, HitKind.KILL, 0.0));
    }
}
