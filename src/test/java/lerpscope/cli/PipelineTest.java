package lerpscope.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import lerpscope.io.BundledResources;
import lerpscope.io.InputFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Standard input and output, and gzip. */
class PipelineTest {
    private final InputStream realInput = System.in;

    @TempDir
    Path folder;

    private Path recording;

    @BeforeEach
    void record() {
        recording = folder.resolve("walk.csv");
        assertThat(Call.line("run walk --seconds 3 --clock per-actor --out", recording)
                        .status())
                .isZero();
    }

    @AfterEach
    void restoreInput() {
        System.setIn(realInput);
    }

    @Test
    void aRecordingGivesOneResultHoweverItComes() throws IOException {
        Call plain = Call.line("check --json", recording);
        byte[] bytes = Files.readAllBytes(recording);
        assertThat(plain.json().has("verdict")).isTrue();
        assertThat(Call.line("check --json", Files.write(folder.resolve("walk.csv.gz"), gzip(bytes))))
                .isEqualTo(plain);
        assertThat(piped(bytes, "check --json -")).isEqualTo(plain);
        assertThat(piped(gzip(bytes), "check --json -")).isEqualTo(plain);

        // Two gzip files joined, the second of which is not ready when the first ends.
        System.setIn(new SequenceInputStream(
                new ByteArrayInputStream(gzip(Arrays.copyOf(bytes, 5000))),
                new ByteArrayInputStream(gzip(Arrays.copyOfRange(bytes, 5000, bytes.length)))));
        assertThat(Call.line("check --json -")).isEqualTo(plain);
    }

    @Test
    void eitherSideOfAComparisonMayBePipedButTheWindowSaysThatItCannot() throws IOException {
        assertThat(piped(Files.readAllBytes(recording), "compare -", recording).status())
                .isEqualTo(ExitStatus.CHECK_FAILED);
        assertThat(Call.line("compare - -").err()).contains("only once");
        assertThat(Call.line("-").err()).contains("cannot open a pipe");
    }

    @Test
    void setUpsAndCapturesComeThroughAPipeToo() throws IOException {
        Call setup = piped(gzip(BundledResources.text("scenarios/walk.toml").getBytes(UTF_8)), "run - --out -");
        assertThat(setup.err()).isEqualTo(Call.line("run walk --out -").err()).startsWith("Wrote");
        for (String capture :
                new String[] {"FrameTime\n20\n20\n", "{\"Runs\":[{\"CaptureData\":{\"MsBetweenPresents\":[20,20]}}]}"
                }) {
            Call paced = piped(capture.getBytes(UTF_8), "run walk --seconds 2 --pacing - --out -");
            assertThat(paced.err()).containsPattern("\\(10[01] frames\\)");
        }
        assertThat(piped(new byte[0], "run - --pacing - --out -").err()).contains("only once");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "EUC-KR"})
    void aNameThatFirstAppearsLateIsDecoded(String encoding) throws IOException {
        String text = "1,2,3\n".repeat(400_000) + "안녕하세요 주인공이 성 안으로 들어갑니다\n".repeat(20);
        System.setIn(new ByteArrayInputStream(gzip(text.getBytes(Charset.forName(encoding)))));
        String read = InputFile.read(Path.of("-"), input -> input.wholeText(1 << 24, "bytes"));
        assertThat(read.equals(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 100, -4})
    void aGzipFileThatIsCutOffIsRefused(int end) throws IOException {
        byte[] whole = gzip(Files.readAllBytes(recording));
        Call call = piped(Arrays.copyOf(whole, Math.floorMod(end, whole.length)), "check -");
        assertThat(call.err()).contains("standard input", "gzip data is cut off");
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "check - | 'time,x,y\n0,1,2\n' | over the limit",
                "run - --out - | name | too many bytes in a set-up file",
                "run walk --pacing - --out - | { | too many bytes in a JSON capture"
            })
    void tenGigabytesOfGzipAreReadOnlyUpToTheLimit(String command, String start, String message) throws IOException {
        byte[] more = gzip("1".repeat(1 << 20).getBytes(UTF_8));
        List<InputStream> parts = Stream.iterate(gzip(start.getBytes(UTF_8)), part -> more)
                .limit(10_000)
                .<InputStream>map(ByteArrayInputStream::new)
                .toList();
        System.setIn(new SequenceInputStream(Collections.enumeration(parts)));
        assertThat(Call.line(command).err()).contains(message);
        assertThat(parts.get(200).available()).as("bytes left unread").isEqualTo(more.length);
    }

    @Test
    void standardOutputGetsTheFilesBytesAndNothingElse() throws IOException {
        assertThat(Call.line("run walk --seconds 3 --clock per-actor --out -").out())
                .isEqualTo(Files.readString(recording));
        Path replayed = folder.resolve("replayed.csv.gz");
        Call.line("replay", recording, "--out", replayed);
        Call replay = Call.line("replay", recording, "--out", "-");
        try (InputStream unpacked = new GZIPInputStream(Files.newInputStream(replayed))) {
            assertThat(replay.out()).isEqualTo(new String(unpacked.readAllBytes(), UTF_8));
        }
        assertThat(replay.err()).contains("to standard output", "Drawn at a delay");
        assertThat(Path.of("-")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "report walk --seconds 1, (?s)PK.*PK\\x05\\x06.{18}",
        "hand-over hitstop, (?s)GIF89a.*;",
        "recorder unity, (?s).*class LerpscopeRecorder.*\\n"
    })
    void everyOtherOutputGoesThereAlone(String command, String pattern) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Call.into(out, (Object[]) (command + " --out -").split(" ")).status())
                .isZero();
        assertThat(out.toString(ISO_8859_1).matches(pattern)).isTrue();
        assertThat(out.toString(ISO_8859_1)).doesNotContain("Wrote ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check --json -", "check -", "replay - --out -", "recorder godot --out -", "--help"})
    void outputThatCannotBeWrittenIsAFailure(String command) throws IOException {
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(recording)));
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                write(0);
            }
        };
        Call call = Call.into(full, (Object[]) command.split(" "));
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(call.err())
                .contains("Cannot write standard output: No space left")
                .containsOnlyOnce("lerpscope: ");
    }

    private static Call piped(byte[] input, String command, Object... more) {
        System.setIn(new ByteArrayInputStream(input));
        return Call.line(command, more);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream packing = new GZIPOutputStream(packed)) {
            packing.write(bytes);
        }
        return packed.toByteArray();
    }

    @Test
    void aFailureOfJavaItselfIsNotTakenForAFailedCheck() {
        StringWriter err = new StringWriter();
        int status = Cli.execute(
                new String[] {"walk"},
                files -> {
                    throw new UnsatisfiedLinkError("no freetype");
                },
                OutputStream.nullOutputStream(),
                new PrintWriter(err));
        assertThat(status).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(err.toString()).startsWith("lerpscope: ").contains("no freetype");
    }

    @Test
    void aMissingFolderIsToldBeforeTheInputIsRead() {
        assertThat(Call.line("replay missing.csv --out", recording.resolveSibling("nowhere/x.csv"))
                        .err())
                .contains("its folder does not exist");
    }

    @Test
    void aReplayTellsWhatItDidToTheTurns() {
        Path spinning = recording.resolveSibling("spinning.csv");
        Call.line("run arena --seconds 6 --fps 75 --bug long-way-rotation --out", spinning);
        assertThat(Call.line("replay --out -", spinning).err()).containsPattern("Turn CV +[0-9.]+ → 0\\.0");
    }
}
