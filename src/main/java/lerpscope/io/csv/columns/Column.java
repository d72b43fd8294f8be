package lerpscope.io.csv.columns;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns that an import can use. */
public enum Column {
    FRAME("Frame number"),
    TIME("The game's time, in seconds"),
    TIME_MS("The game's time, in milliseconds"),
    TIME_US("The game's time, in microseconds"),
    TIME_NS("The game's time, in nanoseconds"),
    WALL_TIME("Real time, in seconds"),
    TICK("The newest tick"),
    ACTOR("The actor's name"),
    KIND("Player, monster, projectile or camera"),
    RENDER_X("Drawn x"),
    RENDER_Y("Drawn y"),
    RENDER_Z("Drawn z"),
    RENDER("Drawn position in one cell, as (x, y, z)"),
    SIM_X("Simulated x on the newest tick"),
    SIM_Y("Simulated y on the newest tick"),
    SIM_Z("Simulated z on the newest tick"),
    SIM("Simulated position in one cell"),
    CAMERA_X("The camera's x"),
    CAMERA_Y("The camera's y"),
    CAMERA_Z("The camera's z"),
    CAMERA("The camera's position in one cell"),
    ALPHA("Drawn α"),
    ALPHA_RAW("α before the 1.0 cap"),
    EPOCH("A number that changes on a level load"),
    EVENT("hit, teleport, spawn or dash"),
    FROZEN("1 in a hitstop or pause"),
    ENGINE("The engine that made the file, such as godot 4.6.3"),
    NOT_RECORDED("Something drawn that the recorder could not see"),
    SCRIPT("The script that moves the actor"),
    SCENE("The scene that the actor is in"),
    RIDES_ON("The actor that it stands on"),
    TRAITS("Words for how it is moved and blended"),
    RUN_ERROR("Why the run broke"),
    RENDER_ANGLE("Drawn angle or yaw, in degrees"),
    RENDER_ANGLE_RAD("Drawn angle or yaw, in radians"),
    RENDER_QX("Drawn quaternion, x"),
    RENDER_QY("Drawn quaternion, y"),
    RENDER_QZ("Drawn quaternion, z"),
    RENDER_QW("Drawn quaternion, w"),
    SCREEN_X("The pixel it is drawn at, x"),
    SIM_ANGLE("Simulated angle or yaw, in degrees"),
    SIM_ANGLE_RAD("Simulated angle or yaw, in radians"),
    SIM_QX("Simulated quaternion, x"),
    SIM_QY("Simulated quaternion, y"),
    SIM_QZ("Simulated quaternion, z"),
    SIM_QW("Simulated quaternion, w"),
    SCREEN_Y("The pixel it is drawn at, y"),
    CAMERA_ANGLE("The camera's angle or yaw, in degrees"),
    CAMERA_ANGLE_RAD("The camera's angle or yaw, in radians"),
    CAMERA_QX("The camera's quaternion, x"),
    CAMERA_QY("The camera's quaternion, y"),
    CAMERA_QZ("The camera's quaternion, z"),
    CAMERA_QW("The camera's quaternion, w"),
    VISIBLE("0 while hidden or off screen");

    /** In order of preference. */
    static final List<Column> CLOCKS = List.of(TIME, TIME_MS, TIME_US, TIME_NS, WALL_TIME);

    private final String meaning;

    Column(String meaning) {
        this.meaning = meaning;
    }

    public static Optional<Column> named(String header) {
        return Arrays.stream(values())
                .filter(column -> column.header().equalsIgnoreCase(header))
                .findFirst();
    }

    /** Its name in an export, and in {@code --column}. */
    public String header() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String meaning() {
        return meaning;
    }
}
