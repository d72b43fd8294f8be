package lerpscope.ui.model.preferences;

import java.io.File;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.prefs.Preferences;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;

/** What the window remembers from one start to the next. */
public final class UserPreferences {
    private final Preferences store;

    public UserPreferences(Preferences store) {
        this.store = store;
    }

    /** The user's own.  */
    public static UserPreferences load() {
        return new UserPreferences(Preferences.userRoot().node("lerpscope"));
    }

    public double number(String key, double fallback) {
        return store.getDouble(key, fallback);
    }

    public void keep(String key, double value) {
        store.putDouble(key, value);
    }

    public void forget(String key) {
        store.remove(key);
    }

    /** Empty where nothing is kept. */
    public String text(String key) {
        return store.get(key, "");
    }

    public void keep(String key, String value) {
        store.put(key, value);
    }

    public Optional<File> lastFolder() {
        return Optional.of(new File(store.get("folder", ""))).filter(File::isDirectory);
    }

    public void keepFolder(File folder) {
        store.put("folder", folder.getAbsolutePath());
    }

    /** The mapping that was last chosen for a file with these headers. */
    public ImportOptions columnsFor(List<String> headers) {
        Preferences known = store.node(nodeOf(headers));
        Map<Column, String> columns = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            Optional.ofNullable(known.get(column.header(), null))
                    .filter(header -> header.isEmpty() || headers.contains(header))
                    .ifPresent(header -> columns.put(column, header));
        }
        return new ImportOptions(columns, OptionalDouble.empty());
    }

    /** The frame rate is not kept: the next file with these columns may have another. */
    public void keepColumns(List<String> headers, ImportOptions options) {
        Preferences known = store.node(nodeOf(headers));
        for (Column column : Column.values()) {
            String header = options.columns().get(column);
            if (header == null || header.length() > Preferences.MAX_VALUE_LENGTH) {
                known.remove(column.header());
            } else {
                known.put(column.header(), header);
            }
        }
    }

    private static String nodeOf(List<String> headers) {
        return "columns/" + Integer.toHexString(headers.hashCode());
    }
}
