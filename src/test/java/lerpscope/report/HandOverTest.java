package lerpscope.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import lerpscope.Call;
import lerpscope.Run;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCache;
import lerpscope.document.SimulatedSource;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.FrameTimeline;
import lerpscope.report.gif.GifTiming;
import lerpscope.report.handover.HandOver;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandOverTest {
    private record Shown(int[] pixels, int hundredths) {}

    @TempDir
    Path folder;

    private static List<Shown> read(Path gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        List<Shown> pictures = new ArrayList<>();
        try (ImageInputStream stream = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(stream);
            for (int index = 0; index < reader.getNumImages(true); index++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                BufferedImage image = reader.read(index);
                // The orbs, at the bottom, go on in a freeze.
                int[] aboveOrbs = image.getRGB(0, 0, image.getWidth(), 280, null, 0, image.getWidth());
                pictures.add(new Shown(aboveOrbs, Integer.parseInt(control.getAttribute("delayTime"))));
            }
        }
        return pictures;
    }

    private static HandOver handOver(String command, TimeSpan loop, LengthUnit unit) {
        ComparisonSnapshot snapshot = ComparisonSnapshot.draw(
                new ComparisonSnapshot.Request(
                        new SimulatedSource(Run.of(command).setup()), false, "", 0),
                new SideCache());
        return new HandOver(snapshot, List.of(Side.A), loop, unit);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 24, 30, 50, 60, 75, 144, 240, 500})
    void twoSecondsOfFramesLastTwoSecondsAndNoBrowserSlowsThem(int fps) {
        FrameTimeline timeline =
                Run.of("walk --seconds 3 --fps " + fps).recording().timeline();
        List<GifTiming.Picture> pictures = GifTiming.atRealSpeed(timeline, 7, 7 + 2 * fps - 1);
        assertThat(pictures.stream().mapToInt(GifTiming.Picture::hundredths).sum())
                .isEqualTo(200);
        assertThat(pictures).allMatch(picture -> picture.hundredths() >= 2);
        assertThat(pictures.size()).isGreaterThanOrEqualTo(2 * Math.min(fps, 37));
    }

    /** 0.4 s before the hit, its own frame, a freeze of 0.2 s and 0.6 s after it. */
    @Test
    void theGifLastsAsLongAsTheLoopAndIsStillForAsLongAsTheFreeze() throws IOException {
        Path gif = folder.resolve("heavy.gif");
        Call call = Call.line("hand-over fight --hit heavy --fps 50 --hitstop-heavy-ms 12f --out", gif);
        assertThat(call.status()).isZero();
        List<Shown> pictures = read(gif);
        assertThat(pictures.stream().mapToInt(Shown::hundredths).sum()).isEqualTo(122);
        int[] hit = pictures.get(20).pixels();
        assertThat(pictures.stream()
                        .filter(picture -> Arrays.equals(picture.pixels(), hit))
                        .mapToInt(Shown::hundredths)
                        .sum())
                .isEqualTo(22);
        assertThat(Files.readString(folder.resolve("heavy.txt")))
                .containsPattern("Light hit +100 ms +6 frames")
                .containsPattern("Heavy hit +200 ms +12 frames")
                .contains("Mode: picture. The whole picture freezes");
    }

    @Test
    void valuesThatAreThereAlreadyAreKept() throws IOException {
        Path notes = Files.writeString(folder.resolve("hit.txt"), "mine");
        Call call = Call.line("hand-over fight --out", folder.resolve("hit.gif"));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("hit.txt");
        assertThat(notes).hasContent("mine");
        assertThat(folder.resolve("hit.gif")).doesNotExist();
    }

    @Test
    void aScenarioWithoutSuchAHitIsRefused() {
        Call call = Call.line("hand-over hitstop --hit kill --out", folder.resolve("hit.gif"));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("There is no kill in hitstop");
    }

    @Test
    void lengthsAreInTheDesignersPixelsAndAShortFrameIsNotRoundedUp() {
        String flags = "teleport --hitstop-ms 233 --victim-shake 0.125 --teleport-threshold 5";
        assertThat(handOver(flags, new TimeSpan(0, 1), LengthUnit.pixels(64)).values())
                .containsPattern("Light hit +233 ms +13.9 frames")
                .containsPattern("Victim shakes +8 px")
                .contains("more than 320 px a tick");
    }

    @Test
    void aLoopThatIsTooLongIsRefusedBeforeAnythingIsDrawn() {
        assertThatThrownBy(() -> handOver("walk --seconds 30 --fps 30", new TimeSpan(0, 25), LengthUnit.UNITS))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("up to 20 seconds");
    }

    @Test
    void theBlinksAndDashesAreListedWithTheSafeThresholds() {
        String flags = "teleport --teleport-threshold 5";
        assertThat(handOver(flags, new TimeSpan(0, 1), LengthUnit.UNITS).values())
                .contains("player's blink: 16 units")
                .contains("player's dash: 27 units in 150 ms, which is 3 ticks at 9 units a tick")
                .contains("No threshold is safe");
        assertThat(handOver(flags + " --tick-rate 60", new TimeSpan(0, 1), LengthUnit.UNITS)
                        .values())
                .contains("9 ticks at 3 units a tick")
                .contains("Safe thresholds at this tick rate: 4.67 to under 8 units a tick.\n");
    }
}
