package lerpscope.io.engines.web;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;

/**
 * Where a browser game is: in a folder, or at the address of a server that is running.
 *
 * @param page an address, or the path of a page within the folder
 */
public record Site(Optional<Path> folder, String page) {
    private static final String FIRST_PAGE = "index.html";

    public static boolean isAddress(String target) {
        return target.matches("(?i)https?://.+");
    }

    public static Site of(String target) {
        if (isAddress(target)) {
            return new Site(Optional.empty(), target);
        }
        Path path = Path.of(target).toAbsolutePath().normalize();
        if (Files.isDirectory(path)) {
            return new Site(Optional.of(path), FIRST_PAGE);
        }
        if (!Files.isRegularFile(path)
                || !(InputFile.hasExtension(path, ".html") || InputFile.hasExtension(path, ".htm"))) {
            throw new UserError(target + " is no folder, HTML file or address that starts with http:// or https://.");
        }
        return new Site(Optional.of(path.resolveSibling(".").normalize()), String.valueOf(path.getFileName()));
    }

    /** @param server that of the folder, where the game is in one */
    URI addressOf(Optional<URI> server, Optional<String> otherPage, List<String> queryParts) {
        String chosen = otherPage.orElse(page);
        if (folder.isPresent() && !Files.isRegularFile(folder.get().resolve(chosen))) {
            throw new UserError(folder.get() + " has no " + chosen
                    + ". Give the folder that the game is built into, or name its page with --scene.");
        }
        try {
            URI address = server.isPresent()
                    ? server.get().resolve(new URI(null, null, "/" + chosen.replace('\\', '/'), null))
                    : otherPage.isPresent() ? new URI(page).resolve(new URI(chosen)) : new URI(page);
            String query = Stream.concat(Stream.ofNullable(address.getQuery()), queryParts.stream())
                    .collect(Collectors.joining("&"));
            return queryParts.isEmpty()
                    ? address
                    : new URI(
                            address.getScheme(),
                            address.getAuthority(),
                            address.getPath(),
                            query,
                            address.getFragment());
        } catch (URISyntaxException malformed) {
            throw new UserError(malformed.getInput() + " is no valid address.", malformed);
        }
    }
}
