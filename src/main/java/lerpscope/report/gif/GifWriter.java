package lerpscope.report.gif;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;

/** A looping GIF. All pictures share one table of colours, since a table for each would flicker. */
public final class GifWriter implements AutoCloseable {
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
    private boolean first = true;

    public GifWriter(IndexColorModel colours) throws IOException {
        this.colours = colours;
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /** For pictures that are drawn in the theme's colours alone. */
    public static IndexColorModel themeColours() {
        int[] table = IntStream.range(0, INKS.length * SHADES)
                .map(index -> Raster.mix(Palette.INSET, INKS[index / SHADES], index % SHADES * 255 / (SHADES - 1)))
                .toArray();
        return new IndexColorModel(8, table.length, table, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    /** The table that ImageIO chooses for some pictures of one size. It offers that only by way of writing a GIF. */
    public static IndexColorModel coloursOf(List<Raster> pictures) throws IOException {
        int width = pictures.get(0).pixelWidth();
        int height = pictures.get(0).pixelHeight();
        BufferedImage all = new BufferedImage(width, height * pictures.size(), BufferedImage.TYPE_INT_RGB);
        for (int index = 0; index < pictures.size(); index++) {
            all.getRaster()
                    .setDataElements(
                            0,
                            index * height,
                            width,
                            height,
                            pictures.get(index).pixels());
        }
        ByteArrayOutputStream gif = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream written = new MemoryCacheImageOutputStream(gif)) {
            ImageIO.write(all, "gif", written);
        }
        return (IndexColorModel)
                ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif.toByteArray())))
                        .getColorModel();
    }

    public void add(Raster raster, int hundredths) throws IOException {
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
        writer.writeToSequence(new IIOImage(image, null, metadata(image, hundredths)), null);
        first = false;
    }

    private IIOMetadata metadata(BufferedImage image, int hundredths) throws IOException {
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
                        String.valueOf(hundredths))));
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

    public byte[] finish() throws IOException {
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
