package lerpscope.diagnosis.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lerpscope.settings.Names;

/**
 * One change to a game, and where to make it.
 *
 * @param actorsByFile the script or scene to open for each; empty where the recording does not say, or the change is a
 *     setting of the project
 */
public record Fix(Advice advice, Map<String, List<String>> actorsByFile) {
    private static final int FILES_NAMED = 8;

    /** Such as "res://bullet.gd (12 of Bullet)", one for each file. */
    public List<String> places() {
        List<String> places = actorsByFile.entrySet().stream()
                .limit(FILES_NAMED)
                .map(file -> file.getKey() + " (" + Names.ofActors(file.getValue(), Names.IN_A_SENTENCE) + ")")
                .collect(Collectors.toCollection(ArrayList::new));
        if (actorsByFile.size() > FILES_NAMED) {
            places.add("and " + Words.count(actorsByFile.size() - FILES_NAMED, "more file"));
        }
        return places;
    }

    /** As one paragraph, without its code. */
    public String inFull() {
        return (actorsByFile.isEmpty() ? "" : "In " + String.join(", ", places()) + ": ") + advice.inFull();
    }

    public static String inFull(List<Fix> fixes) {
        return fixes.stream().map(Fix::inFull).collect(Collectors.joining(" "));
    }
}
