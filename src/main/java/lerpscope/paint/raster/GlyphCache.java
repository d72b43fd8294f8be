package lerpscope.paint.raster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays out text from cached masks. Each digit has its own mask, so that changing numbers need no new ones. */
public final class GlyphCache {
    public enum Face {
        SMALL(11, false),
        STRONG(13, true);

        private final double size;
        private final boolean bold;

        Face(double size, boolean bold) {
            this.size = size;
            this.bold = bold;
        }
    }

    private record Piece(String text, Face face, double scale) {}

    private static final int MOST_MASKS = 2000;

    private final TextRasterizer rasterizer;
    private final Map<Piece, TextRasterizer.TextMask> masks = new HashMap<>();

    public GlyphCache(TextRasterizer rasterizer) {
        this.rasterizer = rasterizer;
    }

    List<TextRasterizer.TextMask> set(String text, Face face, double scale) {
        if (masks.size() > MOST_MASKS) {
            masks.clear();
        }
        List<TextRasterizer.TextMask> line = new ArrayList<>();
        for (int start = 0, end = 1; end <= text.length(); end++) {
            if (end == text.length() || isDigit(text.charAt(start)) || isDigit(text.charAt(end))) {
                line.add(masks.computeIfAbsent(
                        new Piece(text.substring(start, end), face, scale),
                        piece -> rasterizer.mask(piece.text, face.size * scale, face.bold)));
                start = end;
            }
        }
        return line;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
