package lerpscope.paint.raster;

import lerpscope.settings.Side;

/** The small shapes that actors and chart marks are made of. */
public final class Shapes {
    private Shapes() {}

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static void disc(Raster raster, double x, double y, double radius, int colour) {
        raster.shape(x, y, radius, colour, (dx, dy) -> length(dx, dy) - radius);
    }

    static void square(Raster raster, double x, double y, double half, int colour) {
        raster.shape(x, y, half, colour, (dx, dy) -> Math.max(Math.abs(dx), Math.abs(dy)) - half);
    }

    public static void diamond(Raster raster, double x, double y, double half, int colour) {
        raster.shape(x, y, half, colour, (dx, dy) -> (Math.abs(dx) + Math.abs(dy) - half) * 0.707);
    }

    public static void cross(Raster raster, double x, double y, double half, int colour) {
        raster.line(x - half, y - half, x + half, y + half, 1.2, colour);
        raster.line(x - half, y + half, x + half, y - half, 1.2, colour);
    }

    public static void ring(Raster raster, double x, double y, double radius, int colour) {
        raster.shape(x, y, radius + 1, colour, (dx, dy) -> Math.abs(length(dx, dy) - radius) - 0.65);
    }

    /** A triangle that points along a unit direction. */
    public static void arrow(
            Raster raster, double x, double y, double size, double towardsX, double towardsY, int colour) {
        raster.shape(x, y, size * 1.2, colour, (dx, dy) -> {
            double ahead = dx * towardsX + dy * towardsY;
            double aside = Math.abs(dx * towardsY - dy * towardsX);
            return Math.max(-ahead - size * 0.7, (ahead - size) * 0.42 + aside * 0.91);
        });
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

    /** A is a square and B a disc, so that colour is never the only sign. */
    public static void sideMark(Raster raster, Side side, double x, double y, double half, int colour) {
        if (side == Side.A) {
            square(raster, x, y, half, colour);
        } else {
            disc(raster, x, y, half * 0.9, colour);
        }
    }
}
