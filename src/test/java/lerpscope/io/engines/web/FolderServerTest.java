package lerpscope.io.engines.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FolderServerTest {
    @TempDir
    Path folder;

    private static String answer(FolderServer server, String path, String host) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheFoldersOwnVisibleFilesAreServed() throws IOException {
        Path game = Files.createDirectory(folder.resolve("game"));
        Path secret = Files.writeString(folder.resolve("secret.txt"), "secret");
        Files.writeString(game.resolve("my game.js"), "play()");
        Files.writeString(game.resolve(".env"), "secret");
        Files.createSymbolicLink(game.resolve("link.txt"), secret);

        try (FolderServer server = new FolderServer(game)) {
            String host = server.address().getAuthority();
            assertThat(InetAddress.getByName(server.address().getHost()).isLoopbackAddress())
                    .isTrue();
            assertThat(answer(server, "/my%20game.js?v=2", host))
                    .contains("text/javascript")
                    .endsWith("play()");
            assertThat(answer(server, "/my%20game.js", "example.com")).startsWith("HTTP/1.1 404");
            for (String path :
                    List.of("/../secret.txt", "/%2e%2e/secret.txt", "/link.txt", "/.env", "/%2f" + secret, "/%00")) {
                assertThat(answer(server, path, host)).as(path).startsWith("HTTP/1.1 404");
            }
        }
    }

    @Test
    void aFolderWithoutAPageOrAMissingBrowserIsRefused() throws IOException {
        assertThat(Call.line("record web --headless", folder).err()).contains("has no index.html");
        Files.writeString(folder.resolve("index.html"), "");
        assertThat(Call.line("record web --headless --browser no-such-browser", folder)
                        .err())
                .contains("Cannot run no-such-browser");
    }
}
