package lerpscope.paint.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import lerpscope.Run;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;

class ScreenStrideTest {
    private static ChartedActor player(Side side, String command) {
        Recording recording = Run.of(command).recording();
        Track track = recording.track("player", 0).orElseThrow();
        return ChartedActor.of(
                side,
                recording,
                track,
                RecordingAnalyzer.of(recording, Settings.DEFAULTS).analyze(track));
    }

    @Test
    void anActorThatTheCameraHoldsInPlaceTakesItsScaleFromAnother() {
        ChartedActor followed = player(
                Side.A,
                "arena --seconds 4 --pixel-rounding apart --pixels-per-unit 32 --camera drawn --camera-offset 1.1");
        ChartedActor plain = player(Side.B, "arena --seconds 4");
        int walking = 20;

        double pixels = new ActorCharts(
                        List.of(followed, plain),
                        SideTimelines.shared(plain.recording().timeline()))
                .plot(ChartKind.SCREEN_STRIDE)
                .series()
                .get(1)
                .at(walking);

        assertThat(pixels).isPositive().isCloseTo(32 * plain.track().stride(walking), withinPercentage(5));
    }
}
