package lerpscope.io.engines.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A connection to a browser over the DevTools protocol, attached to its one page. Only one thread may call it. */
final class DevTools implements WebSocket.Listener {
    /** The browser or its page has gone. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final JsonMapper JSON = new JsonMapper();

    private final BiConsumer<String, JsonNode> onEvent;
    private final Map<Integer, CompletableFuture<JsonNode>> unanswered = new ConcurrentHashMap<>();
    private final CompletableFuture<JsonNode> closed = new CompletableFuture<>();
    private final StringBuilder partial = new StringBuilder();
    private final double waitSeconds;
    private @Nullable WebSocket socket;
    private @Nullable String session;
    private int lastId;

    /** @param onEvent takes each event's name and parameters, on another thread */
    DevTools(BiConsumer<String, JsonNode> onEvent, double waitSeconds) {
        this.onEvent = onEvent;
        this.waitSeconds = waitSeconds;
    }

    void attach(URI browser) throws TimeoutException {
        socket = await(HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(browser, this));
        String page = call("Target.getTargets", Map.of())
                .at("/result/targetInfos")
                .valueStream()
                .filter(target -> target.path("type").asText().equals("page"))
                .map(target -> target.path("targetId").asText())
                .findFirst()
                .orElse(null);
        if (page == null) {
            page = call("Target.createTarget", Map.of("url", "about:blank"))
                    .at("/result/targetId")
                    .asText();
        }
        session = call("Target.attachToTarget", Map.of("targetId", page, "flatten", true))
                .at("/result/sessionId")
                .asText();
    }

    /** The whole answer, which has a "result" or an "error". */
    JsonNode call(String method, Map<String, ?> parameters) throws TimeoutException {
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        unanswered.put(++lastId, answer);
        ObjectNode message =
                JSON.createObjectNode().put("id", lastId).put("method", method).putPOJO("params", parameters);
        if (session != null) {
            message.put("sessionId", session);
        }
        await(requireNonNull(socket).sendText(message.toString(), true));
        return await(answer.applyToEither(closed, Function.identity()));
    }

    private <T> T await(CompletableFuture<T> result) throws TimeoutException {
        try {
            return result.get((long) (waitSeconds * 1000), TimeUnit.MILLISECONDS);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException gone) {
            throw new Closed();
        }
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean isLast) {
        partial.append(text);
        if (isLast) {
            take(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void take(String text) {
        JsonNode message;
        try {
            message = JSON.readTree(text);
        } catch (JsonProcessingException garbled) {
            throw new UncheckedIOException(garbled);
        }
        CompletableFuture<JsonNode> answer =
                unanswered.remove(message.path("id").asInt());
        if (answer != null) {
            answer.complete(message);
            return;
        }
        String event = message.path("method").asText();
        onEvent.accept(event, message.path("params"));
        if (event.equals("Inspector.targetCrashed") || event.equals("Target.detachedFromTarget")) {
            closed.completeExceptionally(new Closed());
        }
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.completeExceptionally(new Closed());
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        closed.completeExceptionally(failure);
    }
}
