package lerpscope.report;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;

/** A looping GIF. All pictures share one table of the theme's colours, since a table for each would flicker. */
final class GifWriter implements AutoCloseable {
    private static final int[] INKS = {
        Palette.BACKGROUND,
        Palette.PANEL,
        Palette.GRID,
        Palette.BORDER,
        Palette.TEXT,
        Palette.MUTED,
        Palette.SIDE_A,
        Palette.SIDE_B,
        Palette.PLAYER,
        Palette.MONSTER
    };

    /** The steps from the background to each ink, which anti-aliasing needs. */
    private static final int SHADES = 24;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final IndexColorModel colours;
    private final Map<Integer, Byte> indexOfColour = new HashMap<>();
    private final int hundredthsAFrame;
    private boolean first = true;

    GifWriter(int hundredthsAFrame) throws IOException {
        this.hundredthsAFrame = hundredthsAFrame;
        int[] table = IntStream.range(0, INKS.length * SHADES)
                .map(index -> Raster.mix(Palette.INSET, INKS[index / SHADES], index % SHADES * 255 / (SHADES - 1)))
                .toArray();
        colours = new IndexColorModel(8, table.length, table, 0, false, -1, DataBuffer.TYPE_BYTE);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(Raster raster) throws IOException {
        int[] pixels = raster.pixels();
        byte[] indices = new byte[pixels.length];
        for (int index = 0; index < pixels.length; index++) {
            indices[index] = index > 0 && pixels[index] == pixels[index - 1]
                    ? indices[index - 1]
                    : indexOfColour.computeIfAbsent(
                            pixels[index], colour -> ((byte[]) colours.getDataElements(colour, null))[0]);
        }
        BufferedImage image =
                new BufferedImage(raster.pixelWidth(), raster.pixelHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), indices);
        writer.writeToSequence(new IIOImage(image, null, metadata(image)), null);
        first = false;
    }

    private IIOMetadata metadata(BufferedImage image) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        String.valueOf(hundredthsAFrame))));
        if (first) {
            IIOMetadataNode loopForEver =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loopForEver.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loopForEver);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    byte[] finish() throws IOException {
        writer.endWriteSequence();
        stream.flush();
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        stream.close();
    }
}
