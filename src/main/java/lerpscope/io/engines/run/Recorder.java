package lerpscope.io.engines.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import lerpscope.io.AtomicFileWriter;

/** What makes the games of one engine save recordings. */
public interface Recorder {
    /** Its word on the command line. */
    String id();

    /** The engine's name, for a menu. */
    String engine();

    /** The script's file name. */
    String script();

    /** The script's text. */
    String source();

    /** The files to write into a folder, by name. */
    default Map<String, String> filesFor(Path folder) {
        return Map.of(script(), source());
    }

    /** The folder that its files go into, given the one that the user has named. */
    default Path placeIn(Path folder) {
        return folder;
    }

    /** What the user does with the files, in whole lines. It is asked before they are written. */
    String stepsFor(Path folder);

    /** Writes the recorder into a folder, which is made if need be, and returns what to do next. */
    default String writeTo(Path named, AtomicFileWriter.Existing existing) {
        Path folder = placeIn(named);
        AtomicFileWriter.makeFolder(folder);
        String steps = stepsFor(folder);
        Map<Path, AtomicFileWriter.Content> files = new LinkedHashMap<>();
        filesFor(folder).forEach((name, text) -> files.put(folder.resolve(name), AtomicFileWriter.text(text)));
        AtomicFileWriter.writeAll(files, existing);
        return "Wrote " + files.keySet().stream().map(Path::toString).collect(Collectors.joining(" and ")) + ".\n"
                + steps
                + "Play the game: its log says where the recording is. Then give that file to \"lerpscope check\".";
    }
}
