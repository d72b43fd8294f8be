package lerpscope.io.engines.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lerpscope.Call;

/** One of the small games in src/test/web, bundled and minified as a real one is. */
public record TestPage(Path folder) {
    private static final Path WEB = Path.of("src/test/web").toAbsolutePath();
    private static final Path BUNDLER = WEB.resolve("node_modules/.bin/esbuild");

    /** Skips the test where there is no browser or the libraries are not installed. */
    static void assumeABrowser() {
        assumeTrue(
                BrowserProgram.installed(System.getenv()).isPresent(),
                "There is no Chrome, Edge or Chromium, so the browser tests are skipped");
        assumeTrue(Files.isExecutable(BUNDLER), "Run \"npm ci\" in src/test/web, or the browser tests are skipped");
    }

    /** The version is the package that stands for Phaser or PixiJS. */
    public static TestPage build(String game, String version, String advice, Path folder)
            throws IOException, InterruptedException {
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("index.html"), "<!doctype html><body><script type=module src=game.js></script>");
        Path source = Files.writeString(
                folder.resolve("source.txt"),
                Files.readString(WEB.resolve("games/" + game + ".js")).replace("// THE ADVICE", advice));
        Process bundler = new ProcessBuilder(
                        BUNDLER.toString(),
                        "--bundle",
                        "--minify",
                        "--format=esm",
                        "--log-level=error",
                        "--alias:phaser=" + version,
                        "--alias:pixi.js=" + version,
                        "--outfile=" + folder.resolve("game.js"))
                .directory(WEB.resolve("games").toFile())
                .redirectInput(source.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(bundler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(bundler.waitFor()).as(output).isZero();
        return new TestPage(folder);
    }

    Path recording() {
        return folder.resolveSibling("game.csv");
    }

    Call record(String flags, String... query) {
        return recordAt(folder.toString(), flags, query);
    }

    /** The browser can reach nothing but this machine. */
    Call recordAt(String target, String flags, String... query) {
        List<Object> rest = new ArrayList<>(List.of(
                "--engine-arg=--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--engine-arg=--no-proxy-server",
                "--out",
                recording(),
                target,
                "--"));
        rest.addAll(List.of(query));
        return Call.line("record web --headless --json --force " + flags, rest.toArray());
    }
}
