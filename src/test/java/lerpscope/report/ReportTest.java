package lerpscope.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import lerpscope.Call;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.paint.raster.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @TempDir
    Path folder;

    private Path report(String command, Object... more) {
        Path zip = folder.resolve("report.zip");
        Call call = Call.line(
                "report --force " + command,
                Stream.concat(Stream.of(more), Stream.of("--out", zip)).toArray());
        assertThat(call.status()).as(call.err()).isZero();
        return zip;
    }

    private Path unpack(Path zip) throws IOException {
        Path unpacked = Files.createTempDirectory(folder, "unpacked");
        try (ZipFile file = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : file.stream().toList()) {
                Files.copy(file.getInputStream(entry), unpacked.resolve(entry.getName()));
            }
        }
        return unpacked;
    }

    @ParameterizedTest
    @CsvSource({
        "arena --seconds 10 --fps 30 --clock per-actor, fail",
        "stop --interpolator early-return, fail",
        "floors --epoch-reset off, fail",
        "hitstop --from 1.2 --to 2, pass"
    })
    void itsCommandsMakeItsCsvAgainAndGiveItsVerdict(String command, String verdict) throws IOException {
        Path files = unpack(report(command));
        assertThat(files.toFile().list())
                .containsExactlyInAnyOrder("report.md", "charts.png", "slow-motion.gif", "recording.csv", "setup.toml");
        String text = Files.readString(files.resolve("report.md"));
        assertThat(text).contains("Verdict: **" + verdict + "**");
        assertThat(Call.line("check --json", files.resolve("recording.csv"))
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);

        String run = text.lines()
                .filter(line -> line.startsWith("lerpscope run setup.toml "))
                .findFirst()
                .orElseThrow();
        Path again = folder.resolve("again.csv");
        Call.line(
                "run " + run.replace("lerpscope run setup.toml ", "").replace(" recording.csv", ""),
                again,
                files.resolve("setup.toml"));
        assertThat(again).hasSameBinaryContentAs(files.resolve("recording.csv"));
    }

    @Test
    void theGifHasOnePictureAFrameInTheWindowsColours() throws IOException {
        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        try (var stream = ImageIO.createImageInputStream(unpack(report("walk --fps 30 --from 1 --to 2"))
                .resolve("slow-motion.gif")
                .toFile())) {
            gif.setInput(stream);
            assertThat(gif.getNumImages(true)).isEqualTo(31);
            BufferedImage picture = gif.read(20);
            int[] colours = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
            assertThat(Arrays.stream(colours).distinct().toArray())
                    .contains(Palette.BACKGROUND, Palette.SIDE_A, Palette.SIDE_B);
        }
    }

    @Test
    void aCrowdAtAHighRateStaysUnder10Megabytes() throws IOException {
        assertThat(Files.size(report("horde --seconds 12 --fps 500 --clock per-actor --from 0 --to 12")))
                .isLessThan(10_000_000);
    }

    @Test
    void usersTextStaysTextAndNoPathGetsIn() throws IOException {
        Path export = folder.resolve("private-name.csv");
        Call.line("run walk --fps 30 --clock per-actor --out", export);
        Files.writeString(export, Files.readString(export).replace("monster-13", "=슬라임<img>|[x](y)"));
        Path zip = report("--title <b>@all</b> --description", "# big\n- item", export);
        Path files = unpack(zip);
        assertThat(Files.readString(files.resolve("report.md")))
                .contains("슬라임\\<img\\>\\|\\[x\\](y)", "\\<b\\>", "\\# big", "\\- item", "recorded in a game")
                .doesNotContain("@all");
        assertThat(Files.readString(files.resolve("recording.csv"))).contains(",'=슬라임<img>");
        for (String name : List.of("report.md", "recording.csv", "setup.toml")) {
            assertThat(Files.readString(files.resolve(name))).doesNotContain(folder.toString(), "private-name");
        }
        assertThat(ReportReader.read(zip, Progress.NONE).view().actor()).isEqualTo("=슬라임<img>|[x](y)");
    }

    @Test
    void anEntryThatUnpacksPastItsLimitIsRefused() throws IOException {
        Path bomb = folder.resolve("bomb.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
            zip.putNextEntry(new ZipEntry("setup.toml"));
            zip.write(new byte[Limits.SETUP_FILE_BYTES + 1]);
        }
        assertThatThrownBy(() -> ReportReader.read(bomb, Progress.NONE))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("too many bytes in setup.toml");
    }
}
