package lerpscope.paint.world;

import java.util.List;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/** Paints the actors of one frame on a grid, with their ghosts and trails. */
public final class WorldPainter {
    private static final int MOST_WITH_TRAILS = 20;
    private static final int MOST_WITH_NAMES = 5;
    private static final int TRAIL_FRAMES = 36;
    private static final double FLASH_SECONDS = 0.12;

    private final Raster raster;
    private final Box box;
    private final WorldView view;
    private final List<Track> present;
    private final double radius;
    private final Labels labels;

    private WorldPainter(Raster raster, Box box, WorldView view) {
        this.raster = raster;
        this.box = box;
        this.view = view;
        present = view.present();
        labels = new Labels(raster, box);
        radius = present.size() > 200 ? 2.5 : present.size() > MOST_WITH_TRAILS ? 4.5 : 8;
    }

    public static void paint(Raster raster, Box box, WorldView view) {
        paint(raster, box, view, List.of());
    }

    /** No name is written in the parts that something else will cover. */
    public static void paint(Raster raster, Box box, WorldView view, List<Box> covered) {
        raster.fill(box, Palette.BORDER);
        raster.clip(box.inset(1));
        raster.fill(box, Palette.INSET);
        WorldPainter painter = new WorldPainter(raster, box, view);
        covered.forEach(painter.labels::keepClear);
        painter.paintAll();
        raster.unclip();
    }

    private void paintAll() {
        double gridUnits = paintGrid();
        Track selected = null;
        for (Track track : present) {
            if (track.name().equals(view.selected())) {
                selected = track;
            } else {
                paintActor(track, false);
            }
        }
        if (selected != null) {
            paintActor(selected, true);
        }
        String plane = view.viewport().plane().caption();
        labels.corner((plane.isEmpty() ? "" : plane + " · ") + "grid " + Decimals.upTo(gridUnits, 6), 1, Palette.MUTED);
        if (selected != null) {
            paintThreshold(drawnAt(selected));
            labels.keepClear(drawnAt(selected), Math.max(6, radius) + 5);
            labels.name(
                    selected.name() + (isHidden(selected) ? " (unseen)" : ""),
                    drawnAt(selected),
                    -Math.max(6, radius) - 15,
                    Palette.TEXT);
        }
        for (Track track : present) {
            ActorKind kind = track.actor().log().kind();
            boolean named =
                    kind == ActorKind.PLAYER || (kind == ActorKind.MONSTER && present.size() <= MOST_WITH_NAMES);
            if (named && !track.name().equals(view.selected())) {
                labels.name(
                        track.name() + (isHidden(track) ? " (unseen)" : ""),
                        drawnAt(track),
                        radius + 12,
                        Palette.MUTED);
            }
        }
    }

    private Vec drawnAt(Track track) {
        return screen(track.drawn().get(view.frame() - track.actor().firstFrame()));
    }

    private boolean isHidden(Track track) {
        return track.onScreen().hidden().get(view.frame() - track.actor().firstFrame());
    }

    private double paintGrid() {
        Viewport viewport = view.viewport();
        double units = AxisScales.step(26 / viewport.pixelsPerUnit(box));
        double pitch = units * viewport.pixelsPerUnit(box);
        Vec origin = view.screenFromWorld(Vec.ZERO, box);
        Vec middle = new Vec(box.centreX(), box.centreY());
        double reach = Math.hypot(box.width(), box.height()) / 2;
        Vec across = view.camera().turned(new Vec(1, 0));
        Vec down = view.camera().turned(new Vec(0, 1));
        for (Vec apart : List.of(across, down)) {
            Vec along = new Vec(-apart.y(), apart.x()).times(reach);
            for (double offset = (origin.minus(middle).dot(apart) + reach) % pitch - reach;
                    offset < reach;
                    offset += pitch) {
                Vec centre = middle.plus(apart.times(offset));
                Vec from = centre.minus(along);
                Vec to = centre.plus(along);
                raster.line(from.x(), from.y(), to.x(), to.y(), 1, Palette.GRID);
            }
        }
        return units;
    }

