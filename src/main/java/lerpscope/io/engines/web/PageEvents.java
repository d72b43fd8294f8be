package lerpscope.io.engines.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a page says and loads while it runs. The connection's thread tells it, and the run's thread asks. */
final class PageEvents {
    /** A request that takes longer is a stream or a long poll, which the game does not wait for either. */
    private static final long LONGEST_LOAD_NANOS = 2_000_000_000L;

    private static final int MOST_LINES = 200;

    private record Request(String address, boolean isScript, long sentAtNanos) {}

    private final URI page;
    private final Consumer<String> log;
    private final Map<String, Request> loading = new HashMap<>();
    private int lines;
    private @Nullable String breakage;
    private @Nullable String newException;

    PageEvents(URI page, Consumer<String> log) {
        this.page = page;
        this.log = log;
    }

    synchronized void take(String event, JsonNode details) {
        String id = details.path("requestId").asText();
        switch (event) {
            case "Network.requestWillBeSent" ->
                loading.put(
                        id,
                        new Request(
                                details.at("/request/url").asText(),
                                details.path("type").asText().equals("Script"),
                                System.nanoTime()));
            case "Network.responseReceived" -> {
                if (details.at("/response/status").asInt() >= HttpURLConnection.HTTP_BAD_REQUEST) {
                    failed(loading.remove(id));
                }
            }
            case "Network.loadingFailed" -> {
                Request request = loading.remove(id);
                failed(details.path("canceled").asBoolean() ? null : request);
            }
            case "Network.loadingFinished" -> loading.remove(id);
            case "Runtime.consoleAPICalled" ->
                print(withoutStyles(details.path("args")
                        .valueStream()
                        .map(part -> part.path(part.has("value") ? "value" : "description")
                                .asText())
                        .toList()));
            case "Runtime.exceptionThrown" -> thrown(details.path("exceptionDetails"));
            case "Inspector.targetCrashed" -> breakage = "The page crashed.";
            default -> {}
        }
    }

    /** Each %c in a console's first argument takes a further one, which is CSS for the browser's own console. */
    private static String withoutStyles(List<String> arguments) {
        String[] text = arguments.stream().findFirst().orElse("").split("%c", -1);
        return Stream.concat(
                        Stream.of(String.join("", text).strip()),
                        arguments.stream().skip(text.length))
                .collect(Collectors.joining(" "));
    }

    /** A script from elsewhere, such as for statistics, is often out of reach in CI and is not missed. */
    private void failed(@Nullable Request request) {
        if (request == null || request.address.endsWith("/favicon.ico")) {
            return;
        }
        print("Could not load " + request.address);
        if (request.isScript && request.address.startsWith(origin()) && breakage == null) {
            breakage = "The page could not load " + request.address.substring(origin().length()) + ".";
        }
    }

    private String origin() {
        return page.getScheme() + "://" + page.getAuthority() + "/";
    }

    private void thrown(JsonNode details) {
        String description =
                details.at("/exception/description").asText(details.path("text").asText());
        print(description);
        newException = description.lines().findFirst().orElse("");
        if (details.at("/exception/className").asText().equals("SyntaxError")
                && !details.has("stackTrace")
                && breakage == null) {
            breakage = "A script of the page does not load: " + newException + ", in "
                    + details.path("url").asText().replace(origin(), "") + " on line "
                    + (details.path("lineNumber").asInt() + 1) + ".";
        }
    }

    private void print(String text) {
        if (++lines <= MOST_LINES) {
            text.lines().map(line -> line.replaceAll("\\p{Cc}", " ")).forEach(log);
        } else if (lines == MOST_LINES + 1) {
            log.accept("The page's further output is left out.");
        }
    }

    synchronized boolean isLoading() {
        loading.values()
                .removeIf(request -> !request.isScript && System.nanoTime() - request.sentAtNanos > LONGEST_LOAD_NANOS);
        return loading.values().stream()
                .anyMatch(request -> System.nanoTime() - request.sentAtNanos <= LONGEST_LOAD_NANOS);
    }

    /** Why the run cannot be trusted, whatever it goes on to draw. */
    synchronized Optional<String> breakage() {
        return Optional.ofNullable(breakage);
    }

    /** The newest uncaught one since this was last asked. */
    synchronized Optional<String> takeException() {
        Optional<String> taken = Optional.ofNullable(newException);
        newException = null;
        return taken;
    }
}
