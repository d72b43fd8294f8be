package lerpscope.ui.widgets;

import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import lerpscope.paint.raster.TextRasterizer;

/** Rasterises text in the window's own font. */
final class FxTextRasterizer implements TextRasterizer {
    @Override
    public TextMask mask(String piece, double pixelSize, boolean bold) {
        Text text = new Text(piece);
        text.setFont(Font.font(EastAsianFont.familyFor(piece), bold ? FontWeight.BOLD : FontWeight.NORMAL, pixelSize));
        text.setFill(Color.WHITE);
        double advance = text.getLayoutBounds().getWidth();
        int width = (int) Math.ceil(advance) + 2;
        int height = 2 * (int) Math.ceil(pixelSize * 0.8);
        SnapshotParameters onBlack = new SnapshotParameters();
        onBlack.setFill(Color.BLACK);
        onBlack.setViewport(new Rectangle2D(0, -Math.round(height / 2.0 + pixelSize * 0.36), width, height));
        int[] pixels = new int[width * height];
        text.snapshot(onBlack, null)
                .getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        byte[] coverage = new byte[pixels.length];
        for (int index = 0; index < pixels.length; index++) {
            coverage[index] = (byte) (pixels[index] >> 8);
        }
        return new TextMask(coverage, width, height, advance);
    }
}
