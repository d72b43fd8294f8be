package lerpscope.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Window;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.raster.Raster;
import lerpscope.settings.Side;
import lerpscope.ui.model.playback.DisplayJudderMonitor;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.playback.RefreshPacer;
import lerpscope.ui.model.tuning.PlaySession;

/** Moves the playhead and paints what is stale. It sleeps while the window is paused and untouched. */
public final class FrameLoop {
    /** Labels that change on every frame can cost half the frame rate. */
    private static final long READOUT_NANOS = 100_000_000;

    private static final long LONGEST_WAIT_NANOS = 40_000_000;

    /** The playhead, but only ten times a second while playing. */
    public final ObjectProperty<Playhead> readoutPlayhead;

    public final RefreshPacer pacer;
    public final DisplayJudderMonitor judder;

    private final Playback playback;
    private final PlaySession play;
    private final DoubleProperty scale = new SimpleDoubleProperty(1);
    private final List<RasterView> views = new ArrayList<>();

    /** Only the hardware pipelines have 3D, and only they wait for the display. */
    private final boolean waitsForDisplay = Platform.isSupported(ConditionalFeature.SCENE3D);

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long nowNanos) {
            pulse(System.nanoTime());
        }
    };
    private long lastReadoutNanos;
    private long waitsUntilNanos = Long.MIN_VALUE;
    private boolean closed;

    public FrameLoop(Playback playback, PlaySession play, Window window) {
        this.playback = playback;
        this.play = play;
        readoutPlayhead = new SimpleObjectProperty<>(playback.playhead.get());
        pacer = new RefreshPacer(waitsForDisplay);
        judder = new DisplayJudderMonitor(playback, pacer);
        scale.bind(window.renderScaleXProperty());
        window.xProperty().subscribe(pacer::windowMoved);
        window.yProperty().subscribe(pacer::windowMoved);
        playback.playing.addListener((property, was, is) -> {
            pacer.restart();
            wake();
        });
    }

    public RasterView view(String id, String description, Consumer<Raster> painter) {
        RasterView view = Widgets.named(id, new RasterView(this, painter));
        view.setAccessibleText(description);
        views.add(view);
        return view.following(scale);
    }

    /** While a new snapshot is being drawn the old one briefly stands still, so that the new one has all the cores. */
    public void waitForNewSnapshot(boolean beingDrawn) {
        waitsUntilNanos = beingDrawn ? System.nanoTime() + LONGEST_WAIT_NANOS : Long.MIN_VALUE;
    }

    public void wake() {
        if (!closed) {
            timer.start();
        }
    }

    public void close() {
        closed = true;
        timer.stop();
    }

    private void pulse(long nowNanos) {
        if (nowNanos < waitsUntilNanos) {
            return;
        }
        if (playback.playing.get()) {
            advance(nowNanos);
        }
        if (!playback.playing.get() || nowNanos - lastReadoutNanos >= READOUT_NANOS) {
            lastReadoutNanos = nowNanos;
            readoutPlayhead.set(playback.playhead.get());
        }
        if (!playback.playing.get()) {
            timer.stop();
        }
        for (RasterView view : views) {
            view.paintIfStale(scale.get());
        }
    }

    private void advance(long nowNanos) {
        SideTimelines timelines = playback.timelines();
        double step = pacer.step(nowNanos, timelines.fps(), playback.speed.get());
        Side faster = timelines.of(Side.B).fps() > timelines.of(Side.A).fps() ? Side.B : Side.A;
        int before = playback.frame(faster);
        if (!play.holdsPlayback()) {
            playback.advance(step);
            play.keepUp();
        }
        if (playback.frame(faster) != before) {
            judder.frameShown(nowNanos, playback.frame(faster) - before);
        } else if (waitsForDisplay) {
            views.stream().filter(RasterView::isShown).findFirst().ifPresent(RasterView::touch);
        }
    }
}
