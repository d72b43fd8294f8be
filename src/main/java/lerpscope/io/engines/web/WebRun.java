package lerpscope.io.engines.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.Writer;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.BundledResources;
import lerpscope.io.FileErrors;
import lerpscope.io.engines.run.RunEnd;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.io.engines.run.SavedPlay;

/** One run of a page. It asks the page for its frames a few at a time, and writes what they drew. */
final class WebRun {
    static final String ENGINE = "web";

    /** At exactly 60 on 60 ticks a second, float error decides whether steps are repeated. */
    private static final int USUAL_FPS = 144;

    /** A page has no ticks that its input could be counted in, so a saved play counts milliseconds. */
    private static final int TICKS_A_SECOND = 1000;

    private static final int MILLIS_BETWEEN_LOOKS = 2;
    private static final List<Integer> USUAL_WINDOW = List.of(1280, 720);
    private static final List<String> SCRIPT_PARTS = List.of(
            "clock",
            "actors",
            "rows",
            "geometry",
            "hooks",
            "calls",
            "phaser",
            "three",
            "bodies",
            "pixi",
            "excalibur",
            "input-player",
            "input-saver",
            "run");

    private static final String NOTHING_FOUND = """
            The page drew nothing with Phaser, three.js, PixiJS or Excalibur. Any other game can tell the recorder itself:
              globalThis.lerpscope?.drawn("player", { x, y });      // on each frame, for each actor and for "camera"
              globalThis.lerpscope?.tick();                         // after each tick, if it has a fixed step
              globalThis.lerpscope?.simulated("player", { x, y });  // and then for each actor""";

    private final URI address;
    private final RunOptions options;
    private final Optional<SavedPlay> play;
    private final PageEvents events;
    private final DevTools page;
    private final int fps;
    private final int seed;
    private final long startDate;
    private int frame;
    private String engine = "";
    private String drift = "";
    private double drewAt = Double.NaN;

    /** An uncaught error, after which the game has not yet drawn again. */
    private Optional<String> fatalError = Optional.empty();

    WebRun(URI address, RunOptions options, Optional<SavedPlay> play, long openedAtMillis, Consumer<String> log) {
        this.address = address;
        this.options = options;
        this.play = play;
        events = new PageEvents(address, log);
        page = new DevTools(
                events::take, options.isOpenEnded() ? Limits.RECORDING_HOURS * 3600.0 : options.waitSeconds());
        // Games seed their random numbers from the date too. Only one that talks to a server needs the true one.
        startDate = options.display() == RunOptions.Display.HEADLESS_IN_REAL_TIME
                ? System.currentTimeMillis()
                : play.map(saved -> saved.header().path("date").asLong(openedAtMillis))
                        .orElse(openedAtMillis);
        fps = options.fps().orElse(USUAL_FPS);
        seed = play.map(saved -> saved.header().path("seed").asInt())
                .orElseGet(() -> options.isHeadless() ? 1 : new SplittableRandom().nextInt());
    }

    RunEnd record(URI browser, Path recording) {
        Optional<String> error;
        try (Writer rows = Files.newBufferedWriter(recording);
                Writer input = options.saveInput().isPresent()
                        ? Files.newBufferedWriter(options.saveInput().get())
                        : Writer.nullWriter()) {
            open(browser);
            runFrames(new WebRows(rows), input);
            error = Optional.empty();
        } catch (DevTools.Closed closed) {
            error = Optional.of("The browser closed before the run had ended.")
                    .filter(any -> options.isHeadless() || options.input().isPresent());
        } catch (TimeoutException hung) {
            error = Optional.of(options.reasonForEnding());
        } catch (IOException failure) {
            error = Optional.of(FileErrors.writing(recording, failure).reason());
        }
        Optional<String> ended = error;
        error = events.breakage()
                .or(() -> ended)
                .or(() -> fatalError.map(text -> "The game stopped drawing after an error: " + text + "."));
        if (engine.isEmpty() && error.isEmpty()) {
            throw new UserError(NOTHING_FOUND);
        }
        return new RunEnd(error, Optional.of(drift).filter(text -> !text.isEmpty()));
    }

