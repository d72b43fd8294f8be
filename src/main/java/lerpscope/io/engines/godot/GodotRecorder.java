package lerpscope.io.engines.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lerpscope.io.BundledResources;
import lerpscope.io.engines.run.Recorder;

/** A script that loads itself as an autoload. */
public final class GodotRecorder implements Recorder {
    /** Godot reads this beside project.godot, so the recorder loads with no change to the project. */
    private static final String OVERRIDES = "override.cfg";

    /** A game gets one script to add and delete. It is kept here in parts, each with one job. */
    private static final List<String> PARTS = List.of(
            "recorder",
            "clock",
            "file",
            "rows",
            "names",
            "watched_nodes",
            "visuals",
            "views",
            "fades",
            "actors",
            "node_roles",
            "parts",
            "smoothers",
            "actor",
            "descriptions",
            "unseen_drawing");

    @Override
    public String id() {
        return "godot";
    }

    @Override
    public String engine() {
        return "Godot 4";
    }

    @Override
    public String script() {
        return "lerpscope_recorder.gd";
    }

    @Override
    public String source() {
        return joined(PARTS);
    }

    static String joined(List<String> parts) {
        return parts.stream()
                .map(part -> BundledResources.text("recorders/godot/" + part + ".gd"))
                .collect(Collectors.joining("\n\n"));
    }

    /** The game's own overrides are never replaced, whatever may be done to the script. */
    @Override
    public Map<String, String> filesFor(Path folder) {
        Map<String, String> files = new LinkedHashMap<>(Map.of(script(), source()));
        if (!Files.exists(folder.resolve(OVERRIDES))) {
            files.put(OVERRIDES, overrides());
        }
        return files;
    }

    @Override
    public String stepsFor(Path folder) {
        return (Files.exists(folder.resolve(OVERRIDES))
                        ? OVERRIDES + " was there and is unchanged. It must hold these lines:\n" + overrides()
                        : "")
                + (Files.exists(folder.resolve("project.godot")) ? "" : "Put both files beside your project.godot.\n");
    }

    private static String overrides() {
        return BundledResources.text("recorders/" + OVERRIDES);
    }
}
