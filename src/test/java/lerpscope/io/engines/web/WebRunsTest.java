package lerpscope.io.engines.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import lerpscope.Call;
import lerpscope.Main;
import lerpscope.cli.output.ExitStatus;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game with a loop of its own, plays, and runs that break, in a real browser. */
@Timeout(180)
class WebRunsTest {
    @TempDir
    Path folder;

    private TestPage page;

    @BeforeEach
    void buildTheGame() throws Exception {
        TestPage.assumeABrowser();
        page = TestPage.build("by-hand", "three", "", folder.resolve("game"));
    }

    @Test
    void aLoopThatTellsOfItselfPassesOrIsNamed() throws IOException {
        assertThat(page.record("--seconds 2").json().get("runs").findValuesAsText("verdict"))
                .containsExactly("pass", "pass");
        assertThat(Call.line("check", page.recording()).out()).containsOnlyOnce("hero");
        JsonNode faulty = page.record("--seconds 3 --fps 75", "timer").json();
        assertThat(faulty.get("causes").findValuesAsText("id")).containsExactly("clock-reset");
    }

    @Test
    void whereNothingIsFoundTheCallsAreShown() {
        Call call = page.record("--seconds 0.5", "silent");
        assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(call.err()).contains("lerpscope?.drawn(", "lerpscope?.tick()");
    }

    @ParameterizedTest
    @CsvSource({"throws, after an error: Error: Out of mana", "hangs, no frame for 4 seconds"})
    void aBrokenRunIsInconclusive(String trouble, String reason) throws IOException {
        Call call = page.record("--seconds 3 --fps 144 --wait 4", trouble);
        assertThat(call.status()).as(call.err()).isEqualTo(3);
        assertThat(call.json().get("run_error").asText()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "<script src=gone.js></script>, could not load gone.js",
        "<script>let let;</script>, in index.html on line 1"
    })
    void aScriptThatDoesNotLoadBreaksTheRun(String script, String reason) throws IOException {
        Files.writeString(page.folder().resolve("index.html"), script, StandardOpenOption.APPEND);
        Call call = page.record("--seconds 2 --fps 144");
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.json().get("run_error").asText()).contains(reason);
    }

    @Test
    void aServersErrorPageIsNotTakenForTheGame() throws IOException {
        // With no context, it answers every request with a page that says 404.
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
        try {
            Call call = page.recordAt("http://127.0.0.1:" + server.getAddress().getPort() + "/gone/", "--seconds 1");
            assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
            assertThat(call.err()).contains("/gone/: its server answers with status 404");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aConsolesStylesAreLeftOut() throws IOException {
        Files.writeString(
                page.folder().resolve("index.html"),
                "<script>console.log('%cHello', 'color: red', 7)</script>",
                StandardOpenOption.APPEND);
        assertThat(page.record("--seconds 1 --fps 144").err())
                .contains("Hello 7")
                .doesNotContain("color");
    }

    @Test
    void aPlayIsRepeatedAndItsDriftIsTold() throws IOException {
        Path written = Files.writeString(folder.resolve("written.jsonl"), """
                {"format":1,"engine":"web","scene":"","seed":5,"tick_rate":1000,"window":[800,600]}
                {"tick":520,"type":"keydown","key":"ArrowRight","code":"ArrowRight","keyCode":39}
                {"tick":2500}
                """);
        Path saved = folder.resolve("saved.jsonl");
        assertThat(page.record("--fps 144 --input " + written + " --save-input " + saved, "waits")
                        .status())
                .isZero();

        Call again = page.record("--fps 75 --input " + saved, "waits");
        assertThat(again.status()).isZero();
        assertThat(again.json().get("drift").isNull()).isTrue();
        assertThat(page.record("--fps 75 --input " + saved, "waits", "slowed")
                        .json()
                        .get("drift")
                        .asText())
                .contains("hero");
    }

    @Test
    void aStoredPlayOfFormat1IsRepeatedExactly() throws IOException {
        Call call = page.record("--fps 75 --input fixtures/plays/web-format-1.jsonl", "waits");
        assertThat(call.status()).as("the hero walked, and smoothly").isZero();
        assertThat(call.json().get("drift").isNull()).isTrue();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void anInterruptEndsTheBrowserAndLeavesNothingBehind() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("t"));
        Files.writeString(
                page.folder().resolve("index.html"),
                "<script>setTimeout(() => console.log('Playing'), 500)</script>",
                StandardOpenOption.APPEND);
        Process lerpscope = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "record",
                        "web",
                        page.folder().toString(),
                        "--headless",
                        "--seconds=3600",
                        "--fps=144",
                        "--out=" + page.recording())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = lerpscope.inputReader(StandardCharsets.UTF_8)) {
            assertThat(output.lines().anyMatch("Playing"::equals)).isTrue();
            List<ProcessHandle> browser = lerpscope.descendants().toList();
            lerpscope.toHandle().destroy();
            lerpscope.waitFor();
            // One that has ended may wait for a parent to collect it, and has no command by then.
            assertThat(browser)
                    .isNotEmpty()
                    .noneMatch(process -> process.info().command().isPresent());
        } finally {
            lerpscope.descendants().forEach(ProcessHandle::destroyForcibly);
            lerpscope.destroyForcibly();
        }
        assertThat(temporary).isEmptyDirectory();
    }
}
