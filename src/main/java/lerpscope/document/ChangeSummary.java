package lerpscope.document;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.ActorDefinition;

/** Says in a few words how two versions of a source differ, for Undo and Redo. */
public final class ChangeSummary {
    private ChangeSummary() {}

    /** Such as "Light hitstop of A, from 100 to 50". */
    public static String of(Source before, Source after) {
        if (before instanceof SimulatedSource was && after instanceof SimulatedSource is) {
            Optional<String> summary = ofSetups(was.setup(), is.setup());
            if (summary.isPresent()) {
                return summary.get();
            }
        }
        Optional<String> ofFiles = ofFiles(before, after);
        if (ofFiles.isPresent()) {
            return ofFiles.get();
        }
        List<Side> sides = Arrays.stream(Side.values())
                .filter(side -> !before.settings(side).equals(after.settings(side)))
                .toList();
        List<Setting<?>> settings = sides.stream()
                .flatMap(side -> before.settings(side).differences(after.settings(side)).stream())
                .distinct()
                .toList();
        if (settings.isEmpty()) {
            return "a change";
        }
        String whose = sides.size() == 1 ? " of " + sides.get(0) : "";
        Setting<?> first = settings.get(0);
        return switch (settings.size()) {
            case 1 ->
                first.label() + whose + ", from "
                        + before.settings(sides.get(0)).text(first) + " to "
                        + after.settings(sides.get(0)).text(first);
            case 2 -> first.label() + " and " + settings.get(1).label() + whose;
            default -> settings.size() + " settings" + whose;
        };
    }

    private static Optional<String> ofFiles(Source before, Source after) {
        if (before instanceof RecordingPair pair && pair.swapped().equals(after)) {
            return Optional.of("swapping A and B");
        }
        for (Side side : Side.values()) {
            if (!before.game(side)
                    .map(GameRecording::run)
                    .equals(after.game(side).map(GameRecording::run))) {
                return Optional.of(after.game(side)
                        .map(game -> "showing " + game.fileName() + " as " + side)
                        .orElse("going back to the replay"));
            }
        }
        if (before instanceof GameRecording was
                && after instanceof GameRecording is
                && !was.hits().equals(is.hits())) {
            return Optional.of(is.hits().size() < was.hits().size() ? "removing a hit" : "marking a hit");
        }
        return before.offsetNanos(Side.B) == after.offsetNanos(Side.B) ? Optional.empty() : Optional.of("shifting B");
    }

    private static Optional<String> ofSetups(Setup before, Setup after) {
        boolean lostActors = after.scenario().definitions().size()
                < before.scenario().definitions().size();
        if (!before.inputs().equals(after.inputs()) && !lostActors) {
            return Optional.of(after.inputs().isEmpty() ? "removing the take" : "the take played by hand");
        }
        if (!before.scenario().equals(after.scenario())) {
            return Optional.of(
                    ofActors(before.scenario().definitions(), after.scenario().definitions()));
        }
        return Objects.equals(before.capture(), after.capture()) ? Optional.empty() : Optional.of("the frame times");
    }

    private static String ofActors(List<ActorDefinition> before, List<ActorDefinition> after) {
        Optional<String> gone = firstNameOnlyIn(before, after);
        Optional<String> added = firstNameOnlyIn(after, before);
        if (gone.isPresent()) {
            return added.map(name -> "renaming " + gone.get() + " to " + name).orElse("removing " + gone.get());
        }
        return added.map(name -> "adding " + name)
                .or(() -> after.stream()
                        .filter(actor -> !before.contains(actor))
                        .findFirst()
                        .map(actor -> ofActor(before.get(after.indexOf(actor)), actor)))
                .orElse("the change to the scene");
    }

    private static String ofActor(ActorDefinition before, ActorDefinition after) {
        if (before.muted() != after.muted()) {
            return (after.muted() ? "muting " : "unmuting ") + after.name();
        }
        if (!before.at().equals(after.at())) {
            return "moving " + after.name();
        }
        if (before.script().size() != after.script().size()) {
            return (after.script().size() > before.script().size() ? "adding a step to " : "removing a step of ")
                    + after.name();
        }
        return "the change to " + after.name() + (before.script().equals(after.script()) ? "" : "'s steps");
    }

    private static Optional<String> firstNameOnlyIn(List<ActorDefinition> these, List<ActorDefinition> others) {
        Set<String> otherNames = others.stream().map(ActorDefinition::name).collect(Collectors.toSet());
        return these.stream()
                .map(ActorDefinition::name)
                .filter(name -> !otherNames.contains(name))
                .findFirst();
    }
}
