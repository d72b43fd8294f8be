package lerpscope.paint.world;

import java.util.ArrayList;
import java.util.List;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.Vec;

/** Writes the captions and names of a picture so that none overlaps another or is cut by the edge. The first wins. */
public final class Labels {
    private static final double HEIGHT = 14;
    private static final double MARGIN = 8;
    private static final double WIDEST_NAME = 150;

    private final Raster raster;
    private final Box picture;
    private final List<Box> taken = new ArrayList<>();

    public Labels(Raster raster, Box picture) {
        this.raster = raster;
        this.picture = picture;
    }

    /** The last part of a path. */
    public static String shortName(String name) {
        return Face.SMALL.keepingEnd(name.substring(name.lastIndexOf('/', name.length() - 2) + 1), WIDEST_NAME);
    }

    public void keepClear(Box box) {
        taken.add(box);
    }

    /** No later name is written over this actor. */
    public void keepClear(Vec actor, double radius) {
        keepClear(new Box(actor.x(), actor.y(), 0, 0).inset(-radius));
    }

    /** At the top left for an anchor of 0, and the top right for 1; on a second line where the first is taken. */
    public void corner(String text, double anchor, int colour) {
        double width = Face.SMALL.width(text);
        double left = picture.left() + MARGIN + anchor * (picture.width() - 2 * MARGIN - width);
        if (!text.isEmpty() && !write(text, left, picture.top() + 12, width, colour)) {
            write(text, left, picture.top() + 13 + HEIGHT, width, colour);
        }
    }

    /** So far below an actor, or else as far on its other side. It is left out where neither has room. */
    public void name(String name, Vec actor, double below, int colour) {
        if (picture.contains(actor.x(), actor.y())) {
            String text = shortName(name);
            double width = Face.SMALL.width(text);
            double left = Math.max(picture.left() + 3, Math.min(picture.right() - width - 3, actor.x() - width / 2));
            if (!write(text, left, actor.y() + below, width, colour)) {
                write(text, left, actor.y() - below, width, colour);
            }
        }
    }

    private boolean write(String text, double left, double y, double width, int colour) {
        Box box = new Box(left - 2, y - HEIGHT / 2, width + 4, HEIGHT);
        boolean free = box.top() >= picture.top()
                && box.bottom() <= picture.bottom()
                && taken.stream().noneMatch(box::overlaps);
        if (free) {
            taken.add(box);
            raster.text(text, left, y, 0, Face.SMALL, colour);
        }
        return free;
    }
}
