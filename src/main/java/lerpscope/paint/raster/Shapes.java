package lerpscope.paint.raster;

import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import lerpscope.settings.Side;

/** The small shapes that actors and chart marks are made of. */
public final class Shapes {
    private static final Shape ARROW = polygon(1, 0, -0.7, 0.78, -0.7, -0.78);

    private Shapes() {}

    public static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Takes x and y of each corner in turn. */
    public static Shape polygon(double... coordinates) {
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO, coordinates.length / 2 + 1);
        path.moveTo(coordinates[0], coordinates[1]);
        for (int index = 2; index < coordinates.length; index += 2) {
            path.lineTo(coordinates[index], coordinates[index + 1]);
        }
        path.closePath();
        return path;
    }

    static void square(Raster raster, double x, double y, double half, int colour) {
        raster.fill(new Rectangle2D.Double(x - half, y - half, 2 * half, 2 * half), colour);
    }

    public static void diamond(Raster raster, double x, double y, double half, int colour) {
        raster.fill(polygon(x - half, y, x, y - half, x + half, y, x, y + half), colour);
    }

    public static void cross(Raster raster, double x, double y, double half, int colour) {
        raster.line(x - half, y - half, x + half, y + half, 1.2, colour);
        raster.line(x - half, y + half, x + half, y - half, 1.2, colour);
    }

    public static void ring(Raster raster, double x, double y, double radius, int colour) {
        raster.stroke(circle(x, y, radius), 1.3, colour);
    }

    /** A triangle that points along a unit direction. */
    public static void arrow(
            Raster raster, double x, double y, double size, double towardsX, double towardsY, int colour) {
        raster.transformed(x, y, Math.atan2(towardsY, towardsX), size, () -> raster.fill(ARROW, colour));
    }

    /** Drawn dash by dash, so that a huge ring costs no more than its outline. */
    public static void dashedRing(Raster raster, double x, double y, double radius, int colour) {
        int dashes = (int) Math.max(8, Math.min(400, radius * 0.8));
        for (int dash = 0; dash < dashes; dash++) {
            double from = 2 * Math.PI * dash / dashes;
            double to = from + 1.2 * Math.PI / dashes;
            raster.line(
                    x + radius * Math.cos(from),
                    y + radius * Math.sin(from),
                    x + radius * Math.cos(to),
                    y + radius * Math.sin(to),
                    1,
                    colour);
        }
    }

    public static void dashedRule(Raster raster, double left, double right, double y, int colour) {
        for (double x = left; x < right; x += 8) {
            raster.fill(new Box(x, y - 0.5, Math.min(4, right - x), 1), colour);
        }
    }

    /** Where both sides have a mark in one place, A has the left half of it and B the right. */
    public static void halfSideMark(Raster raster, Side side, double x, double y, double half, int colour) {
        double seam = Math.rint(x * raster.scale()) / raster.scale();
        if (side == Side.A) {
            raster.fill(new Rectangle2D.Double(seam - half, y - half, half, 2 * half), colour);
        } else {
            raster.fill(new Arc2D.Double(seam - half, y - half, 2 * half, 2 * half, -90, 180, Arc2D.PIE), colour);
        }
    }

    /** A is a square and B a disc, so that colour is never the only sign. */
    public static void sideMark(Raster raster, Side side, double x, double y, double half, int colour) {
        if (side == Side.A) {
            square(raster, x, y, half, colour);
        } else {
            raster.disc(x, y, half * 0.9, colour);
        }
    }
}