    private void paintActor(Track track, boolean selected) {
        int sample = view.frame() - track.actor().firstFrame();
        ActorKind kind = track.actor().log().kind();
        int colour = selected ? Palette.of(view.side()) : Palette.of(kind);
        double size = kind == ActorKind.PROJECTILE ? radius * 0.6 : selected ? Math.max(6, radius) : radius;
        if (isHidden(track)) {
            Shapes.ring(
                    raster, drawnAt(track).x(), drawnAt(track).y(), size, Palette.faded(colour, selected ? 1 : 0.45));
            return;
        }
        if (selected || present.size() <= MOST_WITH_TRAILS) {
            paintTrailAndGhost(track, sample, size, colour);
        }
        Vec at = screen(track.drawn().get(sample));
        if (isFlashing(track, sample)) {
            raster.disc(at.x(), at.y(), size * 2, Palette.faded(Palette.TEXT, 0.3));
            colour = Palette.TEXT;
        }
        Vec turned = drawnFacing(track, sample);
        switch (kind) {
            case MONSTER -> {
                raster.disc(at.x(), at.y(), size, colour);
                paintNose(at, turned, size, colour);
            }
            case PROJECTILE -> {
                Shapes.diamond(raster, at.x(), at.y(), size, colour);
                paintNose(at, turned, size, colour);
            }
            case PLAYER -> {
                Vec facing = turned.length() > 0
                        ? turned.withLength(1)
                        : lastDirection(track.actor(), track.heldSample(sample));
                Shapes.arrow(raster, at.x(), at.y(), size * 1.25, facing.x(), facing.y(), colour);
            }
        }
        if (selected) {
            Shapes.ring(raster, at.x(), at.y(), size + 5, Palette.TEXT);
        }
    }

    /** Dark on the body and bright beyond it. It shortens as the actor faces out of the picture. */
    private void paintNose(Vec at, Vec facing, double size, int colour) {
        if (facing.length() > 0) {
            Vec edge = at.plus(facing.times(size * 0.85));
            Vec tip = at.plus(facing.times(size * 1.5));
            raster.line(at.x(), at.y(), tip.x(), tip.y(), size / 4, colour);
            raster.line(at.x(), at.y(), edge.x(), edge.y(), size / 4, Palette.INSET);
        }
    }

    private void paintThreshold(Vec at) {
        if (view.ringUnits() > 0) {
            double ring = view.ringUnits() * view.viewport().pixelsPerUnit(box);
            Shapes.dashedRing(raster, at.x(), at.y(), ring, Palette.of(view.side()));
            labels.corner("ring: snaps above " + Decimals.plain(view.ringUnits()), 0, Palette.of(view.side()));
        }
    }

    private void paintTrailAndGhost(Track track, int sample, double size, int colour) {
        for (int age = Math.min(TRAIL_FRAMES, sample); age > 0; age--) {
            Vec dot = screen(track.drawn().get(sample - age));
            raster.disc(dot.x(), dot.y(), 1.4, Palette.faded(colour, 0.9 - 0.75 * age / TRAIL_FRAMES));
        }
        if (track.actor().hasTicks()) {
            Vec ghost = screen(track.actor().simulated(sample));
            Shapes.dashedRing(raster, ghost.x(), ghost.y(), size + 1.5, Palette.MUTED);
        }
    }

    /** By presentation time, so that a flash lasts through a freeze. */
    private boolean isFlashing(Track track, int sample) {
        FrameTimeline timeline = view.recording().timeline();
        double since = track.presentationSeconds(sample, timeline) - FLASH_SECONDS;
        boolean mayFlash = present.size() <= 200;
        for (int earlier = track.heldSample(sample);
                mayFlash && earlier >= 0 && track.presentationSeconds(earlier, timeline) >= since;
                earlier--) {
            if (Events.has(track.actor().events(earlier), Events.HURT | Events.HIT)) {
                return true;
            }
        }
        return false;
    }

    /** Nothing where the rotation is unknown. */
    private Vec drawnFacing(Track track, int sample) {
        Rotations rotations = track.rotations();
        return rotations == null
                ? Vec.ZERO
                : view.camera().direction(view.camera().orientation().facing(rotations, sample));
    }

    private Vec lastDirection(Actor actor, int sample) {
        Points positions = actor.log().positions();
        for (int entry = actor.hasTicks() ? actor.newestEntry()[sample] : 0; entry > 0; entry--) {
            Vec step = view.camera().direction(positions.get(entry).minus(positions.get(entry - 1)));
            if (step.length() > 0) {
                return step.withLength(1);
            }
        }
        return new Vec(1, 0);
    }

    private Vec screen(Vec position) {
        return view.screenFromWorld(position, box);
    }
}
