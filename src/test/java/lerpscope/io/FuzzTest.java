package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.document.GameRecording;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.capture.CaptureReader;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.Recording;
import lerpscope.report.ReportReader;
import lerpscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded damage to good files: a reader either reads them or refuses them. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("lerpscope.fuzz", 400);
    private static final List<String> PIECES = List.of(
            ",",
            ";",
            "\"",
            "\n",
            "\r",
            "\t",
            "\0",
            "-",
            ".",
            "(",
            ")",
            "[",
            "]",
            "{",
            "=",
            "#",
            "e",
            "0",
            "한",
            "NaN",
            "inf",
            "1e308",
            "1e-320",
            "-9223372036854775808",
            "99999999999999999999",
            "2147483648",
            "1979-05-27",
            "\\u12");
    private static final Pattern NUMBER = Pattern.compile("[\\d.]+");

    @TempDir
    Path folder;

    @Test
    void recordings() throws IOException {
        String export = Files.readString(Path.of("fixtures/recordings/export-format-1.csv"));
        String vectors = "t;id;sim;position\n"
                + IntStream.range(0, 80)
                        .mapToObj(row -> "%s;a%d;(%d, 0.5);(%d.5, 0.5)\n"
                                .formatted((row - row % 2) / 32.0, row % 2, row / 6, row))
                        .collect(Collectors.joining());
        for (String text : List.of(export, vectors)) {
            fuzz("game.csv", text, file -> {
                RecordingReader.preview(file);
                Recording recording = RecordingReader.read(file, ImportOptions.NONE, Progress.NONE)
                        .recording();
                assertThat(recording.timeline().timeNanos()).isSorted();
                assertThat(recording.timeline().newestTick()).isSorted();
                recording
                        .tracks()
                        .forEach(track -> assertThat(track.actor().log().ticks())
                                .isSorted()
                                .doesNotHaveDuplicates());
                RecordingAnalyzer analyzer = RecordingAnalyzer.of(recording, Settings.DEFAULTS);
                Diagnosis.of(analyzer);
                GameRecording.of(
                        "game.csv",
                        new ImportedRecording(recording, List.of(), Set.of()),
                        ImportOptions.NONE,
                        OptionalDouble.empty());
            });
        }
    }

    @Test
    void captures() throws IOException {
        Consumer<Path> reader = file -> CaptureReader.read(file, Optional.empty());
        fuzz(
                "present.csv",
                "Application,ProcessID,CPUBusy,CPUWait\n" + "game.exe,7,15.25,1.5\ndwm.exe,1,4.5,NA\n".repeat(9),
                reader);
        fuzz(
                "mango.csv",
                "os,cpu\nLinux,x\nfps,frametime,elapsed\n62.5,16,16000000\n58.8,17,33000000\n50,20,53000000\n",
                reader);
        fuzz(
                "session.json",
                "{\"Runs\":[{\"CaptureData\":{\"MsBetweenPresents\":[16.5,17,8.25,9.5,10.5,11.5]}}]}",
                reader);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "teleport"})
    void setups(String scenario) throws IOException {
        String pacing = "\n[pacing]\nframe-ms = [16.5, 17]\n[[inputs]]\nat = 0.5\nkeys = []\n";
        fuzz(
                "setup.toml",
                Files.readString(Path.of("fixtures/scenarios", scenario + ".toml")) + pacing,
                SetupFile::read);
    }

    @Test
    void reports() throws IOException {
        byte[] zip = Files.readAllBytes(Path.of("fixtures/reports/game-format-1.zip"));
        Path file = folder.resolve("report.zip");
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            byte[] damaged = Arrays.copyOf(zip, seed % 10 == 0 ? 1 + random.nextInt(zip.length) : zip.length);
            // The entries that are read, and the zip's own directory, are at its end.
            int reach = Math.min(damaged.length, random.nextBoolean() ? 400 : 4000);
            damaged[damaged.length - 1 - random.nextInt(reach)] = (byte) random.nextInt();
            try {
                ReportReader.read(Files.write(file, damaged), Progress.NONE).document();
            } catch (UserError error) {
                assertThat(error.reason()).contains("report.zip");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    private void fuzz(String name, String text, Consumer<Path> reader) throws IOException {
        Path file = folder.resolve(name);
        reader.accept(Files.writeString(file, text));
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                reader.accept(Files.write(file, damaged(text, new Random(seed * 7919L))));
            } catch (UserError error) {
                assertThat(error.reason()).contains(name);
                refused++;
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError(name + " with seed " + seed, failure);
            }
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    private static byte[] damaged(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int blow = random.nextInt(3); blow >= 0 && !damaged.isEmpty(); blow--) {
            int at = random.nextInt(damaged.length());
            int until = Math.min(damaged.length(), at + random.nextInt(60));
            String piece = PIECES.get(random.nextInt(PIECES.size()));
            Matcher number = NUMBER.matcher(damaged);
            switch (random.nextInt(6)) {
                case 0 -> damaged.insert(at, piece);
                case 1 -> damaged.delete(at, until);
                case 2 -> damaged.insert(random.nextInt(damaged.length()), damaged.substring(at, until));
                case 3 -> damaged.setLength(at);
                default -> {
                    if (number.find(at)) {
                        damaged.replace(
                                number.start(), number.end(), random.nextBoolean() ? piece : "" + random.nextInt(99));
                    }
                }
            }
        }
        byte[] bytes = damaged.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > 0 && random.nextInt(8) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}
