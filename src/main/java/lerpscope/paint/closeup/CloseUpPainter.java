package lerpscope.paint.closeup;

import java.awt.geom.RoundRectangle2D;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.game.GamePainter;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.paint.world.Labels;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/**
 * Paints an actor large. The view follows its smooth path, so its jitter shows against a line that stands still. Each
 * frame leaves a mark on the ground behind it, so that uneven strides show in a still picture too.
 */
public final class CloseUpPainter {
    private static final int GROUND = 0xFF1A2029;
    private static final int STRIPE = 0xFF1F2631;
    private static final double STRIPE_PIXELS = 200;
    private static final double RULER_PIXELS = 34;
    private static final double MOST_RADIUS = 58;
    private static final int MOST_MARKS = 60;

    private final Raster raster;
    private final CloseUp closeUp;
    private final Box ground;
    private final Box ruler;
    private final Vec centre;
    private final int colour;

    private CloseUpPainter(Raster raster, Box box, CloseUp closeUp) {
        this.raster = raster;
        this.closeUp = closeUp;
        ground = closeUp.isSideways()
                ? new Box(box.left(), box.top(), box.width(), box.height() - RULER_PIXELS)
                : new Box(box.left() + RULER_PIXELS, box.top(), box.width() - RULER_PIXELS, box.height());
        ruler = closeUp.isSideways()
                ? new Box(box.left(), ground.bottom(), box.width(), RULER_PIXELS)
                : new Box(box.left(), box.top(), RULER_PIXELS, box.height());
        centre = new Vec(Math.rint(ground.centreX()), Math.rint(ground.centreY()));
        colour = Palette.of(closeUp.charted().side());
    }

    /** The note stands after the magnification, and may be empty. */
    public static void paint(Raster raster, Box box, CloseUp closeUp, int frame, String note) {
        raster.clip(box);
        int sample = closeUp.sampleOn(frame);
        if (sample < 0) {
            paintAbsent(raster, box, closeUp.charted().track().name());
        } else {
            CloseUpPainter painter = new CloseUpPainter(raster, box, closeUp);
            painter.paintOn(frame, sample);
            double times = closeUp.magnification();
            String size = times >= 1.5 ? Decimals.fixed(times, 0) + "× larger" : "";
            raster.text(
                    size + (size.isEmpty() || note.isEmpty() ? "" : ", ") + note,
                    box.right() - 10,
                    box.top() + 14,
                    1,
                    Face.SMALL,
                    Palette.MUTED);
        }
        raster.unclip();
    }

    public static void paintAbsent(Raster raster, Box box, String actor) {
        raster.fill(box, GROUND);
        raster.text(
                Labels.shortName(actor) + " is not here on this frame",
                box.centreX(),
                box.centreY(),
                0.5,
                Face.PLAIN,
                Palette.MUTED);
    }

    private void paintOn(int frame, int sample) {
        Vec error = closeUp.errorPixels(sample);
        Vec origin = centre.plus(error).minus(closeUp.placePixels(sample));
        paintGround(along(origin));
        paintMarks(origin, sample);
        Vec at = centre.plus(error);
        double radius = Math.min(MOST_RADIUS, 0.32 * Math.min(ground.width(), ground.height()));
        boolean isCamera = closeUp.seen() == FaultCharts.Seen.ON_THE_CAMERA;
        if (isCamera) {
            paintCamera(at, radius);
        } else {
            GamePainter.paintAlone(raster, closeUp.world(), closeUp.charted().track(), frame, at, radius, colour);
        }
        paintLine(radius);
        String name = isCamera
                ? "The camera"
                : Labels.shortName(closeUp.charted().track().name());
        raster.text(
                name + (closeUp.seen() == FaultCharts.Seen.AGAINST_THE_CAMERA ? ", on the player's screen" : ""),
                ground.left() + 10,
                ground.top() + 14,
                0,
                Face.PLAIN,
                Palette.TEXT);
    }

    private double along(Vec place) {
        return closeUp.isSideways() ? place.x() : place.y();
    }

    /** A band that lies across the way that the actor goes. */
    private Box across(Box area, double from, double length) {
        return closeUp.isSideways()
                ? new Box(from, area.top(), length, area.height())
                : new Box(area.left(), from, area.width(), length);
    }

    private void paintGround(double origin) {
        double start = along(new Vec(ground.left(), ground.top()));
        double end = along(new Vec(ground.right(), ground.bottom()));
        double first = start + (origin - start) % (2 * STRIPE_PIXELS) - 2 * STRIPE_PIXELS;
        for (int stripe = 0; first + stripe * STRIPE_PIXELS < end; stripe++) {
            raster.fill(
                    across(ground, first + stripe * STRIPE_PIXELS, STRIPE_PIXELS), stripe % 2 == 0 ? GROUND : STRIPE);
        }
    }

    private void paintMarks(Vec origin, int newest) {
        raster.fill(ruler, Palette.PANEL);
        double newestPlace = along(closeUp.placePixels(newest));
        double behind = 0;
        for (int age = Math.min(MOST_MARKS, newest); age >= 0; age--) {
            double place = along(closeUp.placePixels(newest - age));
            behind += newestPlace - place;
            // A frame that stood still lies on the mark before it, so its own is longer.
            boolean stood = newest - age > 0 && !closeUp.motion().positions().movesOn(newest - age);
            Box mark = across(ruler.inset(age == 0 || stood ? 3 : 9), along(origin) + place, 0);
            int ink = age == 0 ? Palette.TEXT : Raster.mix(colour, Palette.PANEL, 200 * age / MOST_MARKS);
            raster.line(mark.left(), mark.top(), mark.right(), mark.bottom(), 2, ink);
        }
        if (closeUp.isSideways()) {
            boolean cameFromTheLeft = behind >= 0;
            raster.text(
                    "one mark for each frame",
                    cameFromTheLeft ? ruler.right() - 10 : ruler.left() + 10,
                    ruler.centreY(),
                    cameFromTheLeft ? 1 : 0,
                    Face.SMALL,
                    Palette.MUTED);
        }
    }

    private void paintLine(double radius) {
        int ink = Palette.faded(Palette.TEXT, 0.7);
        Box line = across(ground, along(centre) - 0.5, 1);
        for (double from = 0; from < Math.max(line.width(), line.height()); from += 8) {
            raster.fill(
                    closeUp.isSideways()
                            ? new Box(line.left(), line.top() + from, 1, 4)
                            : new Box(line.left() + from, line.top(), 4, 1),
                    ink);
        }
        String label = "smooth motion";
        if (!closeUp.isSideways()) {
            raster.text(label, ground.right() - 10, centre.y() - 10, 1, Face.SMALL, Palette.MUTED);
        } else if (ground.width() > 480) {
            boolean fitsAbove = ground.height() / 2 - 1.4 * radius > 18;
            raster.text(
                    label, centre.x() + (fitsAbove ? 8 : radius + 16), ground.top() + 12, 0, Face.SMALL, Palette.MUTED);
        }
    }

    private void paintCamera(Vec at, double radius) {
        raster.transformed(at.x(), at.y(), 0, radius, () -> {
            raster.fill(new RoundRectangle2D.Double(-1, -0.65, 2, 1.3, 0.3, 0.3), colour);
            raster.fill(new RoundRectangle2D.Double(-0.4, -0.85, 0.8, 0.5, 0.2, 0.2), colour);
            raster.fill(Shapes.circle(0, 0, 0.48), Palette.INSET);
            raster.fill(Shapes.circle(0, 0, 0.3), colour);
        });
    }
}
