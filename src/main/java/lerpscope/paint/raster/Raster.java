package lerpscope.paint.raster;

import java.util.Arrays;

/**
 * Opaque pixels with anti-aliased shapes at sub-pixel positions. It stands in for a JavaFX Canvas, which reaches about
 * half the frame rate under software rendering and cannot run without the toolkit.
 */
public final class Raster {
    /** The distance from an offset to a shape's edge, negative inside. */
    @FunctionalInterface
    public interface Outline {
        double distance(double x, double y);
    }

    private final int[] pixels;
    private final int pixelWidth;
    private final int pixelHeight;
    private final double scale;
    private final GlyphCache glyphs;
    private int clipLeft;
    private int clipTop;
    private int clipRight;
    private int clipBottom;

    /** The size is in logical pixels, each of which is {@code scale} real ones wide. */
    public Raster(double width, double height, double scale, GlyphCache glyphs) {
        pixelWidth = Math.max(1, (int) Math.round(width * scale));
        pixelHeight = Math.max(1, (int) Math.round(height * scale));
        pixels = new int[pixelWidth * pixelHeight];
        this.scale = scale;
        this.glyphs = glyphs;
        unclip();
    }

    public int[] pixels() {
        return pixels;
    }

    public int pixelWidth() {
        return pixelWidth;
    }

    public int pixelHeight() {
        return pixelHeight;
    }

    public double scale() {
        return scale;
    }

    public Box bounds() {
        return new Box(0, 0, pixelWidth / scale, pixelHeight / scale);
    }

    public void clip(Box box) {
        clipLeft = Math.max(0, snap(box.left()));
        clipTop = Math.max(0, snap(box.top()));
        clipRight = Math.min(pixelWidth, snap(box.right()));
        clipBottom = Math.min(pixelHeight, snap(box.bottom()));
    }

    public void unclip() {
        clip(bounds());
    }

    private int snap(double logical) {
        return (int) Math.floor(logical * scale + 0.5);
    }

    /** On whole pixels, and at least one of them each way: for backgrounds, rules and bars. */
    public void fill(Box box, int colour) {
        int left = snap(box.left());
        int top = snap(box.top());
        int right = Math.min(clipRight, Math.max(left + 1, snap(box.right())));
        int bottom = Math.min(clipBottom, Math.max(top + 1, snap(box.bottom())));
        left = Math.max(left, clipLeft);
        int opacity = colour >>> 24;
        for (int y = Math.max(top, clipTop); y < bottom && left < right; y++) {
            int row = y * pixelWidth;
            if (opacity == 255) {
                Arrays.fill(pixels, row + left, row + right, colour);
            } else {
                for (int index = row + left; index < row + right; index++) {
                    pixels[index] = mix(pixels[index], colour, opacity);
                }
            }
        }
    }

    /** Fills a shape that lies within {@code reach} of its centre. */
    public void shape(double centreX, double centreY, double reach, int colour, Outline outline) {
        int right = (int) Math.min(clipRight, (centreX + reach) * scale + 2);
        int bottom = (int) Math.min(clipBottom, (centreY + reach) * scale + 2);
        int left = (int) Math.max(clipLeft, (centreX - reach) * scale - 1);
        double unit = 1 / scale;
        for (int y = (int) Math.max(clipTop, (centreY - reach) * scale - 1); y < bottom; y++) {
            double offsetY = (y + 0.5) * unit - centreY;
            for (int x = left; x < right; x++) {
                cover(x, y, colour, 0.5 - outline.distance((x + 0.5) * unit - centreX, offsetY) * scale);
            }
        }
    }

    public void line(double fromX, double fromY, double toX, double toY, double width, int colour) {
        boolean steep = Math.abs(toY - fromY) > Math.abs(toX - fromX);
        double startAlong = (steep ? fromY : fromX) * scale;
        double endAlong = (steep ? toY : toX) * scale;
        double startAcross = (steep ? fromX : fromY) * scale;
        double slope = ((steep ? toX : toY) * scale - startAcross) / (endAlong - startAlong);
        double half = width * scale / 2 * Math.sqrt(1 + slope * slope);
        int first = (int) Math.max(steep ? clipTop : clipLeft, Math.min(startAlong, endAlong) + 0.5);
        int last = (int) Math.min(steep ? clipBottom : clipRight, Math.max(startAlong, endAlong) + 0.5);
        for (int along = first; along < last; along++) {
            double middle = startAcross + (along + 0.5 - startAlong) * slope;
            int end = (int) Math.min(steep ? clipRight : clipBottom, middle + half + 1);
            for (int across = (int) Math.max(steep ? clipLeft : clipTop, middle - half); across < end; across++) {
                cover(
                        steep ? across : along,
                        steep ? along : across,
                        colour,
                        half + 0.5 - Math.abs(across + 0.5 - middle));
            }
        }
    }

    /** Writes text centred on {@code y}. It starts at {@code x} for an anchor of 0, and ends there for 1. */
    public void text(String text, double x, double y, double anchor, GlyphCache.Face face, int colour) {
        double pen = (x - (anchor == 0 ? 0 : anchor * textWidth(text, face))) * scale;
        for (TextRasterizer.TextMask mask : glyphs.set(text, face, scale)) {
            int left = (int) Math.round(pen);
            int top = snap(y) - mask.height() / 2;
            for (int row = Math.max(0, clipTop - top); row < Math.min(mask.height(), clipBottom - top); row++) {
                for (int column = Math.max(0, clipLeft - left);
                        column < Math.min(mask.width(), clipRight - left);
                        column++) {
                    cover(
                            left + column,
                            top + row,
                            colour,
                            (mask.coverage()[row * mask.width() + column] & 255) * (1 / 255.0));
                }
            }
            pen += mask.advance();
        }
    }

    public double textWidth(String text, GlyphCache.Face face) {
        double width = 0;
        for (TextRasterizer.TextMask mask : glyphs.set(text, face, scale)) {
            width += mask.advance();
        }
        return width / scale;
    }

    private void cover(int x, int y, int colour, double coverage) {
        if (coverage > 0) {
            int index = y * pixelWidth + x;
            pixels[index] =
                    mix(pixels[index], colour, coverage >= 1 ? colour >>> 24 : (int) ((colour >>> 24) * coverage));
        }
    }

    /** One colour over another, at an opacity out of 255. Red and blue share a multiplication. */
    public static int mix(int under, int over, int opacity) {
        int weight = opacity + (opacity >> 7);
        int redBlue = ((over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight)) >>> 8 & 0xFF00FF;
        int green = ((over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight)) >>> 8 & 0xFF00;
        return 0xFF000000 | redBlue | green;
    }
}
