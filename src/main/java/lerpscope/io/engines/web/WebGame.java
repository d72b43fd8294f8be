package lerpscope.io.engines.web;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.engines.run.ChildProcess;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.run.GameFiles;
import lerpscope.io.engines.run.RunEnd;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.io.engines.run.SavedPlay;
import lerpscope.io.engines.run.Scratch;

/** A browser game. Each run gets a browser of its own with a new profile, so the user's own is never touched. */
public final class WebGame implements Game {
    private static final int SECONDS_TO_START = 60;
    private static final int MILLIS_BETWEEN_LOOKS = 20;
    private static final Pattern LISTENING = Pattern.compile("DevTools listening on (ws://\\S+)");

    /** The browser makes a socket below it, whose whole path may have only about a hundred characters. */
    private static final int LONGEST_TEMPORARY_PATH = 55;

    private final Site site;
    private final Optional<String> namedBrowser;
    private final Consumer<String> log;
    private final Scratch scratch = new Scratch("lerpscope-web-");
    private final long openedAtMillis = System.currentTimeMillis();
    private int runs;

    public WebGame(Site site, Optional<String> namedBrowser, Consumer<String> log) {
        this.site = site;
        this.namedBrowser = namedBrowser;
        this.log = log;
    }

    @Override
    public void checkWriting(Path file) {
        site.folder().ifPresent(folder -> GameFiles.checkWriting(folder, file));
    }

    @Override
    public RunEnd play(RunOptions options, Path recording) {
        Optional<SavedPlay> play = options.input().map(file -> SavedPlay.read(file, WebRun.ENGINE));
        try (FolderServer server =
                site.folder().isPresent() ? new FolderServer(site.folder().get()) : null) {
            URI address = site.addressOf(
                    Optional.ofNullable(server).map(FolderServer::address),
                    options.scene().or(() -> play.flatMap(SavedPlay::scene)),
                    options.gameArguments());
            List<String> output = new CopyOnWriteArrayList<>();
            ChildProcess browser = start(BrowserProgram.find(namedBrowser), options, output);
            try {
                return new WebRun(address, options, play, openedAtMillis, log)
                        .record(addressOf(browser, output), recording);
            } finally {
                browser.stop();
            }
        } catch (IOException failure) {
            throw new UserError("Cannot run the game: " + failure.getMessage(), failure);
        }
    }

    private ChildProcess start(BrowserProgram program, RunOptions options, List<String> output) throws IOException {
        Path profile = Files.createDirectory(scratch.resolve(Integer.toString(++runs)));
        // The browser's own temporary files then go with its profile.
        Map<String, String> temporary =
                profile.toString().length() <= LONGEST_TEMPORARY_PATH ? Map.of("TMPDIR", profile.toString()) : Map.of();
        try {

            return scratch.start(program.commandFor(profile, options), temporary, line -> {
                if (output.stream().noneMatch(LISTENING.asPredicate())) {
                    output.add(line);
                }
            });
        } catch (IOException notThere) {
            throw new UserError(
                    "Cannot run " + program.command() + ". Give the path of Chrome, Edge or Chromium with --browser.",
                    notThere);
        }
    }

    private URI addressOf(ChildProcess browser, List<String> output) {
        long deadline = System.nanoTime() + SECONDS_TO_START * 1_000_000_000L;
        while (browser.isAlive() && System.nanoTime() < deadline) {
            Matcher listening = LISTENING.matcher(String.join("\n", output));
            if (listening.find()) {
                return URI.create(listening.group(1));
            }
            LockSupport.parkNanos(MILLIS_BETWEEN_LOOKS * 1_000_000L);
            Progress.stopIfCancelled();
        }
        output.forEach(log);
        throw new UserError("The browser did not start. Its output says why. --headless runs without a display.");
    }

    @Override
    public void close() {
        scratch.close();
    }
}
