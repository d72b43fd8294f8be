package lerpscope.io.csv.columns;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Guesses columns from the names that games usually give them. */
public final class ColumnGuesser {
    /** In lower case without punctuation, the likeliest first. */
    private static final Map<Column, String> NAMES = Map.ofEntries(
            Map.entry(Column.FRAME, "frame framenumber frameno framenum frameindex frameid framecount"),
            Map.entry(
                    Column.TIME, "time t times ts timesec timeseconds seconds gametime timestamp elapsed elapsedtime"),
            Map.entry(Column.TIME_MS, "timems tms timemsec timemillis timestampms elapsedms ms msec millis"),
            Map.entry(Column.TIME_US, "timeus tus timeusec timestampus usec"),
            Map.entry(Column.TIME_NS, "timens tns timestampns"),
            Map.entry(Column.WALL_TIME, "walltime realtime wallclock"),
            Map.entry(Column.TICK, "tick ticknumber tickid tickcount simtick physicstick physicsframe fixedframe"),
            Map.entry(Column.ACTOR, "actor actorname entity entityname object node name actorid entityid objectid id"),
            Map.entry(Column.KIND, "kind"),
            Map.entry(Column.ALPHA, "alpha"),
            Map.entry(Column.ALPHA_RAW, "alpharaw rawalpha"),
            Map.entry(Column.EPOCH, "epoch"),
            Map.entry(Column.EVENT, "event"),
            Map.entry(Column.FROZEN, "frozen paused"),
            Map.entry(Column.NOT_RECORDED, "notrecorded"),
            Map.entry(Column.SCRIPT, "script"),
            Map.entry(Column.SCENE, "scene"),
            Map.entry(Column.RIDES_ON, "rideson"),
            Map.entry(Column.TRAITS, "traits"),
            Map.entry(Column.RUN_ERROR, "runerror"),
            Map.entry(Column.SCREEN_X, "screenx screenposx screenpositionx"),
            Map.entry(Column.SCREEN_Y, "screeny screenposy screenpositiony"),
            Map.entry(Column.VISIBLE, "visible isvisible"));

    private static final Pattern UNIT_OF_LENGTH = Pattern.compile("[(\\[](m|cm|px|pixels|units?)[)\\]]");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    private static final Set<String> ALL = Stream.concat(
                    NAMES.values().stream().flatMap(names -> Stream.of(names.split(" ", -1))),
                    Stream.of(PositionColumns.values())
                            .flatMap(positionColumns -> positionColumns.stems().stream())
                            .flatMap(stem -> Stream.of(stem, stem + "x", stem + "y", stem + "z")))
            .filter(name -> !name.isEmpty())
            .collect(Collectors.toUnmodifiableSet());

    private ColumnGuesser() {}

    public static boolean isFamiliar(String header) {
        return ALL.contains(plain(header));
    }

    static String plain(String header) {
        String bare = UNIT_OF_LENGTH.matcher(header.toLowerCase(Locale.ROOT)).replaceAll("");
        return PUNCTUATION.matcher(bare).replaceAll("");
    }

    public static Map<Column, String> guess(List<String> headers) {
        Map<String, String> byPlainName = new HashMap<>();
        headers.forEach(header -> byPlainName.putIfAbsent(plain(header), header));
        byPlainName.remove("");
        Map<Column, String> guessed = new EnumMap<>(Column.class);
        NAMES.forEach((column, names) -> Stream.of(names.split(" ", -1))
                .filter(byPlainName::containsKey)
                .findFirst()
                .ifPresent(name -> guessed.put(column, byPlainName.get(name))));
        // It is not among the familiar names, since a title such as "Engine,Time" is no header.
        String engine = byPlainName.get(Column.ENGINE.header());
        if (engine != null && headers.indexOf(engine) == headers.lastIndexOf(engine)) {
            guessed.put(Column.ENGINE, engine);
        }
        for (PositionColumns positionColumns : PositionColumns.values()) {
            positionColumns.stems().stream()
                    .map(stem -> withStem(positionColumns, stem, byPlainName))
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .ifPresent(guessed::putAll);
        }
        for (RotationColumns rotationColumns : RotationColumns.values()) {
            for (Column column : List.of(rotationColumns.angle, rotationColumns.radians)) {
                rotationColumns.angleNames(column).stream()
                        .filter(byPlainName::containsKey)
                        .findFirst()
                        .ifPresent(name -> guessed.put(column, byPlainName.get(name)));
            }
            guessed.putAll(quaternion(rotationColumns, byPlainName));
        }
        return guessed;
    }

    /**
     * Other names count only as a full set, since rot_x to rot_z without a w are Euler angles. A part of the columns' own
     * names is taken as it is, so that the import can say what is missing.
     */
    private static Map<Column, String> quaternion(RotationColumns rotationColumns, Map<String, String> byPlainName) {
        List<Column> parts = rotationColumns.quaternion();
        List<Map<Column, String>> families = new ArrayList<>();
        for (String stem : rotationColumns.quaternionStems()) {
            Map<Column, String> found = new EnumMap<>(Column.class);
            for (int part = 0; part < parts.size(); part++) {
                String header = byPlainName.get(stem + RotationColumns.PARTS.charAt(part));
                if (header != null) {
                    found.put(parts.get(part), header);
                }
            }
            families.add(found);
        }
        return families.stream()
                .filter(found -> found.size() == parts.size())
                .findFirst()
                .orElse(families.get(0));
    }

    /** All axes of a position come from one family of names, so that "x" is never paired with "render_y". */
    private static Map<Column, String> withStem(
            PositionColumns positionColumns, String stem, Map<String, String> byPlainName) {
        Map<Column, String> found = new EnumMap<>(Column.class);
        for (int axis = 0; axis < positionColumns.axes.size(); axis++) {
            char letter = PositionColumns.AXES.charAt(axis);
            String header = byPlainName.getOrDefault(stem + letter, byPlainName.get(letter + stem));
            if (header != null) {
                found.put(positionColumns.axes.get(axis), header);
            }
        }
        boolean namesPosition = stem.contains("pos") || stem.equals(positionColumns.vector.header());
        if (found.isEmpty() && namesPosition && byPlainName.containsKey(stem)) {
            found.put(positionColumns.vector, byPlainName.get(stem));
        }
        return found;
    }
}
