package lerpscope.diagnosis.gate;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.recording.Omissions;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Names;

/** Every name in a recording that a pattern may be meant for. */
record ActorNames(List<String> actors, boolean hasCamera) {
    private static final int LISTED = 5;

    static ActorNames of(Recording recording) {
        return new ActorNames(
                Stream.concat(
                                recording.tracksAndOtherCameras().map(Track::name),
                                recording.history().omissions().sparseActors().stream()
                                        .map(Omissions.SparseActor::name))
                        .distinct()
                        .toList(),
                recording.camera() != null || recording.cameraRotations() != null);
    }

    boolean anyMatch(ActorPattern pattern) {
        return (hasCamera && pattern.namesCamera()) || actors.stream().anyMatch(pattern::matches);
    }

    /** For a pattern that matches nothing: the names that the file does have, those most like it first. */
    String suggestionFor(ActorPattern pattern) {
        List<String> wanted = letterPairs(pattern.toString());
        List<String> names = Stream.concat(
                        actors.stream(), Stream.of(Recording.CAMERA).filter(name -> hasCamera))
                .sorted(Comparator.comparingLong((String name) -> -wanted.stream()
                                .filter(name.toLowerCase(Locale.ROOT)::contains)
                                .count())
                        .thenComparingInt(String::length))
                .toList();
        return "The file has " + Names.some(names, LISTED) + ".";
    }

    private static List<String> letterPairs(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return IntStream.range(1, lower.length())
                .mapToObj(index -> lower.substring(index - 1, index + 1))
                .toList();
    }
}
