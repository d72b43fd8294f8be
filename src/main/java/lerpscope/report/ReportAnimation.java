package lerpscope.report;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.guard.Progress;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.StrobePainter;
import lerpscope.paint.closeup.CloseUp;
import lerpscope.paint.closeup.CloseUpPainter;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.world.CameraView;
import lerpscope.paint.world.Orientation;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.paint.world.WorldPainter;
import lerpscope.paint.world.WorldView;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.report.gif.GifWriter;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;

/** slow-motion.gif: the whole range, with one picture a frame around the worst moment, and quickly through the rest. */
final class ReportAnimation {
    private static final int SLOW_FRAMES = 90;
    private static final int MOST_QUICK_PICTURES = 40;
    private static final int STRIDES_ACROSS = 70;
    private static final double SIDE_WIDTH = 380;
    private static final double HEIGHT = 400;
    private static final double WORLD_HEIGHT = 264;

    /** Slow enough to see each frame, and a whole number of refreshes on a 60 Hz display. */
    private static final int SLOW_HUNDREDTHS = 10;

    private static final int QUICK_HUNDREDTHS = 5;

    private final ReportScene scene;
    private final ComparisonSnapshot snapshot;
    private final ViewPlane plane;
    private final Map<Side, CameraView> cameras = new EnumMap<>(Side.class);
    private final Map<Side, Viewport> viewports = new EnumMap<>(Side.class);
    private final Viewport scale;
    /** Empty for a fault that needs the whole view. */
    private final Map<Side, CloseUp> closeUps;

    private final int first;
    private final int last;
    private final int firstSlow;
    private final int lastSlow;

    ReportAnimation(ReportScene scene) {
        this.scene = scene;
        snapshot = scene.snapshot();
        Recording recording = snapshot.recording(scene.focus().side());
        plane = ViewPlane.withMostMotion(recording);
        double across = STRIDES_ACROSS * snapshot.charts().usualStride();
        Viewport world = Viewport.around(recording, plane);
        scale = across > 0 ? world.spanning(across) : world;
        closeUps = scene.focus().showsCloseUp()
                ? CloseUp.of(
                        snapshot.charts(),
                        Objects.requireNonNullElse(scene.focus().seen(), FaultCharts.Seen.ON_THE_ACTOR),
                        plane)
                : Map.of();
        first = scene.frameAt(scene.excerpt().range().from());
        last = scene.frameAt(scene.excerpt().range().to());
        int slow = last - first < SLOW_FRAMES + MOST_QUICK_PICTURES ? last - first + 1 : SLOW_FRAMES;
        firstSlow = Math.max(first, Math.min(scene.worstFrame() - slow / 2, last + 1 - slow));
        lastSlow = firstSlow + slow - 1;
    }

    byte[] gif(Progress progress) throws IOException {
        int quickFrames = (last - first) - (lastSlow - firstSlow);
        int step = Math.max(1, (int) Math.ceil((double) quickFrames / MOST_QUICK_PICTURES));
        int[] frames = IntStream.rangeClosed(first, last)
                .filter(frame -> isSlow(frame) || (frame - first) % step == 0 || frame == last)
                .toArray();
        Raster raster = new Raster(2 * SIDE_WIDTH, HEIGHT, 1);
        try (GifWriter gif = new GifWriter(GifWriter.themeColours())) {
            for (int index = 0; index < frames.length; index++) {
                int frame = frames[index];
                scene.paintTitle(raster);
                if (closeUps.isEmpty()) {
                    snapshot.sides().forEach(side -> paintSide(raster, side, scene.playhead(frame)));
                } else {
                    closeUps.forEach((side, closeUp) -> paintCloseUp(raster, side, closeUp, scene.playhead(frame)));
                }
                paintFooter(
                        raster,
                        frame,
                        isSlow(frame) ? "Slowed: one picture a frame." : "Quickly: one frame in " + step + ".");
                gif.add(raster, isSlow(frame) ? SLOW_HUNDREDTHS : QUICK_HUNDREDTHS);
                progress.reached((index + 1.0) / frames.length);
            }
            return gif.finish();
        }
    }

