package lerpscope.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.closeup.CloseUp;
import lerpscope.paint.closeup.CloseUpPainter;
import lerpscope.paint.game.OrbPainter;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.screen.ScreenPainter;
import lerpscope.paint.world.WorldPainter;
import lerpscope.presentation.Hud;
import lerpscope.recording.Track;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;

/** One side's world or screen, and what the mouse does there. */
final class SidePicture {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.005;
    private static final double ORB_RADIUS = 17;
    private static final double LEAST_ORB_RADIUS = 13;

    final RasterView view;

    private final Workbench bench;
    private final ScreenFraming screen;
    private final Side side;
    private Point2D dragFrom = Point2D.ZERO;

    SidePicture(Workbench bench, FrameLoop loop, ScreenFraming screen, Side side) {
        this.bench = bench;
        this.screen = screen;
        this.side = side;
        view = loop.view(
                        "world-" + Domain.Choice.word(side),
                        "The world or screen as " + side + " draws it",
                        this::paint)
                .following(
                        bench.snapshot(),
                        bench.playback.playhead,
                        bench.framing.revision,
                        screen.revision,
                        bench.closeUp.closeUps(),
                        bench.playback.speed,
                        bench.view.panel);
        // A close-up chooses its own scale and place, and has no other actor to click on.
        view.mouseTransparentProperty().bind(bench.closeUp.shown);
        view.setOnScroll(
                scroll -> zoom(Math.pow(ZOOM_PER_WHEEL_PIXEL, scroll.getDeltaY()), scroll.getX(), scroll.getY()));
        view.setOnZoom(pinch -> zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
        view.setOnMousePressed(press -> {
            dragFrom = new Point2D(press.getX(), press.getY());
            view.getScene().getRoot().requestFocus();
        });
        view.setOnMouseDragged(drag -> {
            if (!drag.isStillSincePress()) {
                pan(drag.getX() - dragFrom.getX(), drag.getY() - dragFrom.getY());
                dragFrom = new Point2D(drag.getX(), drag.getY());
            }
        });
        view.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && screen.isShown(side)) {
                screen.fit();
            } else if (click.getClickCount() == 2) {
                bench.framing.fit();
            } else if (click.isStillSincePress()) {
                actorAt(click.getX(), click.getY()).ifPresent(track -> bench.select(track.name()));
            }
        });
    }

    private void paint(Raster raster) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        if (!snapshot.sides().contains(side)) {
            return;
        }
        Box box = raster.bounds();
        if (bench.closeUp.shown.get()) {
            paintCloseUp(raster, box);
        } else if (screen.isShown(side)) {
            ScreenPainter.paint(raster, box, screen.view(side));
        } else {
            Optional<Hud> hud = Hud.on(
                            snapshot.recording(side),
                            bench.playback.frame(side),
                            snapshot.source().settings(side).get(Setting.HUD))
                    .filter(orbs -> bench.view.panel.get().equals("floors"));
            double radius = Math.max(LEAST_ORB_RADIUS, Math.min(ORB_RADIUS, box.height() / 12));
            WorldPainter.paint(
                    raster,
                    box,
                    bench.framing.view(side, box),
                    hud.isPresent() ? OrbPainter.covered(box, radius) : List.of());
            hud.ifPresent(orbs -> OrbPainter.paint(raster, box, radius, orbs.health(), orbs.mana()));
        }
        double now = bench.playback.playhead.get().seconds();
        if (!snapshot.timelines().covers(side, now)) {
            boolean ended = now > snapshot.timelines().of(side).startSeconds();
            raster.fill(box.inset(1), Palette.faded(Palette.INSET, 0.8));
            raster.text(
                    side + (ended ? " has ended" : " has not started"),
                    box.centreX(),
                    box.centreY(),
                    0.5,
                    Face.STRONG,
                    Palette.TEXT);
        }
    }

    private void paintCloseUp(Raster raster, Box box) {
        CloseUp closeUp = bench.closeUp.closeUps().getValue().get(side);
        double speed = bench.playback.speed.get();
        if (closeUp == null) {
            CloseUpPainter.paintAbsent(
                    raster, box, bench.snapshot().getValue().charts().actorName());
        } else {
            CloseUpPainter.paint(
                    raster,
                    box,
                    closeUp,
                    bench.playback.frame(side),
                    speed < 1 ? Decimals.upTo(1 / speed, 1) + "× slower" : "");
        }
    }

    private void zoom(double factor, double x, double y) {
        if (screen.isShown(side)) {
            screen.zoom(side, factor, x, y, view.box());
        } else {
            bench.framing.zoom(side, factor, x, y, view.box());
        }
    }

    private void pan(double pixelsX, double pixelsY) {
        if (screen.isShown(side)) {
            screen.pan(side, pixelsX, pixelsY, view.box());
        } else {
            bench.framing.pan(pixelsX, pixelsY, view.box());
        }
    }

    private Optional<Track> actorAt(double x, double y) {
        return screen.isShown(side)
                ? screen.view(side).actorAt(x, y, view.box())
                : bench.framing.view(side, view.box()).actorAt(x, y, view.box());
    }
}
