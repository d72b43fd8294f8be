package lerpscope.paint.raster;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * Opaque pixels that Java2D draws anti-aliased shapes into, at sub-pixel positions. It stands in for a JavaFX Canvas,
 * which reaches about half the frame rate under software rendering and cannot run without the toolkit.
 */
public final class Raster {
    private final int[] pixels;
    private final int pixelWidth;
    private final int pixelHeight;
    private final double scale;
    private final Graphics2D graphics;

    /** In real pixels. */
    private Rectangle clip;

    /** The size is in logical pixels, each of which is {@code scale} real ones wide. */
    public Raster(double width, double height, double scale) {
        pixelWidth = Math.max(1, (int) Math.round(width * scale));
        pixelHeight = Math.max(1, (int) Math.round(height * scale));
        this.scale = scale;
        BufferedImage image = new BufferedImage(pixelWidth, pixelHeight, BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        clip = new Rectangle(pixelWidth, pixelHeight);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        // Java2D would otherwise move strokes to whole pixels, which is a jitter of its own.
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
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
        int left = Math.max(0, snap(box.left()));
        int top = Math.max(0, snap(box.top()));
        clip = new Rectangle(
                left,
                top,
                Math.max(0, Math.min(pixelWidth, snap(box.right())) - left),
                Math.max(0, Math.min(pixelHeight, snap(box.bottom())) - top));
        graphics.setTransform(new AffineTransform());
        graphics.setClip(clip);
        graphics.scale(scale, scale);
    }

    /** A raster of the same size with the same picture. */
    public Raster copy() {
        Raster copy = new Raster(pixelWidth / scale, pixelHeight / scale, scale);
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the picture of another raster. False, with nothing done, where their sizes differ. */
    public boolean copyFrom(Raster other) {
        boolean fits = other.pixelWidth == pixelWidth && other.pixelHeight == pixelHeight && other.scale == scale;
        if (fits) {
            System.arraycopy(other.pixels, 0, pixels, 0, pixels.length);
        }
        return fits;
    }

    public void unclip() {
        clip(bounds());
    }

    private int snap(double logical) {
        return (int) Math.floor(logical * scale + 0.5);
    }

    /**
     * On whole pixels, and at least one of them each way: for backgrounds, rules and bars. It writes the pixels itself,
     * since a dense chart is thousands of these.
     */
    public void fill(Box box, int colour) {
        int left = snap(box.left());
        int top = snap(box.top());
        int right = Math.min(clip.x + clip.width, Math.max(left + 1, snap(box.right())));
        int bottom = Math.min(clip.y + clip.height, Math.max(top + 1, snap(box.bottom())));
        left = Math.max(left, clip.x);
        int opacity = colour >>> 24;
        for (int y = Math.max(top, clip.y); y < bottom && left < right; y++) {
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

    /** A disc. Trails and crowds are thousands of small ones, which take Java2D twice as long. */
    public void disc(double x, double y, double radius, int colour) {
        double centreX = x * scale;
        // Pixels whose middles are within the inner distance are wholly covered, and those beyond the outer not at all.
        double inner = Math.max(0, radius * scale - 0.5);
        double outer = radius * scale + 0.5;
        int bottom = (int) Math.min(clip.y + clip.height, y * scale + outer + 1);
        for (int row = (int) Math.max(clip.y, y * scale - outer); row < bottom; row++) {
            double down = row + 0.5 - y * scale;
            double reach = Math.sqrt(Math.max(0, outer * outer - down * down));
            double solid = Math.sqrt(Math.max(0, inner * inner - down * down));
            int right = (int) Math.min(clip.x + clip.width, centreX + reach + 1);
            int solidRight = (int) Math.min(right, centreX + solid);
            for (int column = (int) Math.max(clip.x, centreX - reach); column < right; column++) {
                int index = row * pixelWidth + column;
                if (colour >>> 24 == 255 && column >= centreX - solid && column < solidRight) {
                    Arrays.fill(pixels, index, row * pixelWidth + solidRight, colour);
                    column = solidRight - 1;
                } else {
                    double across = column + 0.5 - centreX;
                    double coverage = Math.max(0, Math.min(1, outer - Math.sqrt(across * across + down * down)));
                    pixels[index] = mix(pixels[index], colour, (int) ((colour >>> 24) * coverage));
                }
            }
        }
    }

    public void fill(Shape shape, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(shape);
    }

    /** With round ends and corners. */
    public void stroke(Shape shape, double width, int colour) {
        draw(shape, new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND), colour);
    }

    /** With square ends, for which Java2D has a fast path. */
    public void line(double fromX, double fromY, double toX, double toY, double width, int colour) {
        draw(
                new Line2D.Double(fromX, fromY, toX, toY),
                new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL),
                colour);
    }

    private void draw(Shape shape, BasicStroke stroke, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(stroke);
        graphics.draw(shape);
    }

    /** Paints shapes and lines about another origin, turned and magnified. Boxes, dots, clips and text do not follow. */
    public void transformed(double x, double y, double radians, double magnification, Runnable painter) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        graphics.rotate(radians);
        graphics.scale(magnification, magnification);
        painter.run();
        graphics.setTransform(before);
    }

    /** Writes text centred on {@code y}. It starts at {@code x} for an anchor of 0, and ends there for 1. */
    public void text(String text, double x, double y, double anchor, Face face, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setFont(face.font());
        graphics.drawString(text, (float) (snap(anchor == 0 ? x : x - anchor * face.width(text)) / scale), (float)
                ((snap(y) + snap(face.baseline())) / scale));
    }

    /** One colour over another, at an opacity out of 255. Red and blue share a multiplication. */
    public static int mix(int under, int over, int opacity) {
        int weight = opacity + (opacity >> 7);
        int redBlue = ((over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight)) >>> 8 & 0xFF00FF;
        int green = ((over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight)) >>> 8 & 0xFF00;
        return 0xFF000000 | redBlue | green;
    }
}
