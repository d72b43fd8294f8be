package lerpscope.setup.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.Scenario;
import lerpscope.simulation.world.ScriptStep;

/** Adds, removes and changes actors, and keeps right what refers to them. */
public final class SceneEdits {
    private static final int LONGEST_NAME = 60;

    /** A new actor stands this far from another: clear of it, and within reach of a blow. */
    private static final double ROOM = 2;

    private SceneEdits() {}

    public static Optional<ActorDefinition> named(Scenario scene, String name) {
        return scene.definitions().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst();
    }

    /** The actor that a track is of. Copies and respawns have a number after its name, and a bolt is of none. */
    public static Optional<ActorDefinition> ofTrack(Scenario scene, String trackName) {
        return named(scene, trackName).or(() -> named(scene, trackName.replaceFirst("-\\d+$", "")));
    }

    /** Whether it is simulated: neither muted, nor attached to an actor that is. */
    public static boolean takesPart(Scenario scene, ActorDefinition actor) {
        return !actor.muted()
                && named(scene, actor.parent()).filter(ActorDefinition::muted).isEmpty();
    }

    public static Scenario change(Scenario scene, String name, UnaryOperator<ActorDefinition> change) {
        return with(
                scene,
                scene.definitions().stream().map(actor -> actor.name().equals(name) ? change.apply(actor) : actor));
    }

    /** Adds, as the last actor, one that stands beside another. */
    public static Scenario add(Scenario scene, ActorKind kind, ActorDefinition beside) {
        String name = scene.unusedName(kind == ActorKind.PLAYER ? "player" : "monster");
        return append(scene, new ActorDraft(name, kind, freePlaceBelow(scene, beside)).definition());
    }

    /** Adds, as the last actor, one that does the same as another, beside it. */
    public static Scenario duplicate(Scenario scene, ActorDefinition original) {
        Vec place = original.isAttached() ? original.at() : freePlaceBelow(scene, original);
        return append(scene, ActorDraft.changed(moved(original, place.minus(original.at())), copy -> {
            copy.name = scene.unusedName(original.name());
            copy.muted = false;
        }));
    }

    private static Vec freePlaceBelow(Scenario scene, ActorDefinition actor) {
        Vec start = named(scene, actor.parent()).orElse(actor).at();
        return Ranges.tidy(Stream.iterate(start, place -> place.plus(new Vec(0, ROOM)))
                .filter(place -> scene.definitions().stream()
                        .noneMatch(other -> !other.isAttached() && other.at().distanceTo(place) < ROOM / 2))
                .findFirst()
                .orElseThrow());
    }

    private static Scenario append(Scenario scene, ActorDefinition added) {
        return with(scene, Stream.concat(scene.definitions().stream(), Stream.of(added)));
    }

    /** What is attached to the actor goes with it, and so do the steps that were aimed at it. */
    public static Scenario remove(Scenario scene, String name) {
        return with(
                scene,
                scene.definitions().stream()
                        .filter(actor ->
                                !actor.name().equals(name) && !actor.parent().equals(name))
                        .map(actor -> ActorDraft.changed(
                                actor,
                                draft -> draft.script.removeIf(
                                        step -> step.target().equals(name)))));
    }

    public static Scenario mute(Scenario scene, String name, boolean muted) {
        return change(scene, name, actor -> ActorDraft.changed(actor, draft -> draft.muted = muted));
    }

    public static Scenario rename(Scenario scene, String name, String newName) {
        if (newName.isBlank() || newName.length() > LONGEST_NAME || !newName.equals(newName.strip())) {
            throw new UserError("Name must have from 1 to " + LONGEST_NAME + " characters. Nothing was changed.");
        }
        if (!newName.equals(name) && named(scene, newName).isPresent()) {
            throw new UserError("Name must differ from every other actor's, and \"" + newName
                    + "\" is taken. Nothing was changed.");
        }
        UnaryOperator<String> renamed = old -> old.equals(name) ? newName : old;
        return with(
                scene,
                scene.definitions().stream()
                        .map(actor -> ActorDraft.changed(actor, draft -> {
                            draft.name = renamed.apply(draft.name);
                            draft.parent = renamed.apply(draft.parent);
                            draft.script.replaceAll(step -> ScriptEdits.aimedAt(step, renamed.apply(step.target())));
                        })));
    }

    /** Moves an actor's start and every place that it walks to, so that its route keeps its shape. */
    public static ActorDefinition moved(ActorDefinition actor, Vec offset) {
        if (offset.length() == 0) {
            return actor;
        }
        return ActorDraft.changed(actor, draft -> {
            draft.at = Ranges.tidy(draft.at.plus(offset));
            draft.script.replaceAll(step -> step.verb() == ScriptStep.Verb.WALK
                    ? StepDraft.changed(step, walk -> walk.to = Ranges.tidy(walk.to.plus(offset)))
                    : step);
        });
    }

    private static Scenario with(Scenario scene, Stream<ActorDefinition> actors) {
        List<ActorDefinition> definitions = actors.toList();
        Scenario changed = new Scenario(scene.name(), scene.about(), definitions, scene.floors());
        if (definitions.stream().noneMatch(actor -> takesPart(changed, actor))) {
            throw new UserError("A scene needs one actor that is not muted. Add or tick another one first.");
        }
        Limits.check(definitions.stream().mapToLong(ActorDefinition::count).sum(), Limits.ACTORS, "actors");
        return changed;
    }
}
