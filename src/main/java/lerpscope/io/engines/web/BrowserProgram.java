package lerpscope.io.engines.web;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.engines.run.RunOptions;

/** An installed Chrome, Edge or Chromium. */
record BrowserProgram(String command) {
    private static final List<String> USUAL_NAMES =
            List.of("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge");
    private static final List<String> ON_A_MAC = Stream.of("Google Chrome", "Microsoft Edge", "Chromium")
            .map(name -> "/Applications/" + name + ".app/Contents/MacOS/" + name)
            .toList();
    private static final List<String> ON_WINDOWS = List.of(
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
            "Chromium/Application/chrome.exe");

    private static final List<String> FLAGS = List.of(
            "--remote-debugging-port=0",
            "--no-first-run",
            "--no-default-browser-check",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-extensions",
            "--disable-breakpad",
            "--disable-backgrounding-occluded-windows",
            "--password-store=basic",
            "--use-mock-keychain",
            "--autoplay-policy=no-user-gesture-required",
            "--window-size=1280,860");

    static BrowserProgram find(Optional<String> named) {
        return named.or(() -> installed(System.getenv()))
                .map(BrowserProgram::new)
                .orElseThrow(
                        () -> new UserError(
                                "No browser was found. Install Chrome, Edge or Chromium, or give the path of one with --browser."));
    }

    static Optional<String> installed(Map<String, String> environment) {
        Stream<File> onThePath = Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.getOrDefault("PATH", ""))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> USUAL_NAMES.stream().map(name -> new File(folder, name)));
        Stream<File> ofWindows = ON_WINDOWS.stream()
                .flatMap(program -> Stream.of("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
                        .map(environment::get)
                        .filter(Objects::nonNull)
                        .map(folder -> new File(folder, program)));
        return Stream.of(onThePath, ON_A_MAC.stream().map(File::new), ofWindows)
                .flatMap(Function.identity())
                .filter(File::canExecute)
                .map(File::getPath)
                .findFirst();
    }

    List<String> commandFor(Path profile, RunOptions options) {
        List<String> line = new ArrayList<>(List.of(command, "--user-data-dir=" + profile));
        line.addAll(FLAGS);
        if (options.isHeadless()) {
            // A machine without a GPU has WebGL only in software, which must be asked for.
            line.addAll(List.of("--headless", "--mute-audio", "--enable-unsafe-swiftshader"));
        }
        // Chrome refuses to start as root with its sandbox.
        if ("root".equals(System.getProperty("user.name"))) {
            line.add("--no-sandbox");
        }
        line.addAll(options.engineArguments());
        line.add("about:blank");
        return line;
    }
}
