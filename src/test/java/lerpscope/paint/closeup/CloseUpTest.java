package lerpscope.paint.closeup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.Run;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.world.ViewPlane;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloseUpTest {
    private static final Box PICTURE = new Box(0, 0, 1130, 190);

    private static Map<Side, CloseUp> closeUps(String flagsOfA, int fps) {
        List<ChartedActor> sides = Stream.of(Side.values())
                .map(side -> {
                    Run run = Run.of("two-classic-bugs --fps " + fps + (side == Side.A ? " " + flagsOfA : ""));
                    return ChartedActor.of(side, run.recording(), run.track("walker"), run.analysis("walker"));
                })
                .toList();
        ActorCharts charts = new ActorCharts(
                sides, SideTimelines.shared(sides.get(0).recording().timeline()));
        return CloseUp.of(charts, FaultCharts.Seen.ON_THE_ACTOR, ViewPlane.FLAT);
    }

    /** How far the body's back edge moves about in the painted picture, over half a second. */
    private static int wobblePixels(CloseUp closeUp, int firstFrame, int fps) {
        Raster raster = new Raster(PICTURE.width(), PICTURE.height(), 1);
        int row = 78 * raster.pixelWidth();
        int colour = Palette.of(closeUp.charted().side());
        IntSummaryStatistics edges = IntStream.range(firstFrame, firstFrame + fps / 2)
                .map(frame -> {
                    CloseUpPainter.paint(raster, PICTURE, closeUp, frame, "");
                    return IntStream.range(0, raster.pixelWidth())
                            .filter(x -> raster.pixels()[row + x] == colour)
                            .findFirst()
                            .orElseThrow();
                })
                .summaryStatistics();
        return edges.getMax() - edges.getMin();
    }

    @ParameterizedTest
    @CsvSource({
        "--clock per-actor --interpolator early-return, 30, 2",
        "--clock per-actor --interpolator early-return, 144, 2",
        "--interpolator early-return, 30, 7",
        "--interpolator early-return, 144, 7"
    })
    void eachClassicBugMovesAByPixelsAndBNotAtAll(String flags, int fps, int second) {
        Map<Side, CloseUp> closeUps = closeUps(flags, fps);

        assertThat(wobblePixels(closeUps.get(Side.A), second * fps, fps)).isGreaterThanOrEqualTo(5);
        assertThat(wobblePixels(closeUps.get(Side.B), second * fps, fps)).isZero();
        assertThat(closeUps.get(Side.A).isSideways()).isTrue();
    }

    @Test
    void theErrorIsTheOneThatWasDrawn() {
        Map<Side, CloseUp> closeUps = closeUps("--clock per-actor", 30);
        CloseUp a = closeUps.get(Side.A);

        // B's stride is the even one, so A's differs from it by just what its error changes.
        for (int sample = 60; sample < 66; sample++) {
            double extraStride = a.charted().track().stride(sample)
                    - closeUps.get(Side.B).charted().track().stride(sample);
            assertThat(a.errorPixels(sample).x() - a.errorPixels(sample - 1).x())
                    .isCloseTo(extraStride * a.pixelsPerUnit(), within(0.2));
        }
    }

    @Test
    void aCorrectWalkerStaysOnItsLineThroughItsStop() {
        CloseUp b = closeUps("--clock per-actor", 30).get(Side.B);

        assertThat(IntStream.range(0, b.motion().samples()).mapToObj(b::errorPixels))
                .allMatch(error -> error.length() == 0);
    }
}
