package lerpscope.paint.raster;

/** Turns text into an alpha mask. It is all that the window and the report must supply to be painted on. */
@FunctionalInterface
public interface TextRasterizer {
    /** A piece of text: a byte of coverage for each pixel, row by row, and how far the pen moves on. */
    record TextMask(byte[] coverage, int width, int height, double advance) {}

    TextMask mask(String text, double pixelSize, boolean bold);
}
