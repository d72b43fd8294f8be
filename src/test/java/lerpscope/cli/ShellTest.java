package lerpscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lerpscope.Call;
import lerpscope.cli.output.ExitStatus;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process of its own can show: real pipes, redirection and the locale. */
@EnabledOnOs(OS.LINUX)
class ShellTest {
    @TempDir
    Path folder;

    @BeforeEach
    void record() {
        assertThat(Call.line("run walk --seconds 3 --out", folder.resolve("g.csv"))
                        .status())
                .isZero();
    }

    @Test
    void aPipeWithANameIsRead() throws Exception {
        assertThat(shell("lerpscope check --json <(gzip < g.csv)"))
                .isEqualTo(Call.line("check --json", folder.resolve("g.csv")));
    }

    @Test
    void theCommandInAnExportRunsForASetUpWhoseNameStartsWithADash() throws Exception {
        Files.copy(Path.of("fixtures/scenarios/stop.toml"), folder.resolve("-dash.toml"));
        shell("lerpscope run ./-dash.toml --out first.csv");
        String command =
                Files.readAllLines(folder.resolve("first.csv")).get(1).replaceFirst(".*: (run [^\",]*).*", "$1");
        assertThat(shell("lerpscope " + command + " --out again.csv").err()).isEmpty();
        assertThat(folder.resolve("again.csv")).hasSameBinaryContentAs(folder.resolve("first.csv"));
    }

    @Test
    void aFullDeviceIsAFailure() throws Exception {
        assertThat(shell("lerpscope check --json g.csv > /dev/full").status()).isEqualTo(ExitStatus.WRONG_CALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay - --out g.csv --force < g.csv", "replay g.csv --out - >> g.csv"})
    void aRedirectedInputIsNotWrittenTo(String command) throws Exception {
        byte[] before = Files.readAllBytes(folder.resolve("g.csv"));
        assertThat(shell("lerpscope " + command).err()).contains("an input is never replaced");
        assertThat(folder.resolve("g.csv")).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cp g.csv 걷기.csv; lerpscope check 걷기.csv",
                "lerpscope report g.csv --title 떨림 --out r.zip",
                "mkdir 게임; cp g.csv 게임; cd 게임; lerpscope check g.csv"
            })
    void theCLocaleIsNamedWhereItCannotSpellSomething(String commands) throws Exception {
        // The shell clears up, since the test's own Java may not be able to spell these names either.
        Call call = shell("top=$PWD; trap 'rm -r \"$top\"/*' EXIT; export LC_ALL=C; " + commands);
        assertThat(call.err())
                .contains("The locale (LC_ALL=C) cannot spell", "LC_ALL=C.UTF-8")
                .hasLineCount(1);
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
    }

    private Call shell(String commands) throws IOException, InterruptedException {
        Path script = Files.writeString(
                folder.resolve("test.sh"),
                "lerpscope() { \"$JAVA\" -XX:TieredStopAtLevel=1 lerpscope.Main \"$@\"; }\n" + commands + "\n");
        ProcessBuilder builder = new ProcessBuilder("bash", script.toString()).directory(folder.toFile());
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Call(process.waitFor(), out, err);
    }
}
