package lerpscope.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import lerpscope.Call;
import lerpscope.analysis.Selection;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.OpenedDocument;
import lerpscope.document.RecordingPair;
import lerpscope.document.SideCache;
import lerpscope.document.Source;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.paint.raster.Palette;
import lerpscope.recording.Engine;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
                .containsExactlyInAnyOrder(
                        "report.md", "charts.png", "slow-motion.gif", "recording.csv", "setup.toml", "report.json");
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
    void theGifOfALongRangeSlowsAtTheWorstMomentAndRunsThroughTheRest() throws IOException {
        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        try (var stream = ImageIO.createImageInputStream(unpack(report("walk --fps 60 --seconds 8 --from 1 --to 7"))
                .resolve("slow-motion.gif")
                .toFile())) {
            gif.setInput(stream);

            // 90 slow pictures, every seventh of the other 271 frames, and the last.
            assertThat(gif.getNumImages(true)).isEqualTo(90 + 39 + 1);
        }
    }

    @Test
    void theCauseOrTheActorIsChosenOnTheCommandLine() throws IOException {
        String game = "fixtures/recordings/godot-platformer.csv";
        assertThat(ReportReader.read(report(game + " --cause stale-segment"), Progress.NONE)
                        .document()
                        .view()
                        .actor())
                .isEqualTo("slime");
        assertThat(ReportReader.read(report(game + " --actor slime"), Progress.NONE)
                        .document()
                        .view()
                        .actor())
                .isEqualTo("slime");

        Call absent = Call.line("report " + game + " --cause clock-drift --out", folder.resolve("none.zip"));
        assertThat(absent.status()).isEqualTo(2);
        assertThat(absent.err()).contains("clock-drift is not among the causes named here", "stale-segment");
    }

    @Test
    void whatTheRecorderCouldNotSeeIsReportedAndStillKnownOnReopening() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("fixtures/recordings/godot-platformer.csv"));
        Path game = Files.write(
                folder.resolve("game.csv"),
                IntStream.range(0, rows.size())
                        .mapToObj(row ->
                                rows.get(row) + "," + (row == 0 ? "not_recorded" : row == 1 ? "Level/*Sparks*" : ""))
                        .toList());

        Path zip = report("--title Sparks", game);

        assertThat(Files.readString(unpack(zip).resolve("report.md")))
                .contains("cannot see what moves in them: Level/\\*Sparks\\*");
        assertThat(ReportReader.read(zip, Progress.NONE)
                        .document()
                        .source()
                        .side(Side.A)
                        .notices())
                .anyMatch(notice -> notice.endsWith("Level/*Sparks*."));
    }

    @Test
    void twoRecordingsAreSortedIntoFixedAndNewAndReopenAsThatComparison() throws IOException {
        Path before = folder.resolve("private-old.csv");
        Path after = folder.resolve("private-new.csv");
        Call.line("run arena --seconds 8 --fps 30 --clock per-actor --interpolator always-shift --out", before);
        Call.line("run arena --seconds 6 --fps 50 --clock shared --interpolator early-return --out", after);

        Path zip = report("--build 2", before, after);

        Path files = unpack(zip);
        assertThat(files.toFile().list())
                .containsExactlyInAnyOrder(
                        "report.md",
                        "charts.png",
                        "slow-motion.gif",
                        "before.csv",
                        "after.csv",
                        "setup.toml",
                        "report.json");
        assertThat(Files.readString(files.resolve("report.md")))
                .startsWith("# Before and after: 1 fixed, 0 still there, 1 new")
                .containsSubsequence(
                        "## Fixed", "(`clock-reset`)", "## Still there", "None.", "## New", "(`stale-segment`)")
                .contains("lerpscope compare before.csv after.csv")
                .doesNotContain("private", "hold less", "holds less");
        JsonNode again = Call.line("compare --json", files.resolve("before.csv"), files.resolve("after.csv"))
                .json();
        assertThat(again.at("/fixed/0/id").asText()).isEqualTo("clock-reset");
        assertThat(again.at("/new/0/id").asText()).isEqualTo("stale-segment");
        Source opened = ReportReader.read(zip, Progress.NONE).document().source();
        assertThat(opened.name()).isEqualTo("before.csv | after.csv");
        assertThat(opened.offsetNanos(Side.B)).isZero();
    }

    @Test
    void aShiftedPairWithAnActorOnOneSideKeepsItsAlignment() throws IOException {
        Path before = folder.resolve("a.csv");
        Path after = folder.resolve("b.csv");
        Call.line("run walk --seconds 4 --fps 30 --out", before);
        Call.line("run stop --seconds 4 --fps 50 --interpolator early-return --out", after);
        Source pair = RecordingPair.of(game(before), game(after)).shifted(0.75);
        ComparisonSnapshot shown =
                ComparisonSnapshot.draw(new ComparisonSnapshot.Request(pair, true, "", 0), new SideCache());

        Report report =
                new ReportDraft(shown, Selection.ALL, InitialView.NONE, Engine.PLAIN).about(ReportSubject.WORST);
        Path zip = folder.resolve("pair.zip");
        AtomicFileWriter.write(zip, AtomicFileWriter.Existing.KEEP, report.zip(ReporterNotes.NOBODY, Progress.NONE));

        OpenedDocument opened = ReportReader.read(zip, Progress.NONE).document();
        assertThat(opened.view().actor()).isEqualTo("guard");
        assertThat(opened.source().offsetNanos(Side.B)).isEqualTo(750_000_000);
    }

    private static GameRecording game(Path file) {
        return GameRecording.of(
                "game.csv",
                RecordingReader.read(file, ImportOptions.NONE, Progress.NONE),
                ImportOptions.NONE,
                OptionalDouble.empty());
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
                .contains("슬라임\\<img\\>\\|\\[x\\](y)", "\\<b\\>", "\\# big", "\n- item", "recorded in a game")
                .doesNotContain("@all");
        assertThat(Files.readString(files.resolve("recording.csv"))).contains(",'=슬라임<img>");
        for (String name : List.of("report.md", "recording.csv", "setup.toml", "report.json")) {
            assertThat(Files.readString(files.resolve(name))).doesNotContain(folder.toString(), "private-name");
        }
        assertThat(ReportReader.read(zip, Progress.NONE).document().view().actor())
                .isEqualTo("=슬라임<img>|[x](y)");
    }

    @Test
    void anEntryThatUnpacksPastItsLimitIsRefused() throws IOException {
        Path bomb = folder.resolve("bomb.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
            zip.putNextEntry(new ZipEntry("setup.toml"));
            zip.write(new byte[Limits.SETUP_FILE_BYTES + 1]);
        }
        assertThatThrownBy(() -> ReportReader.read(bomb, Progress.NONE).document())
                .isInstanceOf(UserError.class)
                .hasMessageContaining("too many bytes in setup.toml");
    }

    @Test
    void aFlagThatARecordingHasNoUseForIsNamed() {
        Call call = Call.line(
                "report fixtures/recordings/export-format-1.csv --seconds 1 --tick-rate 20 --standing-limit 0.03 --clock per-actor --out",
                folder.resolve("flags.zip"));
        assertThat(call.err()).contains("change nothing here: --seconds.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aReportThatWasEditedInNotepadAndZippedAgainOpens(String encoding) throws IOException {
        Path files = unpack(Path.of("fixtures/reports/game-format-1.zip"));
        Path again = folder.resolve("again.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(again))) {
            for (String name : List.of("report.md", "recording.csv", "setup.toml")) {
                zip.putNextEntry(new ZipEntry("report/" + name));
                zip.write(("\uFEFF" + Files.readString(files.resolve(name)).replace("\n", "\r\n")).getBytes(encoding));
            }
        }
        assertThat(ReportReader.read(again, Progress.NONE).document().view().actor())
                .isEqualTo("guard");
        assertThat(ReportReader.read(again, Progress.NONE).details().notes().title())
                .isEqualTo("The guard shakes on the spot");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"arena --seconds 12 --fps 30 --clock per-actor", "fixtures/recordings/godot-platformer.csv"})
    void itLeadsWithWhatIsSeenAndItsFiguresAreThoseOfItsCommand(String source) throws IOException {
        Path files = unpack(report(source));
        String text = Files.readString(files.resolve("report.md"));
        JsonNode checked =
                Call.line("check --json", files.resolve("recording.csv")).json();
        String evidence = checked.at("/causes/0/evidence").asText();

        assertThat(text)
                .containsSubsequence(
                        "## " + evidence.substring(0, evidence.indexOf(". ")),
                        "(`" + checked.at("/causes/0/id").asText() + "`)",
                        "Fix: ",
                        "](charts.png)",
                        "](slow-motion.gif)",
                        "## Measures",
                        "| Stride CV | 0.10 | "
                                + Decimals.fixed(checked.get("stride_cv").asDouble(), 2),
                        "| Standing jitter | 0 | "
                                + checked.get("standing_jitter").asInt(),
                        "## Reproduce");
    }
}