    private void open(URI browser) throws TimeoutException {
        page.attach(browser);
        for (String domain : List.of("Page", "Runtime", "Network", "Inspector")) {
            page.call(domain + ".enable", Map.of());
        }
        if (options.isHeadless() || play.isPresent()) {
            List<Integer> size = play.map(saved -> saved.header()
                            .path("window")
                            .valueStream()
                            .map(JsonNode::asInt)
                            .toList())
                    .orElse(USUAL_WINDOW);
            page.call(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", size.get(0), "height", size.get(1), "deviceScaleFactor", 1, "mobile", false));
            page.call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        }
        page.call("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script()));
        JsonNode opened =
                page.call("Page.navigate", Map.of("url", address.toString())).path("result");
        if (opened.has("errorText")) {
            throw new UserError(
                    "Cannot open " + address + " (" + opened.path("errorText").asText() + "). Is its server running?");
        }
        int status = page.call(
                        "Runtime.evaluate",
                        Map.of("expression", "performance.getEntriesByType('navigation')[0].responseStatus"))
                .at("/result/result/value")
                .asInt();
        if (status >= HttpURLConnection.HTTP_BAD_REQUEST) {
            throw new UserError("Cannot open " + address + ": its server answers with status " + status + ".");
        }
        // A new window has the keyboard in its address bar.
        page.call("Page.bringToFront", Map.of());
    }

    private String script() {
        ObjectNode settings = JsonNodeFactory.instance
                .objectNode()
                .put("fps", fps)
                .put("seed", seed)
                .put("startDate", startDate)
                .put("hasWindow", !options.isHeadless())
                .put("isInRealTime", options.display() == RunOptions.Display.HEADLESS_IN_REAL_TIME)
                .put("savesInput", options.saveInput().isPresent());
        settings.putRawValue(
                "play",
                new RawValue("[" + String.join(",", play.map(SavedPlay::lines).orElse(List.of())) + "]"));
        return SCRIPT_PARTS.stream()
                .map(part -> BundledResources.text("recorders/web/" + part + ".js"))
                .collect(Collectors.joining("\n", "((settings) => {\n", "\n})(" + settings + ");"));
    }

    private void runFrames(WebRows rows, Writer input) throws TimeoutException, IOException {
        double seconds = options.seconds().orElse(play.map(SavedPlay::seconds).orElse(Limits.RECORDING_HOURS * 3600.0));
        int endFrame = (int) Math.round(seconds * fps);
        long steppedAtNanos = System.nanoTime();
        while (frame < endFrame) {
            // Time stands still while the game loads something, so that a play does not depend on how long that takes.
            boolean waits = options.display() != RunOptions.Display.HEADLESS_IN_REAL_TIME && events.isLoading();
            JsonNode step = waits ? MissingNode.getInstance() : step(endFrame);
            if (step.path("frame").asInt() > frame) {
                take(step, rows, input);
                steppedAtNanos = System.nanoTime();
            } else if (!options.isOpenEnded() && System.nanoTime() - steppedAtNanos > options.waitSeconds() * 1e9) {
                throw new TimeoutException();
            } else if (step.isMissingNode()) {
                LockSupport.parkNanos(MILLIS_BETWEEN_LOOKS * 1_000_000L);
                Progress.stopIfCancelled();
            }
        }
        input.write("{\"tick\":" + (double) TICKS_A_SECOND * frame / fps + "}\n");
    }

    /** Missing while the page is between two documents. */
    private JsonNode step(int endFrame) throws TimeoutException {
        return page.call(
                        "Runtime.evaluate",
                        Map.of(
                                "expression",
                                "globalThis.__lerpscopeRun?.step(" + frame + "," + endFrame + ")",
                                "awaitPromise",
                                true,
                                "returnByValue",
                                true))
                .at("/result/result/value");
    }

    private void take(JsonNode step, WebRows rows, Writer input) throws IOException {
        if (frame == 0) {
            input.write(SavedPlay.headerOf(ENGINE, options.scene().orElse(""), seed, TICKS_A_SECOND)
                            .put("date", startDate)
                            .set("window", step.path("window"))
                    + "\n");
        }
        frame = step.path("frame").asInt();
        rows.write(step.path("frames"));
        input.write(step.path("input").asText());
        input.flush();
        engine = engine.isEmpty() ? step.path("engine").asText() : engine;
        drift = drift.isEmpty() ? step.path("drift").asText() : drift;
        boolean hasDrawn = step.path("drewAt").isNumber() && step.path("drewAt").asDouble() != drewAt;
        drewAt = step.path("drewAt").asDouble();
        fatalError = events.takeException().or(() -> fatalError.filter(any -> !hasDrawn));
    }
}
