package lerpscope.simulation.world;

import java.util.List;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;

/**
 * One actor of a scenario, or several alike.
 *
 * @param spread how far from {@code at} copies start, and wanderers roam, along each axis
 * @param respawnSeconds the wait after a death before another takes its place; 0 for never
 */
public record ActorDefinition(
        String name,
        ActorKind kind,
        Vec at,
        int count,
        double spread,
        double spawnSeconds,
        double respawnSeconds,
        boolean repeats,
        List<ScriptStep> script) {}
