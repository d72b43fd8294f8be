package lerpscope.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Text that is bundled in the jar. */
public final class BundledResources {
    private BundledResources() {}

    public static String text(String name) {
        try (InputStream stream =
                requireNonNull(BundledResources.class.getResourceAsStream("/lerpscope/" + name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
