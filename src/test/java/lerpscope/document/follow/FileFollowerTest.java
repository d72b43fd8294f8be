package lerpscope.document.follow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import lerpscope.Run;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.game.Fault;
import lerpscope.game.Game;
import lerpscope.game.Script;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Engine;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The test plays the game's part, and calls each look itself, so nothing here waits. */
class FileFollowerTest {
    private static final int STRETCH_ROWS = 500;
    private static final int MOST_QUIET_LOOKS = 10;

    @TempDir
    Path folder;

    private Path file;
    private FileFollower follower;
    private long writes;

    @BeforeEach
    void follow() {
        file = folder.resolve("game.csv");
        follower = new FileFollower(file, ImportOptions.NONE, OptionalDouble.empty(), STRETCH_ROWS);
    }

    @AfterEach
    void close() {
        follower.close();
    }

    @ParameterizedTest
    @CsvSource({"1, UTF-8, LF", "2, UTF-8, CRLF", "3, UTF-16, LF", "4, x-UTF-16LE-BOM, CRLF", "5, UTF-8, CR"})
    void aFileThatIsCutAnywhereShowsOnlyWholeFramesAndEndsAsCheckReadsIt(long seed, String encoding, String lineBreak)
            throws IOException {
        String text = TwoWalkers.csv(15, false)
                .replace("\n", lineBreak.replace("CR", "\r").replace("LF", "\n"));
        byte[] bytes = text.getBytes(Charset.forName(encoding));
        List<FileFollower.Update> updates = write(bytes, new Random(seed), bytes.length / 25);

        Checked checked = Checked.of(file);
        assertThat(updates).hasSizeGreaterThan(20);
        for (FileFollower.Update update : updates) {
            FrameTimeline timeline = update.run().recorded().timeline();
            assertThat(update.run().recorded().madeWith().engine()).isEqualTo(Engine.GODOT);
            assertThat(update.run().recorded().tracks()).hasSize(2);
            for (Track live : update.run().recorded().tracks()) {
                Track whole = checked.recording().track(live.name(), 0).orElseThrow();
                assertThat(live.samples()).isEqualTo(timeline.size());
                assertThat(live.drawn().get(live.samples() - 1))
                        .isEqualTo(whole.drawn().get((int) timeline.numbers()[timeline.size() - 1]));
            }
        }
        assertThat(updates.get(updates.size() - 1).run().recorded().timeline().startSeconds())
                .isGreaterThan(5);
        assertSame(rest().run(), checked);
    }

