package lerpscope.report;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import lerpscope.paint.raster.TextRasterizer;

/** Rasterises text with AWT, which needs no display. */
public final class AwtTextRasterizer implements TextRasterizer {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    @Override
    public TextMask mask(String text, double pixelSize, boolean bold) {
        Font font = new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) pixelSize);
        double advance = font.getStringBounds(text, SMOOTH).getWidth();
        int width = (int) Math.ceil(advance) + 2;
        int height = 2 * (int) Math.ceil(pixelSize * 0.8);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setFont(font);
        graphics.drawString(text, 0, (int) Math.round(height / 2.0 + pixelSize * 0.36));
        graphics.dispose();
        return new TextMask(
                (byte[]) image.getRaster().getDataElements(0, 0, width, height, null), width, height, advance);
    }
}