    private boolean isSlow(int frame) {
        return frame >= firstSlow && frame <= lastSlow;
    }

    private void paintCloseUp(Raster raster, Side side, CloseUp closeUp, Playhead playhead) {
        Box all = new Box(
                ReportScene.MARGIN,
                ReportScene.TITLE_HEIGHT,
                raster.bounds().width() - 2 * ReportScene.MARGIN,
                HEIGHT - ReportScene.TITLE_HEIGHT - 38);
        int count = closeUps.size();
        int place = count == 1 || side == Side.A ? 0 : 1;
        double width = (all.width() + ReportScene.MARGIN) / count;
        Box part = closeUp.isSideways()
                ? new Box(all.left(), all.top() + place * all.height() / count, all.width(), all.height() / count)
                : new Box(all.left() + place * width, all.top(), width - ReportScene.MARGIN, all.height());
        CloseUpPainter.paint(
                raster, scene.headed(raster, side, playhead.seconds(), part), closeUp, playhead.frame(side), "");
    }

    private void paintSide(Raster raster, Side side, Playhead playhead) {
        int frame = playhead.frame(side);
        CameraView.Pose camera = cameras.computeIfAbsent(side, this::camera).on(frame);
        Box world = scene.headed(raster, side, playhead.seconds(), WORLD_HEIGHT);
        // Two drawings of one run share a view, so that they recentre on the same frame.
        Side leader = snapshot.source().sidesShareARun() ? Side.A : side;
        if (side == leader) {
            snapshot.recording(side)
                    .track(scene.focus().actor(), frame)
                    .filter(track -> track.actor().isOn(frame))
                    .map(track ->
                            camera.place(track.drawn().get(frame - track.actor().firstFrame())))
                    .ifPresent(place -> viewports.compute(
                            side,
                            (key, was) -> was == null ? scale.centredOn(place) : was.keepingInSight(place, world)));
        }
        WorldPainter.paint(
                raster,
                world,
                new WorldView(
                        side,
                        snapshot.recording(side),
                        frame,
                        viewports.getOrDefault(leader, scale),
                        camera,
                        scene.focus().actor(),
                        0));
        StrobePainter.paint(
                raster,
                new Box(world.left(), world.bottom() + 5, world.width(), 42),
                snapshot.charts(),
                side,
                playhead,
                LengthUnit.UNITS);
    }

    private CameraView camera(Side side) {
        Orientation orientation = snapshot.charts().orientation();
        return scene.focus().throughCamera()
                ? CameraView.through(snapshot.recording(side), plane, orientation)
                : CameraView.still(plane, orientation);
    }

    /** The bar is the range, and its lighter part is slowed. */
    private void paintFooter(Raster raster, int frame, String pace) {
        Box bar = new Box(ReportScene.MARGIN, HEIGHT - 28, raster.bounds().width() - 2 * ReportScene.MARGIN, 3);
        double pitch = bar.width() / (last - first + 1);
        raster.fill(bar, Palette.BORDER);
        raster.fill(
                new Box(
                        bar.left() + (firstSlow - first) * pitch,
                        bar.top(),
                        (lastSlow - firstSlow + 1) * pitch,
                        bar.height()),
                Palette.MUTED);
        raster.fill(new Box(bar.left() + (frame - first + 0.5) * pitch - 1.5, bar.top() - 3, 3, 9), Palette.TEXT);
        FrameTimeline timeline = scene.timeline();
        raster.text(
                "Frame " + timeline.numbers()[frame] + ", " + Decimals.fixed(timeline.seconds(frame), 3) + " s. "
                        + pace,
                ReportScene.MARGIN,
                HEIGHT - 12,
                0,
                Face.SMALL,
                Palette.MUTED);
    }
}