    @Test
    void everyByteOfARowCanBeTheLast() throws IOException {
        byte[] bytes = TwoWalkers.csv(1, false).getBytes(UTF_8);
        int from = bytes.length - 200;
        append(Arrays.copyOf(bytes, from));
        int frames = look().orElseThrow().run().recorded().timeline().size();
        for (int index = from; index < bytes.length; index++) {
            append(new byte[] {bytes[index]});
            Optional<FileFollower.Update> update = look();
            if (update.isPresent()) {
                assertThat(causes(update.get().run().live())).containsExactly(Cause.NO_INTERPOLATION);
                assertThat(update.get().run().recorded().timeline().size()).isBetween(frames, frames + 1);
                frames = update.get().run().recorded().timeline().size();
            }
        }
        assertThat(frames).isEqualTo(TwoWalkers.FPS - 1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 4})
    void aFaultStaysFoundAfterItsFramesHaveLeftTheStretch(long seed) throws IOException {
        Game game = gameThatShowsFaults(seed, Fault.NO_BLEND);
        byte[] bytes = game.csv(new Script(24, 3, 5)).getBytes(UTF_8);
        List<FileFollower.Update> updates = write(bytes, new Random(seed), bytes.length / 30);

        assertThat(updates.stream()
                        .map(update -> causes(update.run().live()))
                        .dropWhile(causes -> !causes.contains(Cause.NO_INTERPOLATION)))
                .hasSizeGreaterThan(20)
                .allMatch(causes -> causes.contains(Cause.NO_INTERPOLATION));
        FileFollower.Update last = updates.get(updates.size() - 1);
        Assessment live = last.run().live();
        Finding finding = live.diagnosis().findings().get(0);
        assertThat(last.run().recorded().timeline().startSeconds()).isGreaterThan(game.firstSeconds() + 10);
        assertThat(live.worstSeconds(finding) - game.firstSeconds()).isBetween(2.5, 5.5);
        assertThat(causes(live)).containsExactly(Cause.NO_INTERPOLATION);
        assertSame(rest().run(), Checked.of(file));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void theEndsOfAStretchRaiseNoFalseAlarm(long seed) throws IOException {
        byte[] bytes =
                gameThatShowsFaults(seed, Fault.NONE).csv(new Script(16, 0, 0)).getBytes(UTF_8);
        assertThat(write(bytes, new Random(seed), bytes.length / 25))
                .isNotEmpty()
                .allSatisfy(update -> assertThat(causes(update.run().live())).isEmpty());
    }

    @Test
    void anOpenedFileKeepsItsFindingsWhenItGrows() throws IOException {
        byte[] bytes =
                gameThatShowsFaults(1, Fault.NO_BLEND).csv(new Script(20, 1, 3)).getBytes(UTF_8);
        int opened = new String(bytes, UTF_8).lastIndexOf('\n', bytes.length - 5000) + 1;
        append(Arrays.copyOf(bytes, opened));
        assertSame(follower.open(Progress.NONE), Checked.of(file));
        assertThat(look()).isEmpty();

        append(Arrays.copyOfRange(bytes, opened, bytes.length));
        FileFollower.Update update = look().orElseThrow();
        assertThat(update.lastRun()).isEmpty();
        assertThat(causes(update.run().live())).containsExactly(Cause.NO_INTERPOLATION);
    }

    @ParameterizedTest
    @CsvSource({"1, truncated", "2, truncated", "3, replaced", "4, longer", "5, longer", "6, deleted"})
    void aRunThatIsCutOffAndStartedAgainIsKeptWhole(long seed, String how) throws IOException {
        Random random = new Random(seed);
        byte[] first = gameThatShowsFaults(seed, Fault.NO_BLEND)
                .csv(new Script(14, 0, 99))
                .getBytes(UTF_8);
        first = Arrays.copyOf(first, first.length - random.nextInt(2000));
        write(first, random, first.length / 4);
        Checked before = Checked.of(file);

        byte[] second = TwoWalkers.csv(how.equals("longer") ? first.length / 8000 : 3, true)
                .getBytes(UTF_8);
        switch (how) {
            case "truncated" -> {
                Files.write(file, new byte[0]);
                assertThat(write(second, random, 3000))
                        .allMatch(update -> update.lastRun().isPresent());
            }
            case "replaced" ->
                Files.move(Files.write(folder.resolve("new.csv"), second), file, StandardCopyOption.REPLACE_EXISTING);
            case "deleted" -> {
                Files.delete(file);
                assertThat(look()).isEmpty();
                append(second);
            }
            default -> {
                assertThat(second.length).isGreaterThan(first.length);
                overwrite(second);
            }
        }
        FileFollower.Update update = rest();
        assertSame(update.lastRun().orElseThrow(), before);
        assertSame(update.run(), Checked.of(file));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunThatDiffersOnlyInItsMiddleIsANewRun(boolean isLonger) throws IOException {
        String first = TwoWalkers.csv(6, true);
        append(first.getBytes(UTF_8));
        rest();
        Checked before = Checked.of(file);

        overwrite(TwoWalkers.csv(isLonger ? 7 : 6, true)
                .replaceFirst("(?m)^(400,.*),0\\.0", "$1,9.0")
                .getBytes(UTF_8));
        FileFollower.Update update = rest();
        assertSame(update.lastRun().orElseThrow(), before);
        assertSame(update.run(), Checked.of(file));
    }

    @Test
    void aFileThatIsOnlyTouchedIsNoNewRun() throws IOException {
        byte[] bytes = TwoWalkers.csv(2, true).getBytes(UTF_8);
        append(bytes);
        follower.open(Progress.NONE);
        overwrite(bytes);
        assertNothingShows();
    }

    @Test
    void aMissingFileAndABareHeaderAreWaitedFor() throws IOException {
        assertNothingShows();
        append(new byte[0]);
        assertNothingShows();
        String csv = TwoWalkers.csv(2, true);
        int header = csv.indexOf('\n') + 1;
        append(csv.substring(0, header - 9).getBytes(UTF_8));
        assertNothingShows();
        append(csv.substring(header - 9, header).getBytes(UTF_8));
        assertNothingShows();
        append(csv.substring(header).getBytes(UTF_8));
        assertThat(look().orElseThrow().lastRun()).isEmpty();
    }

    @Test
    void aRunThatWroteNothingLeavesTheOneBeforeItAsA() throws IOException {
        append(TwoWalkers.csv(2, false).getBytes(UTF_8));
        follower.open(Progress.NONE);
        Checked before = Checked.of(file);
        overwrite(TwoWalkers.csv(0, true).getBytes(UTF_8));
        assertNothingShows();
        overwrite(new byte[0]);
        assertNothingShows();
        append(TwoWalkers.csv(1, true).getBytes(UTF_8));
        assertSame(look().orElseThrow().lastRun().orElseThrow(), before);
    }

    @Test
    void aBadRowIsToldOnceInTheWordsOfCheckAndTheRowsBeforeItAreKept() throws IOException {
        String csv = TwoWalkers.csv(30, false);
        int sound = csv.indexOf("\n2000,") + 1;
        write(csv.substring(0, sound).getBytes(UTF_8), new Random(1), 30_000);
        Checked before = Checked.of(file);

        append("2000,13.9,833,other,oops,0,0,0,\n".getBytes(UTF_8));
        Throwable ofCheck = catchThrowable(() -> Checked.of(file));
        assertThatThrownBy(this::look).isInstanceOf(UserError.class).hasMessage(ofCheck.getMessage());
        assertThat(write(csv.substring(sound).getBytes(UTF_8), new Random(1), 30_000))
                .isEmpty();
        assertNothingShows();

        overwrite(TwoWalkers.csv(1, true).getBytes(UTF_8));
        assertSame(look().orElseThrow().lastRun().orElseThrow(), before);
    }

    @Test
    void aCompressedFileShowsOnceItRests() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream packing = new GZIPOutputStream(packed)) {
            packing.write(TwoWalkers.csv(3, false).getBytes(UTF_8));
        }
        assertThat(write(packed.toByteArray(), new Random(1), 1000)).isEmpty();
        assertSame(rest().run(), Checked.of(file));
    }

