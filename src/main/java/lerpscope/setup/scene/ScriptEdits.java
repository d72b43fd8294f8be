package lerpscope.setup.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import lerpscope.guard.UserError;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.Scenario;
import lerpscope.simulation.world.ScriptStep;
import lerpscope.simulation.world.ScriptStep.Verb;

/** Adds, removes, reorders and changes an actor's steps. */
public final class ScriptEdits {
    private static final double NEW_SPEED = 3;
    /** It stays within the view of Feel. */
    public static final double NEW_DISTANCE = 4;

    private static final double NEW_DASH_SECONDS = 0.2;

    private ScriptEdits() {}

    /** Whom an actor's steps can be aimed at. An actor with copies can aim at the others. */
    public static List<ActorDefinition> targets(Scenario scene, ActorDefinition actor) {
        return scene.definitions().stream()
                .filter(other -> !other.isAttached() && (!other.name().equals(actor.name()) || actor.count() > 1))
                .toList();
    }

    /** Puts in a step whose values already make something happen. */
    public static ActorDefinition insert(Scenario scene, ActorDefinition actor, int index, Verb verb, boolean heavy) {
        if (actor.isAttached()) {
            throw new UserError(actor.name() + " moves with " + actor.parent() + ", so it takes no steps.");
        }
        List<ScriptStep> before = actor.script().subList(0, index);
        Vec place = lastTo(before, Set.of(Verb.WALK), actor.at());
        StepDraft step = new StepDraft(verb);
        switch (verb) {
            case WALK ->
                step.to = place.equals(actor.at()) ? Ranges.tidy(place.plus(new Vec(NEW_DISTANCE, 0))) : actor.at();
            case WAIT, CHASE -> step.seconds = 1;
            case TURN -> {
                step.degrees = 180;
                step.seconds = 0.5;
            }
            case ATTACK -> step.heavy = heavy;
            case BLINK, DASH -> {
                // Each goes back the way that the last one came, so that a pair stays in view.
                step.to = Ranges.tidy(lastTo(before, Set.of(Verb.BLINK, Verb.DASH), new Vec(-1, 0))
                        .times(-1));
                if (actor.kind() != ActorKind.PLAYER) {
                    step.distance = NEW_DISTANCE;
                    step.seconds = verb == Verb.DASH ? NEW_DASH_SECONDS : 0;
                }
            }
            case WANDER, SHOOT, LOAD, DIE -> {}
        }
        if (verb.keys().contains("speed")) {
            step.speed = NEW_SPEED;
        }
        if (verb.keys().contains("target")) {
            step.target = likelyTarget(scene, actor, place, verb);
        }
        return ActorDraft.changed(actor, draft -> {
            draft.script.add(index, step.step());
            if (verb == Verb.WANDER && draft.spread == 0) {
                draft.spread = NEW_DISTANCE;
            }
        });
    }

    private static Vec lastTo(List<ScriptStep> steps, Set<Verb> verbs, Vec otherwise) {
        return steps.stream()
                .filter(step -> verbs.contains(step.verb()))
                .map(ScriptStep::to)
                .reduce(otherwise, (earlier, later) -> later);
    }

    /** The nearest foe that takes part, if there is one. */
    private static String likelyTarget(Scenario scene, ActorDefinition actor, Vec place, Verb verb) {
        return targets(scene, actor).stream()
                .min(Comparator.comparing(ActorDefinition::muted)
                        .thenComparing(other -> other.kind() == actor.kind())
                        .thenComparingDouble(other -> other.at().distanceTo(place)))
                .orElseThrow(() ->
                        new UserError("There is no one to " + Domain.Choice.word(verb) + ". Add another actor first."))
                .name();
    }

    public static ActorDefinition remove(ActorDefinition actor, int index) {
        return ActorDraft.changed(actor, draft -> draft.script.remove(index));
    }

    public static ActorDefinition move(ActorDefinition actor, int from, int to) {
        return ActorDraft.changed(actor, draft -> draft.script.add(to, draft.script.remove(from)));
    }

    public static ActorDefinition change(ActorDefinition actor, int index, UnaryOperator<ScriptStep> change) {
        return ActorDraft.changed(actor, draft -> draft.script.set(index, change.apply(draft.script.get(index))));
    }

    public static ActorDefinition repeating(ActorDefinition actor, boolean repeats) {
        return ActorDraft.changed(actor, draft -> draft.repeats = repeats);
    }

    public static ScriptStep aimedAt(ScriptStep step, String target) {
        return StepDraft.changed(step, draft -> draft.target = target);
    }

    public static ScriptStep weighted(ScriptStep attack, boolean heavy) {
        return StepDraft.changed(attack, draft -> draft.heavy = heavy);
    }

    /** Whether a blink or dash takes its numbers from the settings, as the keys of playing by hand do. */
    public static boolean followsSettings(ScriptStep step) {
        return StepNumber.DISTANCE.followedSetting(step).isPresent();
    }

    /** A blink or dash that stops following the settings keeps the numbers that they gave it. */
    public static ScriptStep followingSettings(ScriptStep step, boolean follows, Settings settings) {
        return StepDraft.changed(step, draft -> {
            if (follows) {
                draft.distance = 0;
                draft.seconds = 0;
                return;
            }
            StepNumber.DISTANCE.followedSetting(step).ifPresent(setting -> draft.distance = settings.get(setting));
            if (step.verb() == Verb.DASH && step.seconds() == 0) {
                draft.seconds = settings.get(Setting.DASH_MS) / 1000;
            }
        });
    }
}
