package lerpscope.ui.model.preferences;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The files that were last opened or saved, newest first. */
public final class RecentFiles {
    private static final int MOST = 8;

    private final UserPreferences preferences;

    public RecentFiles(UserPreferences preferences) {
        this.preferences = preferences;
    }

    public List<Path> list() {
        return IntStream.range(0, MOST)
                .mapToObj(place -> preferences.text(key(place)))
                .filter(text -> !text.isEmpty())
                .flatMap(RecentFiles::path)
                .toList();
    }

    /** A name that was kept under another locale may be one that this locale cannot spell. */
    private static Stream<Path> path(String text) {
        try {
            return Stream.of(Path.of(text));
        } catch (InvalidPathException unspellable) {
            return Stream.empty();
        }
    }

    public void add(Path file) {
        keep(Stream.concat(Stream.of(file.toAbsolutePath().normalize()), list().stream())
                .distinct()
                .toList());
    }

    public void clear() {
        keep(List.of());
    }

    private void keep(List<Path> files) {
        for (int place = 0; place < MOST; place++) {
            preferences.keep(key(place), place < files.size() ? files.get(place).toString() : "");
        }
    }

    private static String key(int place) {
        return "recent-" + place;
    }
}