    private static Game gameThatShowsFaults(long seed, Fault fault) {
        for (long candidate = seed * 100; ; candidate++) {
            Game game = new Game(candidate, fault, Fault.NONE);
            if (game.showsFaults()) {
                return game;
            }
        }
    }

    private static List<Cause> causes(Assessment assessment) {
        return assessment.diagnosis().findings().stream().map(Finding::cause).toList();
    }

    private static void assertSame(GameRecording followed, Checked checked) {
        assertThat(Run.csv(followed.recorded())).isEqualTo(Run.csv(checked.recording()));
        assertThat(Checked.of(followed.recorded()).diagnosis().findings())
                .isEqualTo(checked.diagnosis().findings());
    }

    private void assertNothingShows() {
        for (int look = 0; look < MOST_QUIET_LOOKS; look++) {
            assertThat(look()).isEmpty();
        }
    }

    private Optional<FileFollower.Update> look() {
        return follower.look(Setting.STANDING_LIMIT.defaultValue());
    }

    /** Looks until the file has been read whole. */
    private FileFollower.Update rest() {
        for (int look = 0; look < 2 * MOST_QUIET_LOOKS; look++) {
            Optional<FileFollower.Update> update =
                    look().filter(each -> each.run().live() == null);
            if (update.isPresent()) {
                return update.get();
            }
        }
        throw new AssertionError("The file was never read whole");
    }

    /** In pieces of random length, with a look after each. */
    private List<FileFollower.Update> write(byte[] bytes, Random random, int longestPiece) throws IOException {
        List<FileFollower.Update> updates = new ArrayList<>();
        for (int from = 0; from < bytes.length; ) {
            int until = Math.min(bytes.length, from + 1 + random.nextInt(longestPiece));
            append(Arrays.copyOfRange(bytes, from, until));
            look().ifPresent(updates::add);
            from = until;
        }
        return updates;
    }

    private void append(byte[] bytes) throws IOException {
        Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** The time is set, since two writes can fall within one step of the file system's clock. */
    private void overwrite(byte[] bytes) throws IOException {
        Files.setLastModifiedTime(Files.write(file, bytes), FileTime.fromMillis(1000 * ++writes));
    }
}
