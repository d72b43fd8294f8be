package lerpscope.paint.game;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.paint.world.CameraView;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Fight;
import lerpscope.recording.Figure;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Paints one frame as a game would. Every animation runs on its figure's presentation time and keeps no state, so
 * frames can be painted in any order, and a frozen figure is still but for its deliberate shake.
 */
public final class GamePainter {
    /** In a larger crowd, only those who fight are drawn in full. */
    private static final int MOST_IN_DETAIL = 16;

    private static final double SMALLEST_DETAIL_SCALE = 9;

    /** Sparks and weapons reach this many units from their figure. */
    private static final double REACH_UNITS = 6;

    private static final double AFTERIMAGE_SECONDS = 0.4;

    /** Faster than any walk or knock-back. */
    private static final double AFTERIMAGE_UNITS_A_SECOND = 14;

    private static final int MOST_TICKS_DRAWN_LATE = 4;

    private final Raster raster;
    private final GameView view;

    private GamePainter(Raster raster, GameView view) {
        this.raster = raster;
        this.view = view;
    }

    /** The marked actor, if there is one of that name, gets a ring and its name. */
    public static void paint(Raster raster, GameView view, String marked) {
        raster.clip(view.box());
        FloorPainter.paint(raster, view);
        new GamePainter(raster, view).paintFigures(marked);
        raster.unclip();
    }

    /** One actor with no floor, at a place in the picture and in any size and colour. */
    public static void paintAlone(
            Raster raster, GameWorld world, Track track, int frame, Vec at, double radius, int colour) {
        Figure figure = world.figures().of(track, frame);
        CameraView.Pose camera =
                CameraView.still(world.plane(), world.orientation()).on(frame);
        double across = 2 * world.unit() * Math.max(FigurePainter.SMALLEST_BODY, FigurePainter.radiusOf(figure));
        Viewport viewport = new Viewport(
                world.plane(), camera.place(figure.position().plus(figure.shake())), new Vec(across, across));
        GameView view = new GameView(world, frame, camera, viewport, new Box(at.x(), at.y(), 0, 0).inset(-radius));
        FigurePainter painter = new FigurePainter(raster, view, figure, colour);
        painter.paintShadow();
        painter.paintBody();
    }

    private void paintFigures(String marked) {
        List<Figure> everyone = view.world().figures().on(view.frame());
        boolean crowded = everyone.size() > MOST_IN_DETAIL;
        Box near = view.box().inset(-REACH_UNITS * view.scale());
        List<Figure> inSight = everyone.stream()
                .filter(figure -> {
                    Vec at = view.placeOf(figure);
                    return near.contains(at.x(), at.y());
                })
                // Those lower on the screen are in front, and what is carried is in front of all.
                .sorted(Comparator.comparing(
                                (Figure figure) -> figure.track().actor().log().attachment() != null)
                        .thenComparingDouble(
                                figure -> view.camera().place(figure.position()).y()))
                .toList();
        List<Figure> detailed =
                inSight.stream().filter(figure -> inDetail(figure, crowded)).toList();
        List<FigurePainter> figures = detailed.stream()
                .map(figure -> new FigurePainter(raster, view, figure))
                .toList();
        List<HitPainter> hits = detailed.stream()
                .flatMap(figure -> figure.lastHitTaken().filter(HitPainter::shows).stream()
                        .map(hit -> new HitPainter(raster, view, figure, hit)))
                .toList();

        figures.forEach(FigurePainter::paintShadow);
        hits.forEach(HitPainter::paintDust);
        (crowded ? detailed : everyone)
                .stream().filter(figure -> figure.health() > 0).forEach(this::paintAfterimages);
        inSight.stream()
                .filter(figure -> !inDetail(figure, crowded))
                .forEach(figure -> new FigurePainter(raster, view, figure).paintPlainly());
        figures.forEach(FigurePainter::paintTrail);
        figures.forEach(FigurePainter::paintBody);
        figures.forEach(FigurePainter::paintWeapon);
        hits.forEach(HitPainter::paintSparks);
        detailed.stream()
                .filter(GamePainter::hasHealthBar)
                .forEach(figure -> HitPainter.paintHealthBar(raster, view, figure));
        hits.forEach(HitPainter::paintDamage);
        inSight.stream().filter(figure -> figure.name().equals(marked)).forEach(this::paintMark);
    }

    private boolean inDetail(Figure figure, boolean crowded) {
        return view.scale() >= SMALLEST_DETAIL_SCALE
                && (!crowded
                        || FigurePainter.isArmed(figure)
                        || figure.lastHitTaken().isPresent());
    }

    private static boolean hasHealthBar(Figure figure) {
        return figure.health() < Fight.FULL_HEALTH
                || figure.lastAttack().isPresent()
                || figure.nextAttack().isPresent();
    }

    /** One for each frame of a fast move, where it was really drawn: a snap leaves one, and a slide a row. */
    private void paintAfterimages(Figure figure) {
        GameWorld world = view.world();
        FrameTimeline timeline = world.recording().timeline();
        Track track = figure.track();
        int newest = track.heldSample(figure.sample());
        double now = track.presentationSeconds(newest, timeline);
        double later = now;
        for (int sample = newest - 1; sample >= 0 && now - later < AFTERIMAGE_SECONDS; sample--) {
            double then = track.presentationSeconds(sample, timeline);
            double seconds =
                    Math.max(later - then, timeline.lengthNanos(track.actor().firstFrame() + sample + 1) / 1e9);
            Vec was = world.unshaken(track, sample);
            double stride = was.distanceTo(world.unshaken(track, sample + 1));
            if (stride > AFTERIMAGE_UNITS_A_SECOND * world.unit() * seconds && justBlinkedOrDashed(track, sample + 1)) {
                Vec at = view.screenFromWorld(was);
                raster.disc(
                        at.x(),
                        at.y(),
                        FigurePainter.radiusOf(figure) * view.scale(),
                        Palette.faded(
                                FigurePainter.colourOf(figure),
                                0.4 * (1 - Easing.progress(now - later, 0, AFTERIMAGE_SECONDS))));
            }
            later = then;
        }
    }

    /** The long strides of a jitter are fast too, and must not get a trail that the game would not draw. */
    private static boolean justBlinkedOrDashed(Track track, int sample) {
        Actor actor = track.actor();
        int newest = actor.newestEntry()[sample];
        return actor.hasTicks()
                && IntStream.rangeClosed(Math.max(0, newest - MOST_TICKS_DRAWN_LATE), newest)
                        .anyMatch(entry -> actor.log().has(entry, Events.TELEPORT | Events.DASH));
    }

    private void paintMark(Figure figure) {
        Vec at = view.screenFromWorld(figure.position());
        double radius = FigurePainter.radiusOf(figure) * view.scale() * 1.45 + 3;
        Shapes.dashedRing(raster, at.x(), at.y(), radius, Palette.TEXT);
        // As a shape, since text would step from pixel to pixel beside an actor that does not.
        raster.transformed(
                at.x(),
                at.y() + radius + 11,
                0,
                1,
                () -> raster.fill(Face.STRONG.outline(figure.name()), Palette.TEXT));
    }
}
