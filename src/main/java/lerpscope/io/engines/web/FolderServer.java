package lerpscope.io.engines.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FilenameUtils;

/** Serves the files of one folder to this machine alone. */
final class FolderServer implements AutoCloseable {
    /** A browser insists on these, and Java does not know them. */
    private static final Map<String, String> TYPES = Map.of(
            "js",
            "text/javascript",
            "mjs",
            "text/javascript",
            "wasm",
            "application/wasm",
            "css",
            "text/css",
            "json",
            "application/json");

    private final Path root;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    FolderServer(Path folder) throws IOException {
        root = folder.toRealPath();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    URI address() {
        String host = server.getAddress().getAddress().getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[::1]" : host) + ":"
                + server.getAddress().getPort());
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            // A page from elsewhere can point a name of its own at this machine, but cannot forge the Host.
            boolean isOurs =
                    address().getAuthority().equals(exchange.getRequestHeaders().getFirst("Host"));
            Path file = isOurs ? fileFor(exchange.getRequestURI().getPath()).orElse(null) : null;
            if (file == null) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
                return;
            }
            String name = String.valueOf(file.getFileName());
            String type = TYPES.getOrDefault(
                    FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT),
                    URLConnection.guessContentTypeFromName(name));
            exchange.getResponseHeaders()
                    .set("Content-Type", Objects.requireNonNullElse(type, "application/octet-stream"));
            boolean hasBody =
                    Files.size(file) > 0 && !exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, hasBody ? Files.size(file) : -1);
            if (hasBody) {
                Files.copy(file, exchange.getResponseBody());
            }
        }
    }

    /** Empty for what lies outside the folder, through a link too, and for hidden files such as .env and .git. */
    private Optional<Path> fileFor(String path) {
        try {
            Path asked = root.resolve(path.replaceFirst("^/+", ""));
            Path file = (Files.isDirectory(asked) ? asked.resolve("index.html") : asked).toRealPath();
            return Optional.of(file)
                    .filter(Files::isRegularFile)
                    .filter(real -> real.startsWith(root))
                    .filter(real -> StreamSupport.stream(root.relativize(real).spliterator(), false)
                            .noneMatch(part -> part.toString().startsWith(".")));
        } catch (IOException | InvalidPathException notThere) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
