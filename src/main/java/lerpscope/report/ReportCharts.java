package lerpscope.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.ChartLayout;
import lerpscope.paint.chart.ChartPainter;
import lerpscope.paint.chart.ChartState;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.StrobePainter;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** charts.png: the strobe, the whole range, and its worst moment close up, by the window's own painters. */
final class ReportCharts {
    private static final double WIDTH = 900;
    private static final double STROBES_BOTTOM = 108;
    private static final double CAPTION_HEIGHT = 22;
    private static final double CHART_HEIGHT = 124;
    private static final int FRAMES_CLOSE_UP = 48;

    /** The strobe looks back, so it is taken this many frames after the worst. */
    private static final int STROBE_DELAY = 10;

    private record Stack(
            String caption,
            TimeSpan span,
            List<ChartKind> kinds,
            @Nullable TimeSpan marked) {
        double height() {
            return CAPTION_HEIGHT + kinds.size() * CHART_HEIGHT;
        }
    }

    private ReportCharts() {}

    static byte[] png(ReportScene scene) throws IOException {
        ActorCharts charts = scene.snapshot().charts();
        List<Stack> stacks = stacks(scene);
        Raster raster = new Raster(
                WIDTH,
                STROBES_BOTTOM + stacks.stream().mapToDouble(Stack::height).sum() + 4,
                1.5);
        scene.paintTitle(raster);
        Playhead strobed = scene.playhead(Math.min(
                scene.worstFrame() + STROBE_DELAY,
                scene.charted().track().actor().endFrame() - 1));
        for (Side side : scene.snapshot().sides()) {
            StrobePainter.paint(
                    raster, scene.headed(raster, side, strobed.seconds(), 46), charts, side, strobed, LengthUnit.UNITS);
        }
        double top = STROBES_BOTTOM;
        for (Stack stack : stacks) {
            raster.text(stack.caption, ReportScene.MARGIN, top + CAPTION_HEIGHT / 2, 0, Face.SMALL, Palette.MUTED);
            ChartPainter.paint(
                    raster,
                    new ChartLayout(
                            new Box(0, top + CAPTION_HEIGHT, WIDTH, stack.height() - CAPTION_HEIGHT), stack.kinds),
                    charts,
                    new ChartState(
                            stack.span,
                            scene.playhead(scene.worstFrame()),
                            null,
                            stack.marked,
                            Map.of(),
                            LengthUnit.UNITS));
            top += stack.height();
        }
        BufferedImage image = new BufferedImage(raster.pixelWidth(), raster.pixelHeight(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), raster.pixels());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", stream);
        }
        return png.toByteArray();
    }

    /** A range that is short enough to read frame by frame needs no close-up. */
    private static List<Stack> stacks(ReportScene scene) {
        Optional<ChartKind> ofFault = Optional.ofNullable(scene.focus().seen())
                .flatMap(seen ->
                        FaultCharts.showing(scene.snapshot().charts(), scene.charted(), seen, scene.worstFrame()));
        List<ChartKind> all = Stream.concat(Stream.of(ChartKind.ALPHA, ChartKind.STRIDE), ofFault.stream())
                .toList();
        TimeSpan range = scene.excerpt().range();
        TimeSpan closeUp = scene.framesAroundWorst(FRAMES_CLOSE_UP);
        if (range.length() <= 2 * closeUp.length()) {
            return List.of(new Stack("The whole range", range, all, null));
        }
        return List.of(
                new Stack(
                        "The whole range, with the close-up shaded",
                        range,
                        List.of(ofFault.orElse(ChartKind.STRIDE)),
                        closeUp),
                new Stack("Close up, " + ReportScene.words(closeUp), closeUp, all, null));
    }
}
