package lerpscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import lerpscope.io.BundledResources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What --force may and may not do to a file that is there. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need special rights there, and permissions differ.")
class OwnInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "replay, game.csv",
        "report, game.csv",
        "run, mine.toml",
        "report, mine.toml",
        "hand-over, mine.toml",
        "run walk --pacing, capture.csv",
        "report walk --pacing, capture.csv",
        "hand-over fight --pacing, capture.csv"
    })
    void noCommandReplacesItsInputUnderAnyName(String command, String name) throws IOException {
        Path input = input(name);
        byte[] before = Files.readAllBytes(input);
        Path link = Files.createSymbolicLink(folder.resolve("link-" + name), input);
        List<Path> spellings = List.of(
                input,
                Files.createDirectory(folder.resolve("sub")).resolve("../" + name),
                Path.of("").toAbsolutePath().relativize(input),
                link,
                Files.createSymbolicLink(folder.resolve("linked-folder"), folder)
                        .resolve(name),
                Files.createLink(folder.resolve("hard-" + name), input));
        for (Path output : spellings) {
            assertRefused(Call.line(command, input, "--out", output, "--force"));
        }
        assertRefused(Call.line(command, link, "--out", input, "--force"));
        assertRefused(Call.line(command, input, "--out", input));
        assertThat(input).hasBinaryContent(before);
    }

    @Test
    void aReportReplacesNeitherOfItsTwoRecordings() throws IOException {
        Path before = input("game.csv");
        Path after = Files.copy(before, folder.resolve("after.csv"));
        assertRefused(Call.line("report --force", before, after, "--out", before));
        assertRefused(Call.line("report --force", before, after, "--out", after));
    }

    @Test
    void theTextBesideAGifDoesNotReplaceACapture() throws IOException {
        Path capture = input("hit.txt");
        assertRefused(Call.line("hand-over fight --force --pacing", capture, "--out", folder.resolve("hit.gif")));
        assertThat(capture).content().startsWith("FrameTime");
    }

    @ParameterizedTest
    @ValueSource(strings = {"project.godot", "main.tscn", "levels.csv"})
    void recordDoesNotReplaceAFileOfTheGame(String name) throws IOException {
        Path game = Files.createDirectory(folder.resolve("game"));
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        Path file = Files.writeString(game.resolve(name), "time,x,y\n0,1,2\n");
        assertRefused(Call.line("record godot", game, "--force", "--out", file));
        assertRefused(Call.line("record godot", game, "--force", "--out", Files.createLink(folder.resolve("o"), file)));
        assertThat(file).hasContent("time,x,y\n0,1,2\n");
    }

    @Test
    void recordMayReplaceAnEarlierRecordingInTheGamesFolder() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        Call call =
                Call.line("record godot", folder, "--force", "--out", input("game.csv"), "--godot", "no-such-godot");
        assertThat(call.err()).contains("no-such-godot").doesNotContain("never replaced");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
    void aReplacedFileKeepsItsPermissions(String permissions) throws IOException {
        Path file = Files.writeString(folder.resolve("old.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
        for (Path output : List.of(file, link)) {
            assertThat(Call.line("run walk --seconds 1 --force --out", output).status())
                    .isZero();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo(permissions);
        }
        assertThat(file).content().contains("render_x");
    }

    private Path input(String name) throws IOException {
        Path file = folder.resolve(name);
        if (name.equals("game.csv")) {
            assertThat(Call.line("run walk --seconds 2 --out", file).status()).isZero();
            return file;
        }
        return Files.writeString(
                file, name.endsWith(".toml") ? BundledResources.text("scenarios/fight.toml") : "FrameTime\n16\n17\n");
    }

    private static void assertRefused(Call call) {
        assertThat(call.err()).contains("an input is never replaced");
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
    }
}
