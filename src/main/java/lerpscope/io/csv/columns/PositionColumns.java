package lerpscope.io.csv.columns;

import java.util.List;
import java.util.stream.Stream;

/** The three positions that a row can hold, each as a column an axis or as one cell. */
public enum PositionColumns {
    RENDER(
            Column.RENDER,
            List.of(Column.RENDER_X, Column.RENDER_Y, Column.RENDER_Z),
            "render rendered drawn draw visual view display interp interpolated lerp smooth smoothed"),
    SIM(
            Column.SIM,
            List.of(Column.SIM_X, Column.SIM_Y, Column.SIM_Z),
            "sim simulated simulation physics phys body rigidbody logic fixed tick"),
    CAMERA(Column.CAMERA, List.of(Column.CAMERA_X, Column.CAMERA_Y, Column.CAMERA_Z), "camera cam");

    static final String AXES = "xyz";

    public final Column vector;

    @SuppressWarnings("ImmutableEnumChecker")
    public // Made by List.of.
    final List<Column> axes;

    private final String words;

    PositionColumns(Column vector, List<Column> axes, String words) {
        this.vector = vector;
        this.axes = axes;
        this.words = words;
    }

    /** What games call its owner, the likeliest first. */
    Stream<String> words() {
        return Stream.of(words.split(" ", -1));
    }

    /** What its headers start with, the likeliest first. A position with no more said of it is the drawn one. */
    List<String> stems() {
        Stream<String> own = words().flatMap(word -> Stream.of(word, word + "pos", word + "position"));
        Stream<String> plain =
                Stream.of("pos", "position", "", "p", "transformposition", "globalposition", "world", "location");
        return (this == RENDER ? Stream.concat(own, plain) : own).toList();
    }
}
