package lerpscope.paint.game;

import java.util.List;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.settings.Decimals;

/** The player's health and mana, in the lower corners of a view. */
public final class OrbPainter {
    private static final double MARGIN = 9;

    private OrbPainter() {}

    /** The values are out of 100. */
    public static void paint(Raster raster, Box box, double radius, double health, double mana) {
        double y = box.bottom() - MARGIN - radius;
        orb(raster, box.left() + MARGIN + radius, y, radius, health, Palette.HEALTH);
        orb(raster, box.right() - MARGIN - radius, y, radius, mana, Palette.MANA);
    }

    /** The parts of a view that the orbs hide. */
    public static List<Box> covered(Box box, double radius) {
        double top = box.bottom() - MARGIN - 2 * radius;
        return List.of(
                new Box(box.left() + MARGIN, top, 2 * radius, 2 * radius),
                new Box(box.right() - MARGIN - 2 * radius, top, 2 * radius, 2 * radius));
    }

    private static void orb(Raster raster, double x, double y, double radius, double value, int colour) {
        raster.disc(x, y, radius + 1, Palette.BORDER);
        raster.disc(x, y, radius - 0.5, Palette.PANEL);
        double depth = 2 * radius * value / 100;
        raster.clip(new Box(x - radius, y + radius - depth, 2 * radius, depth));
        raster.disc(x, y, radius - 0.5, colour);
        raster.unclip();
        raster.text(Decimals.upTo(value, 1), x, y, 0.5, radius > 20 ? Face.STRONG : Face.SMALL, Palette.TEXT);
    }
}
