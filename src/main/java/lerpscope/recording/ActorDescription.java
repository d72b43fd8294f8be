package lerpscope.recording;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a recorder knows of how an actor or a camera is made. It chooses the fix, and never the verdict.
 *
 * @param script the one that moves it, by its path in the project; empty where it is not known
 * @param ridesOn the actor that it stands on or is fixed to; empty for none
 * @param traits words such as "3d" or "on-frames", which docs/files.md lists
 */
public record ActorDescription(String script, String scene, String ridesOn, Set<String> traits) {
    public static final ActorDescription NONE = new ActorDescription("", "", "", Set.of());

    /** The file to open. What an animation moves is set in its scene. */
    public String file() {
        return script.isEmpty() || (traits.contains("animated") && !scene.isEmpty()) ? scene : script;
    }

    public ActorDescription with(String trait) {
        return new ActorDescription(
                script,
                scene,
                ridesOn,
                Stream.concat(traits.stream(), Stream.of(trait)).collect(Collectors.toUnmodifiableSet()));
    }
}
