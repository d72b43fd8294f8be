package lerpscope.paint.game;

import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.Vec;

/** Flagstones, which show how the camera moves. Their joints lie between pixels, so they add no jitter of their own. */
final class FloorPainter {
    private static final double TILE_UNITS = 1.5;
    private static final double SMALLEST_TILE_PIXELS = 16;
    private static final int[] STONES = {0xFF1E242E, 0xFF222934, 0xFF20262F, 0xFF252C38};
    private static final int JOINT = 0xFF12161D;
    private static final int PEBBLE = 0xFF303947;

    private final Raster raster;
    private final Box box;
    private final double tile;
    private final Vec origin;
    private final Vec across;
    private final Vec down;

    private FloorPainter(Raster raster, GameView view) {
        this.raster = raster;
        box = view.box();
        double pixels = TILE_UNITS * view.scale();
        tile = pixels * Math.pow(2, Math.max(0, Math.ceil(Math.log(SMALLEST_TILE_PIXELS / pixels) / Math.log(2))));
        origin = view.screenFromWorld(Vec.ZERO);
        Vec right = view.camera().right();
        across = new Vec(right.x(), -right.y());
        down = new Vec(right.y(), right.x());
    }

    static void paint(Raster raster, GameView view) {
        new FloorPainter(raster, view).paintAll();
    }

    private void paintAll() {
        Vec middle = new Vec(box.centreX(), box.centreY()).minus(origin);
        double left = Math.floor((middle.dot(across) - reachAlong(across)) / tile);
        double top = Math.floor((middle.dot(down) - reachAlong(down)) / tile);
        int columns = (int) (2 * reachAlong(across) / tile) + 2;
        int rows = (int) (2 * reachAlong(down) / tile) + 2;
        if (isTurned()) {
            raster.fill(box, STONES[0]);
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                paintTile(left + column, top + row);
            }
        }
        for (int column = 0; column <= columns; column++) {
            paintJoint(at(left + column, top), at(left + column, top + rows));
        }
        for (int row = 0; row <= rows; row++) {
            paintJoint(at(left, top + row), at(left + columns, top + row));
        }
    }

    /** How far the box's corners lie from its middle along a direction. */
    private double reachAlong(Vec direction) {
        return (Math.abs(direction.x()) * box.width() + Math.abs(direction.y()) * box.height()) / 2;
    }

    private boolean isTurned() {
        return across.x() != 1;
    }

    private Vec at(double column, double row) {
        return origin.plus(across.times(column * tile)).plus(down.times(row * tile));
    }

    private void paintTile(double column, double row) {
        // The same tile always gets the same stone and pebbles.
        long hash =
                (((Math.round(column) * 73_856_093L) ^ (Math.round(row) * 19_349_663L)) * 0x9E3779B97F4A7C15L) >>> 32;
        int stone = STONES[Math.floorMod((long) (column + row), 2) + (int) (hash & 2)];
        Vec corner = at(column, row);
        if (!isTurned()) {
            raster.fill(new Box(corner.x(), corner.y(), tile, tile), stone);
        } else if (stone != STONES[0]) {
            Vec from = at(column, row + 0.5);
            Vec to = at(column + 1, row + 0.5);
            raster.line(from.x(), from.y(), to.x(), to.y(), tile, stone);
        }
        if (((hash >> 2) & 3) == 0) {
            Vec pebble = at(column + 0.2 + ((hash >> 4) & 15) / 28.0, row + 0.2 + ((hash >> 8) & 15) / 28.0);
            raster.disc(pebble.x(), pebble.y(), tile / 30, PEBBLE);
            Vec beside = pebble.plus(across.times(tile / 11)).plus(down.times(tile / 20));
            raster.disc(beside.x(), beside.y(), tile / 50, PEBBLE);
        }
    }

    private void paintJoint(Vec from, Vec to) {
        raster.line(from.x(), from.y(), to.x(), to.y(), 2, JOINT);
    }
}
