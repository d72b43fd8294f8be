package lerpscope.paint.raster;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.util.function.IntFunction;
import lerpscope.recording.BinarySearch;

/** The fonts of the pictures. The logical font falls back to others for scripts that it lacks. */
public enum Face {
    SMALL(Font.PLAIN, 11),
    PLAIN(Font.PLAIN, 12),
    STRONG(Font.BOLD, 13);

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    private final int style;
    private final int size;

    Face(int style, int size) {
        this.style = style;
        this.size = size;
    }

    Font font() {
        return new Font(Font.SANS_SERIF, style, size);
    }

    public double width(String text) {
        return font().getStringBounds(text, SMOOTH).getWidth();
    }

    /** The text, or as much of its start as fits a width. */
    public String keepingStart(String text, double room) {
        return cut(text, room, kept -> text.substring(0, text.offsetByCodePoints(0, kept)) + "…");
    }

    /** The text, or as much of its end as fits a width: that is where paths and large numbers differ. */
    public String keepingEnd(String text, double room) {
        return cut(text, room, kept -> "…" + text.substring(text.offsetByCodePoints(text.length(), -kept)));
    }

    private String cut(String text, double room, IntFunction<String> keeping) {
        if (text.isEmpty() || width(text) <= room) {
            return text;
        }
        int tooMany =
                BinarySearch.first(text.codePointCount(0, text.length()), kept -> width(keeping.apply(kept)) > room);
        return keeping.apply(Math.max(0, tooMany - 1));
    }

    /** How far the baseline lies under the middle of a capital. */
    double baseline() {
        return size * 0.36;
    }

    /** The letters as a shape, centred on the origin. Unlike text, a shape can be scaled and lie between pixels. */
    public Shape outline(String text) {
        return font().createGlyphVector(SMOOTH, text).getOutline((float) -width(text) / 2, (float) baseline());
    }
}
